from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(sign):
    return next((y, row.index(sign)) for y, row in enumerate(board) if sign in row)


def roll(y, x, dy, dx):
    steps = 0
    while board[y + dy][x + dx] != "#" and board[y][x] != "O":
        y += dy
        x += dx
        steps += 1
    return y, x, steps


def search():
    start = find("R") + find("B")
    queue = deque([start + (0,)])
    seen = {start}
    while queue:
        ry, rx, by, bx, depth = queue.popleft()
        if depth >= 10:
            break
        for dy, dx in WAYS:
            nry, nrx, red_steps = roll(ry, rx, dy, dx)
            nby, nbx, blue_steps = roll(by, bx, dy, dx)
            if board[nby][nbx] == "O":
                continue
            if board[nry][nrx] == "O":
                return depth + 1
            if (nry, nrx) == (nby, nbx):
                if red_steps > blue_steps:
                    nry, nrx = nry - dy, nrx - dx
                else:
                    nby, nbx = nby - dy, nbx - dx
            if (nry, nrx, nby, nbx) not in seen:
                seen.add((nry, nrx, nby, nbx))
                queue.append((nry, nrx, nby, nbx, depth + 1))
    return -1


print(search())
