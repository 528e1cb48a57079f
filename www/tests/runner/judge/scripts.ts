/** Each program gets the input "1 0\nabc\n". */

export const PYTHON = [
  "import sys\nprint(sys.maxsize, min(sys.maxsize, 10 ** 12), [1, 2][:sys.maxsize])",
  "import sys\nprint(sys.stdin.buffer.readline(), sys.stdin.buffer.read())",
  "import sys\nprint([line for line in sys.stdin], sys.stdin.isatty(), sys.stdout.isatty())",
  "input(); input(); print(1); input()",
  "print(input('? '), -7 // 2, -7 % 3, round(2.5), 1 << 70, 0.1 + 0.2, f'{3:>4}')",
  "import sys\nsys.stdout.write('a'); sys.stdout.close()",
  "import sys\nsys.stdout.buffer.write(b'a')",
  "import os, sys\nclass Out(list):\n write = list.append\n def flush(self): os.write(1, ''.join(self).encode()); self.clear()\nsys.stdout = Out(); print(1)",
  "open('log', 'w').write('a'); print(open('log').read())",
  "import io, sys\nsys.stdin = io.StringIO('7'); print(input())",
  "print(1)\nquit()",
  "import os\nprint(1, flush=True)\nos._exit(0)",
  "print(1)\nexit(-1)",
  "def f(n): return n and f(n - 1) + 1\nprint(f(950))",
  "def f(n): return n and f(n - 1) + 1\nprint(f(1100))",
  "import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(n): return n and f(n - 1) + 1\nprint(f(10 ** 5))",
  "import copy, heapq, itertools, re\nprint(copy.deepcopy([[1]]), heapq.nsmallest(1, [2, 1]), re.findall('b.', input() + input()))",
  "try: eval('1 +')\nexcept SyntaxError: print('no')",
  "cells = []\nwhile cells[0]: pass",
];

const READLINE = `const rl = require("readline").createInterface(process.stdin, process.stdout);`;

export const JAVASCRIPT = [
  `process.stdout.write("1"); process.stdout.end();`,
  `process.stdout.cork(); process.stdout.write("1"); process.stdout.uncork(); process.stdout.end("2");`,
  `process.stdout.write("1", () => process.exit());`,
  `process.openStdin().on("data", (chunk) => console.log(String(chunk).split("\\n")));`,
  `${READLINE} rl.once("line", (line) => { console.log(line); rl.close(); process.stdin.destroy(); });`,
  `${READLINE} (async () => console.log(await rl[Symbol.asyncIterator]().next()))();`,
  `console.log(require("fs").readFileSync(process.stdin.fd, { encoding: "utf8" }).length);`,
  `process.on("exit", () => console.log(process.uptime() > 0, process.stdin.isTTY));`,
  `console.log(new Map([[1, [2]]]), new Set("a"), new Int8Array(2), [, 1], "%s", 1e21);`,
  `Promise.resolve().then(() => console.log(2)); setTimeout(() => console.log(3)); console.log(1);`,
  `console.lgo(1);`,
  `process.stdout.write(1);`,
  `"use strict"; undeclared = 1;`,
  `function f() { "use strict"; return this; } console.log(f());`,
  `let n = 0\nouter: inner: for (;;) do if (++n > 3) break outer; else continue inner; while (n)\nconsole.log(n)`,
  `if (0) for (;;); else for (const f of [() => { while (0); return 1 }]) console.log(f())`,
];
