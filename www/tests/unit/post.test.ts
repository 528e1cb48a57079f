import { expect, test } from "vitest";
import { programIn } from "../../src/check/languages/post.ts";

const PROGRAMS = {
  python: `import sys
from collections import deque

# 구슬을 끝까지 굴린다.
def roll(x):
    """It's one roll of one marble."""
    return x

방향 = [0, 1,
2, 3]
n, m = map(int, input().split())
for 칸 in 방향:
    if 칸 and not n or m:
        pass
else:
    print(roll(n))
`,
  cpp: `#include <iostream>
using namespace std;
/*
예제 입력은 다음과 같다.
5 5
*/
const unsigned long long int big = 1;
int
roll(int x)
{
\treturn x;
}
int main()
{
\tcout << roll(1);
}
`,
  java: `import java.util.*;
public class Main
{
    static int 구슬 개수;
    public static void main(String[] args) throws Exception
    {
        System.out.println(new Scanner(System.in).nextInt());
    }
}
`,
  javascript: `const lines = require("fs")
  .readFileSync(0, "utf8")
  .split("\\n")
function roll(x) {
  return \`a long row of words
and then some more words\`
}
console.log(roll(lines))
`,
};

const SNIPPET = "def roll(x):\n    return x\n";
const POSTS = [
  (code) =>
    `[백준] 13460 구슬 탈출 2\n\n5 5\n#####\n#R.B#\n\nbfs(너비 우선 탐색)로 풀었다.\n코드\n${code}\n공감\n댓글을 남겨 주세요.`,
  (code) =>
    `# Marble Escape\nIt's a search, and here is the \`roll\`:\n\`\`\`\n${SNIPPET}\`\`\`\nAll:\n\`\`\`cpp\n${code}\`\`\`\nThanks!`,
  (code) =>
    `먼저 굴리는 함수다.\n${SNIPPET}dx = [0, 1] 로 방향을 정한다.\n1\n2\n3\n${code}Colored by Color Scripter\ncs`,
  (code) =>
    `Here is how I solved it (with BFS):\n\n${code}\nThe time is O(NM), which is fast enough.\n`,
];

const NUMBERINGS = [
  (number, line) => `${number} ${line}`,
  (number, line) => `${number}${line}`,
  (number, line) => `${number}.\t${line}`,
  (number, line) => `${number.padEnd(3)}${line}`,
  (number, line) => `${number.padStart(3)} | ${line}`,
  (number, line) => `${number.padStart(2, "0")}: ${line}`,
  (number, line) => `${number}\n${line}`,
];

for (const [language, code] of Object.entries(PROGRAMS)) {
  test(`takes the line numbers off ${language}`, () => {
    for (const numbering of NUMBERINGS) {
      const lines = code.trimEnd().split("\n");
      const listing = `${lines.map((line, at) => numbering(`${at + 1}`, line)).join("\n")}\n`;
      for (const text of [listing, ...POSTS.map((post) => post(listing))])
        expect(programIn(text), text).toBe(code);
    }
  });

  test(`takes ${language} out of a post, and leaves it alone otherwise`, () => {
    const commented = `${language === "python" ? "#" : "//"} 구슬 탈출 풀이다.\n\n${code}\n\n`;
    for (const source of [code, code.trim(), commented]) expect(programIn(source)).toBe(source);
    for (const post of POSTS) expect(programIn(post(code))).toBe(code);
  });
}

test("a table whose rows count up keeps its numbers", () => {
  const table = PROGRAMS.python.replace("[0, 1,\n2, 3]", "[\n1, 0,\n2, 0,\n3, 0,\n4, 0,\n5, 0]");
  expect(programIn(table)).toBe(table);
});

test("a comment that has lost its sign costs no code", () => {
  const broken = PROGRAMS.python.replace("방향 = [", "방향을 미리 정해 둔다.\n방향 = [");
  expect(programIn(broken)).toBe(broken);
});
