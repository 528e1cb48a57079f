/** A new worker for each input would be far too slow, so one realm is put back as it was. */

type Saved = { target: object; prototype: object | null; properties: Properties };
type Properties = Map<string | symbol, PropertyDescriptor>;

const BUILT_INS = [
  ...[Object, Function, Array, String, Number, Boolean, BigInt, Symbol, RegExp, Date, Error],
  ...[Map, Set, WeakMap, WeakSet, Promise, Math, JSON, Reflect],
  ...[Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array, Float64Array],
  Object.getPrototypeOf(Int8Array),
];

// Bound now, since the program may replace them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } =
  Reflect;
const { is, isExtensible } = Object;

/**
 * Notes the globals, the built-ins and the `shared` objects, with their prototypes. Returns a
 * function that undoes any change to them, or returns false if it cannot.
 */
export function saveRealm(shared: object[]): () => boolean {
  const targets = [globalThis, ...BUILT_INS, ...shared].flatMap((target) =>
    target.prototype ? [target, target.prototype] : [target],
  );
  const saved = targets.map(save);
  return () => {
    try {
      let restored = true;
      for (const entry of saved) restored &&= restore(entry);
      return restored;
    } catch {
      return false;
    }
  };
}

function save(target: object): Saved {
  const properties: Properties = new Map();
  for (const key of ownKeys(target)) {
    properties.set(key, getOwnPropertyDescriptor(target, key) ?? {});
  }
  return { target, prototype: getPrototypeOf(target), properties };
}

function restore({ target, prototype, properties }: Saved): boolean {
  for (const key of ownKeys(target)) {
    if (!properties.has(key) && !deleteProperty(target, key)) return false;
  }
  for (const [key, before] of properties) {
    const now = getOwnPropertyDescriptor(target, key);
    const unchanged = now && is(now.value, before.value) && now.get === before.get;
    if (!unchanged && !defineProperty(target, key, before)) return false;
  }
  return isExtensible(target) && getPrototypeOf(target) === prototype;
}
