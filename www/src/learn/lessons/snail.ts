import { both, type Lesson } from "./types.ts";

export const SNAIL: Lesson = {
  problem: () => ({
    goal: both(
      "Fill an N × N table with the numbers 1 to N² in a spiral, and find one of them. Blizzard’s lesson begins with the same walk, in code; there it starts from 0 and goes left first.",
      "N × N 표에 1부터 N²까지를 달팽이 모양으로 채우고, 주어진 수의 위치를 찾습니다. 같은 방법을 코드로 옮기는 과정은 블리자드 강의의 첫 장에 있습니다. 다만 블리자드는 0번부터, 왼쪽으로 먼저 갑니다.",
    ),
    input: both(
      "`N` on the first line, and the number to find on the second.",
      "첫째 줄에 `N`, 둘째 줄에 찾을 수가 주어집니다.",
    ),
    output: both(
      "The table’s N rows, with one space between numbers. Then the row and the column of the number, both counted from 1.",
      "표를 N줄에 걸쳐 공백 하나로 구분해 출력하고, 다음 줄에 찾는 수의 행과 열을 출력합니다. 행과 열은 1부터 셉니다.",
    ),
    limits: both(
      "N is odd, 3 ≤ N ≤ 999. The number is from 1 to N².",
      "N은 홀수이고 3 ≤ N ≤ 999입니다. 찾을 수는 1 이상 N² 이하입니다.",
    ),
  }),
  chapters: [],
  sequel: {
    name: both("The walk in code", "코드로 보는 달팽이"),
    variant: "21611",
    chapter: "snail",
  },
  tasks: {},
};
