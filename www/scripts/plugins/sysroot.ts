/** What the build makes of the compiler's headers and libraries. */

import type { Tree } from "@yowasp/clang";
import { createTar, parseTar } from "nanotar";

/** For other processors, older standards and dynamic linking: more than half of the files. */
const UNUSED =
  /^share\/|\/__cxx03\/|\.so$|\.profile\.a$|^include\/(?!c\+\+|wasm32|std|__std|__float|float|limits|inttypes|iso646|tgmath|unwind)/;
const LIBRARY = "include/c++/v1/";

type Patch = [from: RegExp, to: string];

/** Reports a bad access to the worker. The library's own check would abort, and not say the index. */
const checksOf = (container: string): Patch[] => {
  const check = (condition: string): RegExp =>
    new RegExp(String.raw`_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(\s*${condition}, "[^"]*"\)`, "g");
  return [
    [
      check(String.raw`((\w+) <=? (size\(\)|_Size))`),
      `if (!($1)) __bad_index("${container}", $2, $3)`,
    ],
    [check(String.raw`!empty\(\)`), `if (empty()) __no_item("${container}")`],
  ];
};

const PATCHES: Record<string, Patch[]> = {
  "__vector/vector.h": checksOf("vector"),
  "__vector/vector_bool.h": checksOf("vector"),
  deque: checksOf("deque"),
  string: checksOf("string"),
  list: checksOf("list").slice(1),
  bitset: checksOf("bitset").slice(0, 1),
  // GCC's iterators of an array are plain pointers.
  array: [...checksOf("array").slice(0, 1), [/_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY/g, "__NEVER"]],
  // GCC's algorithms take an `operator<` or `operator==` that is not const.
  "__algorithm/comp.h": [[/const (\w+)& (__\w+)(?=[,)])/g, "$1&& $2"]],
};

export function withoutUnused(tar: Uint8Array): Uint8Array {
  const kept = parseTar(tar).filter(({ name }) => !UNUSED.test(name));
  // To `createTar`, a file without data is a folder.
  const empty = new Uint8Array();
  return createTar(
    kept.map(({ name, type, data = empty }) => (type === "file" ? { name, data } : { name })),
    { attrs: { mtime: 0 } },
  );
}

/** Copies of the library's headers, to be found before its own. */
export function changedHeaders(tar: Uint8Array): Tree {
  const files = parseTar(tar);
  const tree: Tree = {};
  for (const [path, patches] of Object.entries(PATCHES)) {
    let text = files.find(({ name }) => name === LIBRARY + path)?.text ?? "";
    for (const [from, to] of patches) {
      if (text.search(from) < 0) throw new Error(`libc++'s ${path} no longer has ${from}`);
      text = text.replace(from, to);
    }
    const [folder = "", file] = path.split("/");
    tree[folder] = file ? { ...(tree[folder] as Tree), [file]: text } : text;
  }
  return tree;
}
