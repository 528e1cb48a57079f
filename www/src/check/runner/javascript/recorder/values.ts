/** A map's entries, by key. Each is made once, so that it can be mirrored like any other list. */
export type Pairs = Map<unknown, [key: unknown, value: unknown]>;

/** Undefined for a container. */
export function scalarText(value: unknown): string | undefined {
  switch (typeof value) {
    case "number":
      return Number.isSafeInteger(value) ? String(value) : "null";
    case "bigint":
      return BigInt.asIntN(64, value) === value ? String(value) : "null";
    case "boolean":
      return value ? "1" : "0";
    case "string":
      return JSON.stringify(value);
    default:
      return value && typeof value === "object" && !isLibrary(value) ? undefined : "null";
  }
}

/** Such as a module, a stream or a `readline` interface. */
function isLibrary(value: object): boolean {
  return "readFileSync" in value || "createInterface" in value || "emit" in value;
}

export function itemsOf(mirror: { original: object; pairs: Pairs | undefined }): unknown[] {
  const { original } = mirror;
  if (Array.isArray(original) || ArrayBuffer.isView(original) || original instanceof Set) {
    return Array.from(original as Iterable<unknown>);
  }
  const entries = original instanceof Map ? [...original] : Object.entries(original);
  // An object that starts out as `{}` is used as a map.
  const isEmpty = entries.length === 0 && original.constructor === Object;
  if (original instanceof Map || isEmpty) mirror.pairs ??= new Map();
  const known = mirror.pairs;
  if (!known) return entries.map(([, field]) => (isLink(original, field) ? null : field));

  mirror.pairs = new Map();
  for (const [key, value] of entries) {
    const pair = known.get(key) ?? [
      /^\d+$/.test(typeof key === "string" ? key : "") ? Number(key) : key,
      value,
    ];
    pair[1] = value;
    mirror.pairs.set(key, pair);
  }
  return [...mirror.pairs.values()];
}

/** The next node of a linked list would drag in all the others. */
function isLink(owner: object, field: unknown): boolean {
  const isAlike = field instanceof Object && field.constructor === owner.constructor;
  return isAlike && String(Object.keys(field)) === String(Object.keys(owner));
}
