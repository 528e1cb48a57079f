import type { SyntaxNode } from "@lezer/common";
import { childrenOf, type Source } from "./source.ts";

/** From the name outwards: `int *rows[3]` is an array of pointers. */
type Step = "array" | "pointer" | "reference" | "function";
/** `base` is a struct's fields, where they are known, or else the name of a type. */
type Shape = { steps: Step[]; base: Declared[] | string };
export type Declared = Shape & { name: string };

const NAME = /^(?:Identifier|FieldIdentifier|TypeIdentifier)$/;
const STEPS: Record<string, Step> = {
  ArrayDeclarator: "array",
  PointerDeclarator: "pointer",
  ReferenceDeclarator: "reference",
  FunctionDeclarator: "function",
};
const NUMBER_TYPE = /\b(?:char|short|int|long|signed|unsigned|float|double|bool|u?int\d+_t)\b/;

export const isDeclarator = (node: SyntaxNode): boolean =>
  /^(?:(?!Abstract)\w+Declarator|Identifier|FieldIdentifier)$/.test(node.name);

/** The names in scope, and how to describe their types to the recorder. */
export class Declarations {
  readonly #source: Source;
  readonly #types = new Map<string, Shape>();
  readonly #fields: Declared[] = [];
  readonly inScope: Declared[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  /** Forgets afterwards the names that `work` puts in scope. */
  inBlock(work: () => void): void {
    const outer = this.inScope.length;
    work();
    this.inScope.length = outer;
  }

  /** The variables, parameters, fields or type names that a node declares. */
  read(node: SyntaxNode): Declared[] {
    const children = childrenOf(node);
    const type = children.find((child) => child.type.is("Type"));
    if (!type) return [];
    const isValue = ({ from, prevSibling }: SyntaxNode): boolean =>
      /[:=]$/.test(this.#source.text({ from: prevSibling?.from ?? from, to: from }));
    const shape = this.#shapeOf(type);
    const isTypedef = node.name === "TypeDefinition";
    return children
      .filter((child) => child.from >= type.to && !isValue(child))
      .filter((child) => isDeclarator(child) || (isTypedef && NAME.test(child.name)))
      .flatMap((child) => this.#unwrap(child, shape))
      .map((declared) => (/Parameter/.test(node.name) ? decayed(declared) : declared))
      .filter(({ name, steps }) => steps[0] !== "function" && this.#source.written(name));
  }

  addTypedef(node: SyntaxNode): void {
    for (const declared of this.read(node)) this.#types.set(declared.name, declared);
  }

  /** Returns the fields. */
  addStruct(node: SyntaxNode): Declared[] {
    const name = node.getChild("TypeIdentifier");
    const known = name && this.#types.get(this.#tagOf(name))?.base;
    // A typedef may have named it already.
    const fields = Array.isArray(known) && known.length === 0 ? known : [];
    const members = node.getChild("FieldDeclarationList")?.getChildren("FieldDeclaration") ?? [];
    const stored = members.filter((m) => !m.getChild("static") && !m.getChild("BitfieldClause"));
    fields.push(...stored.flatMap((member) => this.read(member)));
    this.#types.set(this.#tagOf(name ?? node), { steps: [], base: fields });
    this.#fields.push(...fields);
    return fields;
  }

  /** Whether this name, or this chain of fields, is surely a C array or a pointer. */
  isIndexable(text: string): boolean {
    const [, owner, name] = /^(?:::)?((?:[\w(*)]+ ?(?:\.|->) ?)*)(\w+)$/.exec(text) ?? [];
    if (/\w\(/.test(text)) return false;
    const variable = owner ? undefined : this.inScope.findLast((other) => other.name === name);
    const meant = variable ? [variable] : this.#fields.filter((field) => field.name === name);
    const isRaw = ({ steps }: Shape): boolean =>
      /array|pointer/.test(steps.find((step) => step !== "reference") ?? "");
    return meant.length > 0 && meant.every(isRaw);
  }

  addressAndType(value: string, shape: Shape): string {
    return `(const void *)&${value}, ${this.#describe(value, shape)}`;
  }

  /** An expression for the type of `value`. Arrays are spelled out, since their length may vary. */
  #describe(value: string, { steps, base }: Shape, within: Shape["base"][] = []): string {
    const [step, ...rest] = steps;
    const inner = (part: string): string => this.#describe(part, { steps: rest, base }, within);
    if (step === "array") return `__rec_array(sizeof(${value}), ${inner(`(*${value})`)})`;
    if (step === "pointer" && rest[0] === "array") return `__rec_pointer(${inner(`(*${value})`)})`;
    if (!this.#source.isCpp) {
      const isKnown = Array.isArray(base) ? base.length > 0 : NUMBER_TYPE.test(base);
      if (isKnown && !within.includes(base) && !steps.includes("function")) {
        if (step === "pointer") return `__rec_pointer(${inner(`(*${value})`)})`;
        if (Array.isArray(base)) {
          const fields = `(__rec_field[]){${this.describeFields(`${value}.`, base, within)}}`;
          return `__rec_struct(&${value}, sizeof(${value}), ${base.length}, ${fields})`;
        }
      }
    }
    return `__rec_TYPE(${value})`;
  }

  describeFields(prefix: string, fields: Declared[], within: Shape["base"][] = []): string {
    const describe = (field: Declared): string => {
      const value = prefix + field.name;
      if (field.steps[0] === "reference") return "{0, 0}";
      return `{(const void *)&${value}, ${this.#describe(value, field, [...within, fields])}}`;
    };
    return fields.map(describe).join(", ");
  }

  shapeNamed(type: string): Shape {
    return this.#types.get(type) ?? { steps: [], base: type };
  }

  #tagOf(node: SyntaxNode): string {
    return `struct ${node.name === "TypeIdentifier" ? this.#source.text(node) : node.from}`;
  }

  #shapeOf(type: SyntaxNode): Shape {
    if (type.name === "StructSpecifier") {
      const tag = this.#tagOf(type.getChild("TypeIdentifier") ?? type);
      if (!this.#types.has(tag)) this.#types.set(tag, { steps: [], base: [] });
      return this.#types.get(tag) as Shape;
    }
    return this.shapeNamed(type.getChild("FieldDeclarationList") ? "" : this.#source.text(type));
  }

  #unwrap(node: SyntaxNode, { steps, base }: Shape): Declared[] {
    if (NAME.test(node.name)) return [{ name: this.#source.text(node), steps, base }];
    const inner = childrenOf(node).filter((child) => isDeclarator(child) || NAME.test(child.name));
    const step = this.#isConstruction(node) ? undefined : STEPS[node.name];
    const shape = { steps: step ? [step, ...steps] : steps, base };
    const isBinding = node.name === "StructuredBindingDeclarator";
    const first = inner.slice(0, 1).filter(({ from }) => step !== "array" || from === node.from);
    const named = node.name === "InitDeclarator" && inner[0]?.from !== node.from ? [] : first;
    return (isBinding ? inner : named).flatMap((child) => this.#unwrap(child, shape));
  }

  /** `vector<int> line(n)` reads as a function, unless one knows that `n` is no type. */
  #isConstruction(node: SyntaxNode): boolean {
    const parameters = node.getChild("ParameterList");
    const first = (parameters && /\w+/.exec(this.#source.text(parameters))?.[0]) ?? "";
    const isValue = ({ name }: Declared): boolean => name === first;
    return this.#source.constants.has(first) || [...this.inScope, ...this.#fields].some(isValue);
  }
}

/** A parameter that is written as an array is a pointer. */
function decayed(declared: Declared): Declared {
  const [first, ...rest] = declared.steps;
  return first === "array" ? { ...declared, steps: ["pointer", ...rest] } : declared;
}
