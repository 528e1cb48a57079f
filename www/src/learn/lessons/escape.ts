import type { Words } from "../../engine/index.ts";
import cpp from "../listings/escape.cpp?raw";
import java from "../listings/escape.java?raw";
import python from "../listings/escape.py?raw";
import { both, type Chapter, type Lesson, type Problem } from "./types.ts";

const POSSIBLE = "13459";
const WITH_PATH = "15644";
const ANY_LENGTH = "15653";
const EVENTFUL = "5 7\n#######\n#RB..O#\n#.#.#.#\n#.....#\n#######\n";

const FEWEST = both(
  "The fewest tilts that win, or `-1` if ten are not enough.",
  "성공에 필요한 최소 횟수를 출력합니다. 10번 안에 안 되면 `-1`입니다.",
);
const OUTPUTS: Partial<Record<string, Words>> = {
  [POSSIBLE]: both(
    "`1` if ten tilts or fewer can win, and `0` if not.",
    "10번 안에 성공할 수 있으면 `1`, 없으면 `0`을 출력합니다.",
  ),
  [WITH_PATH]: both(
    "The fewest tilts that win, and on the next line those tilts as `L`, `R`, `U` and `D`, with no spaces. Any shortest way is right. If ten are not enough, only `-1`.",
    "첫째 줄에 최소 횟수를, 둘째 줄에 기울인 순서를 `L`, `R`, `U`, `D`로 공백 없이 출력합니다. 최단 경로가 여럿이면 아무거나 됩니다. 10번 안에 안 되면 `-1`만 출력합니다.",
  ),
  [ANY_LENGTH]: both(
    "The fewest tilts that win, however many, or `-1` if no way wins.",
    "성공에 필요한 최소 횟수를 출력합니다. 횟수 제한은 없고, 성공할 수 없으면 `-1`입니다.",
  ),
};

function problem(variant: string): Problem {
  const [aim, aimKo] =
    variant === POSSIBLE
      ? ["in ten tilts or fewer", "10번 이하로"]
      : ["in as few tilts as you can", "되도록 적게"];
  return {
    goal: both(
      `A red and a blue marble lie on an N × M board with one hole. Tilt the board so that red drops and blue does not, ${aim}.`,
      `구멍이 하나 뚫린 N × M 보드에 빨간 구슬과 파란 구슬이 있습니다. 보드를 ${aimKo} 기울여서 빨간 구슬만 빼내세요.`,
    ),
    input: both(
      "`N M`, then N rows of M characters: `#` a wall, `.` floor, `O` the hole (the letter), `R` red and `B` blue.",
      "첫째 줄에 `N M`, 다음 N줄에 길이가 M인 문자열이 주어집니다. `#`은 벽, `.`은 빈칸, `O`는 구멍(알파벳 대문자), `R`은 빨간 구슬, `B`는 파란 구슬입니다.",
    ),
    output: OUTPUTS[variant] ?? FEWEST,
    limits: both(
      "3 ≤ N, M ≤ 10. The border is all wall. There is exactly one each of `O`, `R` and `B`.",
      "3 ≤ N, M ≤ 10입니다. 가장자리는 모두 벽이고 `O`, `R`, `B`는 하나씩 있습니다.",
    ),
  };
}

function onlyIn(applies: boolean, en: string, ko: string): Words[] {
  return applies ? [both(en, ko)] : [];
}

const chapters: Chapter[] = [
  {
    id: "roll",
    name: both("One roll", "굴리기"),
    title: both("Roll one marble, as if it were alone", "구슬 하나만 굴려 보기"),
    idea: () => [
      both(
        "Forget the other marble for now. While the next cell is not a wall, step onto it, and stop early at the hole. Count the steps too: the next chapter needs them. The border is all wall, so there are no bounds to check.",
        "다른 구슬은 잠시 잊습니다. 다음 칸이 벽이 아닌 동안 한 칸씩 가고, 구멍을 만나면 바로 멈춥니다. 몇 칸 갔는지도 세어 두세요. 다음 장에서 씁니다. 가장자리가 모두 벽이라 범위 검사는 필요 없습니다.",
      ),
      both(
        "`x` is the row and `y` the column, from 0. `d` is 0 up, 1 down, 2 left or 3 right, and one step that way is `DX[d]`, `DY[d]`. The tilts on show are picked from those that the search, in a later chapter, tries on your input.",
        "`x`는 행, `y`는 열이고 0부터 셉니다. `d`는 0 위, 1 아래, 2 왼쪽, 3 오른쪽이고 그 방향의 한 칸이 `DX[d]`, `DY[d]`입니다. 여기서는 뒤에 나올 탐색이 실제로 시도하는 기울이기 몇 가지를 예로 봅니다.",
      ),
    ],
    parts: ["roll"],
    introduces: ["DX", "DY"],
    mistakes: ["zero-for-hole", "start-cells-solid"],
    ticks: ["roll"],
  },
  {
    id: "pair",
    name: both("Two marbles", "두 구슬"),
    title: both("Two marbles on one line", "두 구슬이 일직선에 있을 때"),
    idea: () => [
      both(
        "Roll each marble alone, and put things right afterwards. If both end on the same cell, the one that rolled further started behind, so it steps back by one. One rule serves all four directions, and it does not matter which marble you roll first.",
        "두 구슬을 따로 굴린 다음에 바로잡습니다. 둘이 같은 칸에 멈췄다면 더 많이 구른 쪽이 뒤에 있던 구슬이니 한 칸 되돌립니다. 네 방향 모두 이 규칙 하나로 되고, 어느 구슬을 먼저 굴릴지 따질 필요도 없습니다.",
      ),
      both(
        "The hole is the exception. It takes both, so neither steps back.",
        "구멍은 예외입니다. 둘 다 빠지는 것이니 되돌리지 않습니다.",
      ),
    ],
    parts: ["tilt"],
    mistakes: ["marbles-overlap", "wrong-one-steps-back", "red-always-first"],
    ticks: ["pair"],
    standIn: {
      why: both(
        "In this input’s search, one marble never rolls into the other.",
        "이 입력을 탐색하는 동안에는 두 구슬이 굴러가 부딪치는 일이 없습니다.",
      ),
      text: EVENTFUL,
    },
  },
  {
    id: "hole",
    name: both("The hole", "구멍"),
    title: both("The hole: ask about blue first", "구멍: 파란 구슬부터 확인하기"),
    idea: () => [
      both(
        "Judge a tilt only when both marbles have stopped, since blue can follow red in. If blue is in the hole, the tilt is lost, whatever red did. That is why its test comes first. With neither in the hole, the game is still `OPEN`.",
        "파란 구슬이 뒤따라 빠질 수 있으니 두 구슬이 모두 멈춘 뒤에 판정합니다. 파란 구슬이 빠졌다면 빨간 구슬과 상관없이 실패입니다. 그래서 파란 구슬을 먼저 검사합니다. 둘 다 남아 있으면 `OPEN`, 아직 진행 중입니다.",
      ),
      both(
        "A lost tilt is one dead end. It does not mean that the answer is `-1`.",
        "실패는 그 경로 하나가 막혔다는 뜻일 뿐, 답이 `-1`이라는 뜻이 아닙니다.",
      ),
    ],
    parts: ["judge"],
    introduces: ["OPEN"],
    mistakes: ["both-drop-wins", "red-plugs-hole", "blue-drop-continues"],
    ticks: ["hole"],
    standIn: {
      why: both(
        "In this input’s search, no marble reaches the hole.",
        "이 입력을 탐색하는 동안에는 어느 구슬도 구멍에 닿지 않습니다.",
      ),
      text: EVENTFUL,
    },
  },
  {
    id: "position",
    name: both("A position", "상태"),
    title: both("Why a position is four numbers", "상태는 정수 네 개로 나타냅니다"),
    idea: () => [
      both(
        "Walls and the hole never move, so there is no need to copy the board. Red’s cell and blue’s, `(rx, ry, bx, by)`, say everything. Two numbers would be too few: with red on the same cell, blue may be a stopper in one place and drop from another.",
        "벽과 구멍은 움직이지 않으니 보드를 복사할 필요가 없습니다. 두 구슬의 좌표 `(rx, ry, bx, by)`만 있으면 됩니다. 빨간 구슬의 좌표만으로는 모자랍니다. 빨간 구슬이 같은 칸에 있어도 파란 구슬이 어디 있느냐에 따라 벽 역할을 하기도 하고 구멍에 빠지기도 하니까요.",
      ),
      both(
        "So `visited` is keyed by all four together. With at most 8 × 8 inner cells, there are fewer than 64 × 64 = 4,096 positions.",
        "그래서 `visited`도 네 수를 한 묶음으로 기록합니다. 안쪽 칸은 많아야 8 × 8개이니 상태는 64 × 64 = 4,096개보다 적습니다.",
      ),
    ],
    parts: ["visit"],
    introduces: ["visited"],
    mistakes: ["visited-red-only", "visited-per-marble"],
    ticks: ["position", "search"],
  },
  {
    id: "search",
    name: both("BFS", "BFS"),
    title: both("Breadth-first search", "BFS: 가까운 상태부터"),
    idea: (variant) => [
      both(
        "The queue holds `(rx, ry, bx, by, depth)`: a position, and how many tilts led to it. Take the oldest, tilt it four ways, and add each new position at the back. All of depth 1 comes out before any of depth 2, so the first win is the shortest. A position that is already visited was reached at least as fast before: skip it. A line of tilts is named by its letters, from the start: DL is down, then left.",
        "큐에는 상태와 기울인 횟수, `(rx, ry, bx, by, depth)`를 넣습니다. 맨 앞을 꺼내 네 방향으로 기울이고, 새 상태만 뒤에 넣습니다. depth 1이 모두 나온 뒤에야 depth 2가 나오므로 처음 만난 성공이 곧 최소 횟수입니다. 이미 방문한 상태는 같거나 더 적은 횟수로 와 본 곳이니 건너뜁니다. 경로는 기울인 방향(U 위, D 아래, L 왼쪽, R 오른쪽)을 순서대로 적습니다.",
      ),
      ...onlyIn(
        variant === WITH_PATH,
        "This problem asks for the tilts too, so `path` keeps the letters that led to each position.",
        "이 문제는 경로도 출력해야 하니 상태마다 거기까지 온 방향들을 `path`에 적어 둡니다.",
      ),
    ],
    parts: ["bfs"],
    introduces: ["path"],
    tree: "queue",
    mistakes: ["blue-drop-aborts", "blue-drop-continues"],
    ticks: ["search"],
  },
  {
    id: "depth",
    name: both("DFS", "DFS"),
    title: both("Depth-first search, the other way", "DFS: 또 다른 풀이"),
    idea: (variant) => [
      both(
        "You can also try every sequence of up to ten tilts, with no `visited` at all. After a tilt, only the two at right angles can help (`d // 2` is 0 for up and down, and 1 for left and right), which leaves 4 × 2⁹ = 2,048 sequences. The first win need not be the shortest, so keep `best`, from 11, and go on. Start with `last` = 4, which is no direction. The calls under way are listed as `(rx, ry, bx, by, depth, last)`.",
        "`visited` 없이 10번까지의 모든 순서를 해 봐도 됩니다. 한 번 기울인 뒤에는 직각인 두 방향만 의미가 있어서 경우의 수는 4 × 2⁹ = 2,048가지입니다. 상하인지 좌우인지는 `d // 2`로 구분합니다. 처음 찾은 성공이 최소라는 보장이 없으니 `best`를 11에서 시작해 줄여 가며 계속 찾습니다. 첫 호출의 `last`는 어느 방향도 아닌 4입니다. 진행 중인 호출은 `(rx, ry, bx, by, depth, last)`로 보여 줍니다.",
      ),
      ...onlyIn(
        variant === ANY_LENGTH,
        "This relies on the limit of ten, so it does not solve 15653. Use BFS there.",
        "10번 제한에 기대는 풀이라서 15653은 풀 수 없습니다. BFS를 쓰세요.",
      ),
      ...onlyIn(
        variant === WITH_PATH,
        "This code finds only the count. For 15644, pass the letters down too, and save them with `best`.",
        "이 코드는 횟수만 구합니다. 15644에서는 경로도 인자로 넘기고 `best`와 함께 저장하세요.",
      ),
    ],
    parts: ["dfs"],
    introduces: ["best"],
    flavour: "dfs",
    tree: "stack",
    mistakes: ["blue-drop-aborts"],
    ticks: [],
  },
  {
    id: "limit",
    name: both("Ten tilts", "10번 제한"),
    title: both("The limit of ten", "10번 제한"),
    idea: (variant) => [
      variant === ANY_LENGTH
        ? both(
            "15653 has no limit, so the test of `depth` that the other variants need is gone. The search still ends: no position joins the queue twice, so the queue runs dry.",
            "15653에는 횟수 제한이 없어서 다른 문제에 있는 `depth` 검사가 빠집니다. 그래도 탐색은 끝납니다. 같은 상태는 큐에 한 번만 들어가니 언젠가 큐가 빕니다.",
          )
        : both(
            "`depth` counts the tilts already made, so a win from here takes `depth + 1`. Depth 9 may still be tilted: that is the tenth. Depth 10 may not. The queue, of `(rx, ry, bx, by, depth)`, is in order of depth, so at the first 10 the search can stop. Test your program on one board that takes exactly ten tilts and one that takes eleven.",
            "`depth`는 이미 기울인 횟수라서 여기서 성공하면 답은 `depth + 1`입니다. depth 9에서는 한 번 더 기울일 수 있고(10번째), depth 10에서는 안 됩니다. 큐의 `(rx, ry, bx, by, depth)`는 depth 순서이니 10이 처음 나오면 멈춰도 됩니다. 딱 10번 걸리는 보드와 11번 걸리는 보드가 꼭 확인할 엣지 케이스입니다.",
          ),
    ],
    parts: ["bfs"],
    tree: "queue",
    mistakes: ["limit-11", "limit-9", "no-limit", "limit-10"],
    ticks: ["all"],
    trials: [
      {
        name: both("Try one that takes 10", "10번 걸리는 보드 열기"),
        text: "7 7\n#######\n##.#BR#\n#.#...#\n###...#\n#O....#\n##..#.#\n#######\n",
      },
      {
        name: both("Try one that takes 11", "11번 걸리는 보드 열기"),
        text: "7 7\n#######\n##.#BR#\n#.#...#\n#.....#\n#O....#\n##..#.#\n#######\n",
      },
    ],
  },
  {
    id: "all",
    name: both("All of it", "전체"),
    title: both("The whole program, and its cost", "전체 코드와 시간 복잡도"),
    idea: () => [
      both(
        "Find the two marbles, and search from there. The `R` and `B` can stay in `board`, since `roll` only asks whether a cell is a wall or the hole. The picture follows one line, the last that the search tries.",
        "두 구슬의 위치를 찾아 탐색을 시작합니다. `roll`은 벽인지 구멍인지만 보기 때문에 `board`에 `R`과 `B`가 남아 있어도 됩니다. 그림은 탐색이 마지막으로 해 본 경로 하나만 따라갑니다.",
      ),
      both(
        "There are fewer than (NM)² positions, each is tilted four ways, and a roll is shorter than N + M cells: O((NM)² · (N + M)). On the judge’s largest board that is at most a few hundred thousand steps.",
        "상태는 (NM)²개보다 적고, 상태마다 네 번 기울이며, 한 번 구르는 거리는 N + M칸보다 짧습니다. 전체는 O((NM)² · (N + M))이고, 채점 데이터의 가장 큰 보드에서도 수십만 번의 연산이면 충분합니다.",
      ),
    ],
    parts: ["bfs", "main"],
    isSummary: true,
    mistakes: ["start-cells-solid"],
    ticks: ["all"],
  },
];

export const ESCAPE: Lesson = {
  problem,
  listings: { python, cpp, java },
  rulersAt: 0.5,
  chapters,
  tasks: {
    roll: both(
      "Roll one marble to a wall or the hole: where it ends, and how far it went.",
      "구슬 하나를 벽이나 구멍까지 굴리고, 멈춘 칸과 이동 거리를 구하세요.",
    ),
    tilt: both(
      "If both end on one cell that is not the hole, step one back.",
      "구멍이 아닌 같은 칸에 멈췄다면 하나를 한 칸 되돌리세요.",
    ),
    judge: both("Return LOST, WON or OPEN.", "LOST, WON, OPEN 중 하나를 반환하세요."),
    visit: both(
      "Mark the position in visited. Return whether it was new.",
      "visited에 방문 처리하고, 처음 보는 상태였는지 반환하세요.",
    ),
    bfs: both(
      "This tilts only the start. Add a queue, and return the fewest tilts or -1.",
      "지금은 시작 상태만 기울입니다. 큐를 더해 최소 횟수나 -1을 반환하세요.",
    ),
  },
};
