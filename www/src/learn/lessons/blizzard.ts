import cpp from "../listings/blizzard.cpp?raw";
import java from "../listings/blizzard.java?raw";
import python from "../listings/blizzard.py?raw";
import { both, type Chapter, type Lesson, type Problem } from "./types.ts";

const TOWER = "tower-defense";
const EVENTFUL = "5 1\n2 1 2 3 1\n1 2 2 2 3\n3 2 0 3 2\n1 3 3 2 3\n3 3 1 3 3\n4 2\n";
const NO_CAST = {
  why: both("This input has no cast.", "이 입력에는 마법이 없습니다."),
  text: EVENTFUL,
};

function problem(variant: string): Problem {
  const isTower = variant === TOWER;
  const [codes, codesKo] = isTower
    ? ["0 right, 1 down, 2 left, 3 up", "0 오른쪽, 1 아래, 2 왼쪽, 3 위"]
    : ["1 up, 2 down, 3 left, 4 right", "1 위, 2 아래, 3 왼쪽, 4 오른쪽"];
  return {
    goal: both(
      "A shark in the middle of an N × N board casts ice M times. Each cast sets off a chain of explosions and rearranges the marbles. Work out the score. There is nothing to choose: you only have to follow the rules exactly.",
      "N × N 보드 한가운데의 상어가 얼음 마법을 M번 씁니다. 그때마다 구슬이 연쇄 폭발하고 새로 배치됩니다. 최종 점수를 구하세요. 선택할 것은 없고, 규칙을 정확히 옮기기만 하면 되는 시뮬레이션 문제입니다.",
    ),
    input: both(
      `\`N M\`, then N rows of N numbers: 0 is empty, and 1, 2 and 3 are marbles. Then M casts \`d s\`: a direction (${codes}) and a distance.`,
      `첫째 줄에 \`N M\`, 다음 N줄에 보드의 각 행이 수 N개로 주어집니다. 0은 빈칸이고 1, 2, 3은 구슬입니다. 이어서 M줄에 마법 \`d s\`가 주어집니다. d는 방향(${codesKo}), s는 거리입니다.`,
    ),
    output: isTower
      ? both(
          "One number: the sum of the numbers on all the marbles that were struck or exploded.",
          "파괴되거나 폭발한 모든 구슬의 번호를 더한 값을 출력합니다.",
        )
      : both(
          "One number: the sum of the numbers on all the marbles that exploded. Those struck by ice score nothing.",
          "폭발한 모든 구슬의 번호를 더한 값을 출력합니다. 얼음에 파괴된 구슬은 점수가 아닙니다.",
        ),
    limits: isTower
      ? both(
          "N is odd, and 1 ≤ s ≤ (N − 1) / 2. We could not confirm the judge’s largest sizes; published solutions allow for N ≤ 25 and M ≤ 100.",
          "N은 홀수이고 1 ≤ s ≤ (N − 1) / 2입니다. 채점 데이터의 최대 크기는 확인하지 못했습니다. 공개된 풀이들은 N ≤ 25, M ≤ 100으로 잡습니다.",
        )
      : both(
          "N is odd, 3 ≤ N ≤ 49; 1 ≤ M ≤ 100; 1 ≤ s ≤ (N − 1) / 2. The centre is 0. The marbles start with no gap and no run of four, and there may be none.",
          "N은 홀수이고 3 ≤ N ≤ 49, 1 ≤ M ≤ 100, 1 ≤ s ≤ (N − 1) / 2입니다. 한가운데는 0입니다. 처음에는 중간의 빈칸도, 4개 연속인 구슬도 없습니다. 구슬이 하나도 없을 수 있습니다.",
        ),
  };
}

const chapters: Chapter[] = [
  {
    id: "snail",
    name: both("Snail", "달팽이"),
    title: both("Number the snail, leg by leg", "달팽이 순서로 번호 매기기"),
    idea: () => [
      both(
        "Walk out from the shark: left, down, right, up, and round again. The legs are 1, 1, 2, 2, 3, 3, … cells long, which is `leg // 2 + 1`, and the last stops one short, in the corner. For all N² `cells`, write down both ways of looking one up: `number[x][y]`, and `row[i]` with `col[i]`. Here `x` is the row and `y` the column, from 0. Each step is a whole leg, with the values at its last cell.",
        "상어 칸에서 출발해 왼쪽, 아래, 오른쪽, 위 순서로 돕니다. 직진하는 구간(`leg`)의 길이는 1, 1, 2, 2, 3, 3, …, 즉 `leg // 2 + 1`이고 마지막만 한 칸 덜 가서 구석에서 끝납니다. N²개(`cells`)의 칸마다 좌표로 번호를 찾는 `number[x][y]`와 번호로 좌표를 찾는 `row[i]`, `col[i]`를 함께 적어 둡니다. `x`는 행, `y`는 열이고 0부터 셉니다. 한 단계가 구간 하나이고, 코드 옆의 값은 그 마지막 칸에서의 값입니다.",
      ),
      both(
        "Coming from Snail (1913)? That one goes up first and counts from 1. This one goes left first and counts from 0.",
        "달팽이(1913)를 풀고 왔다면 주의하세요. 그 문제는 위로 먼저 가고 1부터 세지만, 여기서는 왼쪽으로 먼저 가고 0부터 셉니다.",
      ),
    ],
    parts: ["snail"],
    introduces: ["TURN_X", "TURN_Y", "cells", "number", "row", "col"],
    mistakes: ["last-cell-unread"],
    ticks: ["snail"],
  },
  {
    id: "unroll",
    name: both("One array", "1차원 배열"),
    title: both("Unwind the spiral into one array", "나선을 1차원 배열로 펴기"),
    idea: () => [
      both(
        "This is the idea that makes the puzzle easy. Marbles only ever move along the spiral, so copy them into one array, `line`, in that order. The next marble is then simply `i + 1`, with no corners to turn.",
        "이 문제의 핵심입니다. 구슬은 나선을 따라서만 움직이니, 그 순서대로 1차원 배열 `line`에 옮겨 담습니다. 그러면 다음 구슬은 그냥 `i + 1`이고, 방향을 꺾을 일이 없습니다.",
      ),
      both(
        "`line[0]` is the shark, so an index is the cell’s number. From here on `line` stands for the board, and nothing has to be copied back.",
        "`line[0]`은 상어 자리로 비워 두어서 인덱스가 곧 칸 번호입니다. 2차원 배열로 되돌릴 필요도 없습니다. 이제부터는 `line`만 봅니다.",
      ),
    ],
    parts: ["unroll"],
    introduces: ["line"],
    mistakes: ["last-cell-unread"],
    ticks: ["line"],
  },
  {
    id: "strike",
    name: both("Strike", "파괴"),
    title: both("Strike: the one step that needs coordinates", "파괴: 좌표가 필요한 유일한 단계"),
    idea: (variant) => [
      both(
        "Ice flies straight, across the walls, so its targets are far apart in `line`. Step out from the shark by `DX[d]` and `DY[d]`, and ask `number[x][y]` for each index. Write a 0 there. Deleting the item would shift every later target.",
        "얼음은 벽을 넘어 직선으로 날아가기 때문에 맞는 칸들이 `line`에서는 띄엄띄엄 떨어져 있습니다. 상어 칸에서 `DX[d]`, `DY[d]`만큼씩 나아가며 `number[x][y]`로 인덱스를 찾아 0을 씁니다. 원소를 삭제하면 뒤의 인덱스가 모두 밀리니 0으로만 바꿉니다.",
      ),
      variant === TOWER
        ? both("In this variant a struck marble scores.", "이 문제에서는 파괴된 구슬도 점수입니다.")
        : both("A struck marble scores nothing.", "파괴된 구슬은 점수에 넣지 않습니다."),
    ],
    parts: ["strike"],
    introduces: ["DX", "DY"],
    mistakes: ["strike-shifts", "strike-scores"],
    ticks: ["strike"],
    standIn: NO_CAST,
  },
  {
    id: "slide",
    name: both("Slide", "이동"),
    title: both("Slide: one index reads, one writes", "이동: 읽는 칸 하나, 쓰는 칸 하나"),
    idea: () => [
      both(
        "`i` visits every cell. `j` waits at the first free one, and moves on only when a marble is put there. So `j` falls one cell behind at each gap, and a single pass closes them all.",
        "`i`는 모든 칸을 차례로 읽고, `j`는 구슬을 놓을 때만 한 칸 나아갑니다. 빈칸을 만날 때마다 `j`가 한 칸씩 뒤처지므로 한 번만 훑으면 모든 빈칸이 메워집니다. 흔히 말하는 투 포인터입니다.",
      ),
      both(
        "Clear the old cell before you write the new one. While `i` and `j` are equal, the other order would erase the marble.",
        "원래 칸을 먼저 지우고 새 칸에 씁니다. 순서를 바꾸면 `i`와 `j`가 같을 때 구슬이 지워집니다.",
      ),
    ],
    parts: ["slide"],
    mistakes: ["no-waves"],
    ticks: ["slide"],
    standIn: {
      why: both(
        "Nothing ever slides in this input.",
        "이 입력에서는 구슬이 당겨지는 일이 없습니다.",
      ),
      text: EVENTFUL,
    },
  },
  {
    id: "explode",
    name: both("Explode", "폭발"),
    title: both("Explode: a whole wave at a time", "폭발: 한 번에 모두 터뜨리기"),
    idea: () => [
      both(
        "A run is a stretch of equal marbles. `run_end` finds the cell `j` just past the run that starts at `i`, so its length is `j - i`. Measured like this, the last run is no special case. Clear every run of four or more, and slide only when the scan is over: they all explode at once. Then scan again, until a scan finds nothing.",
        "같은 번호가 연속하는 구슬들을 그룹이라고 합니다. `run_end`는 `i`에서 시작한 그룹의 바로 다음 칸 `j`를 찾습니다. 길이는 `j - i`이고, 이렇게 재면 마지막 그룹을 따로 처리할 필요가 없습니다. 4개 이상인 그룹은 동시에 터지므로, 끝까지 훑으며 모두 지운 다음에야 당깁니다. 그러고는 터지는 것이 없을 때까지 다시 훑습니다.",
      ),
    ],
    parts: ["run", "explode"],
    mistakes: ["last-run-survives", "no-waves", "skip-after-explosion", "three-explode"],
    ticks: ["explode"],
    standIn: {
      why: both("Nothing ever explodes in this input.", "이 입력에서는 폭발이 일어나지 않습니다."),
      text: EVENTFUL,
    },
  },
  {
    id: "regroup",
    name: both("Regroup", "변화"),
    title: both("Regroup: each run becomes a pair", "변화: 그룹마다 (개수, 번호)"),
    idea: () => [
      both(
        "`1 1 1` becomes `3 1`: how many, then which. A single marble becomes two, so writing into `line` would overwrite marbles that you have yet to read. Fill a new array of zeros, and stop when it is full. There are N² − 1 cells, an even number, so no pair is ever cut in half.",
        "`1 1 1`은 `3 1`이 됩니다. 개수가 먼저, 번호가 다음입니다. 구슬 하나가 둘로 늘기도 해서 `line`에 바로 쓰면 아직 읽지 않은 구슬을 덮어씁니다. 0으로 채운 새 배열에 쓰고, 가득 차면 멈춥니다. 칸 수 N² − 1은 짝수라서 한 쌍이 반으로 잘리는 일은 없습니다.",
      ),
    ],
    parts: ["regroup"],
    mistakes: ["last-group-lost", "stale-tail", "no-cut", "cut-short"],
    ticks: ["regroup"],
    standIn: {
      why: both(
        "No marble is ever regrouped in this input.",
        "이 입력에는 변화할 구슬이 없습니다.",
      ),
      text: EVENTFUL,
    },
  },
  {
    id: "write-back",
    name: both("Write back", "보드에 쓰기"),
    title: both("Back to the board, and clear what is behind", "보드에 다시 쓰고, 남은 칸 지우기"),
    idea: () => [
      both(
        "Our program never needs `board` again, but many solutions keep it up to date: every cast begins with `unroll()` and ends with `write_back()`. If yours does, write the marbles back in snail order, and then put a 0 in every cell that is left.",
        "이 강의의 풀이는 `board`를 더는 보지 않지만, 마법마다 `unroll()`로 시작해 `write_back()`으로 끝내며 보드를 갱신하는 풀이도 많습니다. 그렇게 짠다면 구슬을 달팽이 순서로 보드에 쓴 다음, 남은 칸을 모두 0으로 채워야 합니다.",
      ),
      both(
        "The second loop is easy to forget. When the line has grown shorter, old marbles lie behind it, and the next `unroll()` reads them as real. Here the old marbles are pale, and those behind the line have a red ring.",
        "두 번째 반복문을 빠뜨리기 쉽습니다. 구슬이 줄어들면 그 뒤에 이전 구슬이 남고, 다음 `unroll()`이 그것까지 읽어 버립니다. 그림에서 흐린 구슬이 이전 구슬이고, 그중 0으로 지워야 하는 것에는 빨간 테두리가 있습니다.",
      ),
    ],
    parts: ["back"],
    flavour: "board",
    mistakes: ["stale-tail"],
    ticks: ["regroup"],
    standIn: NO_CAST,
    trials: [
      {
        name: both("Try one whose line shrinks", "구슬이 줄어드는 예제 열기"),
        text: "5 1\n0 0 0 0 0\n3 3 3 2 0\n1 2 0 2 0\n1 2 1 2 0\n1 2 0 0 0\n2 1\n",
      },
    ],
  },
  {
    id: "all",
    name: both("All of it", "전체"),
    title: both("The whole loop, and its cost", "전체 흐름과 시간 복잡도"),
    idea: () => [
      both(
        "A slide can bring equal marbles together, so explode and slide repeat until a wave finds nothing. The regroup comes once, after that.",
        "당기고 나면 같은 구슬이 새로 만날 수 있으니, 터지는 것이 없을 때까지 폭발과 이동을 반복합니다. 변화는 그 뒤에 한 번만 합니다.",
      ),
      both(
        "Each function takes a few steps for each of the N² ≤ 2,401 cells, at most. With W waves in a cast, the whole is O(M · W · N²). Every wave takes four marbles or more, so W ≤ 600; it is usually a handful, and 100 casts then take a few million steps.",
        "함수 하나에 드는 시간은 많아야 칸 수 N² ≤ 2,401에 비례합니다. 마법 한 번에 폭발이 W번 이어진다면 전체는 O(M · W · N²)입니다. 폭발마다 구슬이 4개 이상 사라지니 W ≤ 600이고, 보통은 몇 번에 그쳐서 마법 100번도 수백만 번의 연산이면 끝납니다.",
      ),
    ],
    parts: ["main"],
    isSummary: true,
    mistakes: ["score-reset", "no-waves"],
    ticks: ["all"],
  },
];

export const BLIZZARD: Lesson = {
  problem,
  listings: { python, cpp, java },
  rulersAt: 0.58,
  chapters,
  tasks: {
    snail: both(
      "Fill number[x][y], row[i] and col[i]: left, down, right, up.",
      "왼쪽, 아래, 오른쪽, 위 순서로 number[x][y], row[i], col[i]를 채우세요.",
    ),
    unroll: both("Copy the marble of cell i to line[i].", "i번 칸의 구슬을 line[i]에 옮기세요."),
    strike: both(
      "In line, clear the s cells in direction d from the shark.",
      "상어에서 d 방향으로 s칸을 line에서 0으로 바꾸세요.",
    ),
    slide: both("Close every gap in line.", "line의 빈칸을 모두 메우세요."),
    run: both(
      "Return the index just past the run that starts at i.",
      "i에서 시작한 그룹의 바로 다음 인덱스를 반환하세요.",
    ),
    explode: both(
      "Clear and score every run of 4 or more. Return whether there was one.",
      "4개 이상인 그룹을 모두 지우고 점수를 더하세요. 터졌는지를 반환합니다.",
    ),
    regroup: both(
      "Turn each run into (how many, which), as far as they fit.",
      "칸이 남아 있는 동안 각 그룹을 (개수, 번호)로 바꾸세요.",
    ),
  },
};
