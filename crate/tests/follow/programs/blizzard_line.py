n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
AIMS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def snail():
    cells, row, column, leg = [], n // 2, n // 2, 0
    while len(cells) < n * n - 1:
        down, right = STEPS[leg % 4]
        for _ in range(leg // 2 + 1):
            row, column = row + down, column + right
            cells.append((row, column))
        leg += 1
    return cells[: n * n - 1]


def strike(line, aim, reach):
    down, right = AIMS[aim]
    for step in range(1, reach + 1):
        at = cells.index((n // 2 + down * step, n // 2 + right * step))
        if at < len(line):
            line[at] = 0


def slide(line):
    return [marble for marble in line if marble]


def explode(line):
    points, start = 0, 0
    for at in range(1, len(line) + 1):
        if at == len(line) or line[at] != line[start]:
            if at - start >= 4:
                points += line[start] * (at - start)
                line[start:at] = [0] * (at - start)
            start = at
    return points


def regroup(line):
    pairs = []
    for marble in line:
        if pairs and pairs[-1] == marble:
            pairs[-2] += 1
        else:
            pairs += [1, marble]
    return pairs[: n * n - 1]


cells = snail()
line = [board[row][column] for row, column in cells]
score = 0
for _ in range(m):
    aim, reach = map(int, input().split())
    strike(line, aim, reach)
    line = slide(line)
    while True:
        points = explode(line)
        if points == 0:
            break
        score += points
        line = slide(line)
    line = regroup(line)
print(score)
