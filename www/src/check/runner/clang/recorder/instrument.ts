/** Inserts the calls of hooks.h into C or C++. Every statement stays on its line. */

import type { SyntaxNode } from "@lezer/common";
import { Declarations, isDeclarator } from "./declarations.ts";
import { signatureOf } from "./signature.ts";
import { childrenOf, Source } from "./source.ts";
import { type LookThrough, Statements } from "./statements.ts";

const ALLOCATOR = /^(?:std::)?(malloc|calloc|realloc|free)$/;
const HOLDS_DEFINITIONS = /^(?:Namespace|Template|Linkage|Compound|DeclarationList)/;

/** `original` is the code as it was written, before any repair. */
export function instrument(code: string, language: "c" | "cpp", original = code): string {
  const source = new Source(code, language === "cpp", original);
  new Definitions(source).all(source.top);
  const outline = source.outline.map((event) => `__rec_event(${JSON.stringify(event)});`);
  return `${source.apply()}\nvoid __rec_outline(void) { ${outline.join("")} }\n`;
}

/** Instruments globals, structs and functions. */
class Definitions {
  readonly #source: Source;
  readonly #names: Declarations;
  /** The classes, and their static methods as `Class::method`. */
  readonly #classes = new Set<string>();

  constructor(source: Source) {
    this.#source = source;
    this.#names = new Declarations(source);
  }

  all(parent: SyntaxNode): void {
    const isTemplate = parent.name === "TemplateDeclaration";
    for (const node of childrenOf(parent)) {
      if (node.name === "FunctionDefinition") this.#function(node, false);
      else if (node.name === "Declaration" && !isTemplate) this.#global(node);
      else if (HOLDS_DEFINITIONS.test(node.name)) this.all(node);
      else this.#lookThrough(node, false);
    }
  }

  #global(node: SyntaxNode): void {
    const source = this.#source;
    this.#lookThrough(node, false);
    const variables = this.#names.read(node);
    this.#names.inScope.push(...variables);
    if (node.getChild("extern") || variables.length === 0) return;
    // Without it, a global called `count` is ambiguous.
    const scope = source.isCpp && node.parent?.type.isTop ? "::" : "";
    const calls = variables.map((variable) => {
      const operands = this.#names.addressAndType(scope + variable.name, variable);
      return `__rec_global(${source.lineAt(node.from)}, "${source.written(variable.name)}", ${operands})`;
    });
    // In C++, they have to take turns with the constructors of the globals.
    const start = source.isCpp
      ? `static bool __rec_at_${node.from} = (${calls}, true);`
      : `__attribute__((constructor)) static void __rec_at_${node.from}(void) { ${calls}; }`;
    source.insert(node.to, start);
  }

  readonly #lookThrough: LookThrough = (node, marksIndexes) => {
    if (node.getChild("FieldDeclarationList")) this.#struct(node);
    else if (node.name === "LambdaExpression") this.#function(node, false);
    else {
      for (const child of childrenOf(node)) this.#lookThrough(child, marksIndexes);
      if (node.name === "TypeDefinition") this.#names.addTypedef(node);
      if (node.name === "CallExpression") this.#trackAllocation(node);
      if (node.name === "SubscriptExpression" && marksIndexes) this.#markIndex(node);
    }
  };

  #trackAllocation({ firstChild: callee }: SyntaxNode): void {
    const allocator = callee && ALLOCATOR.exec(this.#source.text(callee))?.[1];
    if (allocator) this.#source.replace(callee, `__rec_${allocator}`);
  }

  /** The subscript stays as it is, so that the compiler still checks its bounds. */
  #markIndex(node: SyntaxNode): void {
    const [first, open, index, close] = childrenOf(node);
    const array = first ? this.#source.text(first) : "";
    if (!first || !open || !index || close?.name !== "]" || !this.#names.isIndexable(array)) return;
    const mark = `__rec_index((const void *)${array}, sizeof *${array}, (`;
    // Programs run through a whole grid as `grid[0][i]`, which a bounds check knows by sight.
    if (this.#source.text(index) === "0") this.#source.replace(first, `(${mark}0)), ${array})`);
    else {
      this.#source.replace(open, `[${mark}`);
      this.#source.replace(close, "))]");
    }
  }

  #struct(node: SyntaxNode): void {
    const source = this.#source;
    const body = node.getChild("FieldDeclarationList") as SyntaxNode;
    const members = childrenOf(body);
    const methods = members.filter(({ name }) => /^(?:FunctionDef|Template)/.test(name));
    for (const member of members) if (!methods.includes(member)) this.#lookThrough(member, false);
    const fields = this.#names.addStruct(node);
    const name = node.getChild("TypeIdentifier");
    if (name) {
      const statics = members.filter((member) => member.getChild("static"));
      const suffixes = statics.map((member) => `::${/(\w+) ?\(/.exec(source.text(member))?.[1]}`);
      for (const suffix of ["", ...suffixes]) this.#classes.add(source.text(name) + suffix);
    }
    this.#names.inBlock(() => {
      this.#names.inScope.push(...fields);
      for (const method of methods) {
        this.#function(method.getChild("FunctionDefinition") ?? method, true);
      }
    });

    const next = node.nextSibling;
    const canHaveMethods = name || (next && (isDeclarator(next) || next.name === "TypeIdentifier"));
    if (!source.isCpp || !canHaveMethods || fields.length === 0) return;
    const list = `__rec_field __rec_all[] = {${this.#names.describeFields("this->", fields)}};`;
    const layout = `__rec_struct(this, sizeof *this, ${fields.length}, __rec_all)`;
    const method = `public: __rec_type __rec_fields() const { ${list} return ${layout}; }`;
    source.insert(body.to - 1, method);
  }

  #function(node: SyntaxNode, isInClass: boolean): void {
    const source = this.#source;
    const body = node.getChild("CompoundStatement");
    if (!body) return;
    const { name, parameters, result, isRecorded } = signatureOf(node, body, source);
    if (!isRecorded) {
      // What a constructor allocates may become the board.
      for (const child of childrenOf(body)) this.#lookThrough(child, false);
      return;
    }
    const variables = parameters.flatMap((parameter) => this.#names.read(parameter));

    const isMethod = isInClass
      ? !node.getChild("static")
      : this.#classes.has(name.replace(/::\w+$|^\w+$/, "")) && !this.#classes.has(name);
    const lines = `${source.lineAt(node.from)}, ${source.lineAt(node.to - 1)}`;
    this.#names.inBlock(() => {
      const statements = new Statements(source, this.#names, this.#lookThrough, result);
      let start = `__rec_ENTER("${source.written(name.replace(/.*::/, "")) || "lambda"}", ${lines})`;
      if (result && result !== "auto") start += `typedef ${result} __rec_result;`;
      start += statements.declare(variables);
      if (isMethod) {
        start += `__rec_this(${statements.live}, this, __rec_TYPE(*this));`;
        this.#names.inScope.push({ name: "this", steps: [], base: "" });
      }
      source.insert(body.from + 1, start);
      statements.block(body);
    });
  }
}
