"""Blizzard (21611), as a student writes it: the board unrolled into one list."""

import sys

input = sys.stdin.readline
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

number = [[0] * n for _ in range(n)]
line = []
row = column = n // 2
turn = 0
while len(line) < n * n - 1:
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][turn % 4]
    for _ in range(min(turn // 2 + 1, n * n - 1 - len(line))):
        row, column = row + down, column + right
        number[row][column] = len(line)
        line.append(grid[row][column])
    turn += 1


def runs_of(marbles: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for marble in marbles:
        if runs and runs[-1][1] == marble:
            runs[-1][0] += 1
        else:
            runs.append([1, marble])
    return runs


score = 0
for _ in range(m):
    direction, distance = map(int, input().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]
    for step in range(1, distance + 1):
        cell = number[n // 2 + down * step][n // 2 + right * step]
        if cell < len(line):
            line[cell] = 0
    line = [marble for marble in line if marble]

    while True:
        runs = runs_of(line)
        kept = []
        for count, marble in runs:
            if count >= 4:
                score += count * marble
            else:
                kept += [marble] * count
        if len(kept) == len(line):
            break
        line = kept
    line = [value for run in runs for value in run][: n * n - 1]
print(score)
