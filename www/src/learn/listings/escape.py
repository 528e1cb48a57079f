from collections import deque

DX = [-1, 1, 0, 0]
DY = [0, 0, -1, 1]
OPEN, WON, LOST = 0, 1, 2

# [read]
n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]

# [globals]
visited = set()
# if 15644: path = {}
best = 11  # only dfs


# [roll]
def roll(x: int, y: int, d: int) -> tuple:
    dist = 0  # @set-off
    while board[x + DX[d]][y + DY[d]] != "#":
        x, y = x + DX[d], y + DY[d]  # @move
        dist += 1  # @count
        if board[x][y] == "O":
            break  # @drop
    return x, y, dist  # @stop
    # if skeleton: return x, y, 0


# [tilt]
def tilt(rx: int, ry: int, bx: int, by: int,
         d: int) -> tuple:
    rx, ry, rdist = roll(rx, ry, d)  # @red
    bx, by, bdist = roll(bx, by, d)  # @blue
    same = rx == bx and ry == by  # @same
    if same and board[rx][ry] != "O":
        if rdist > bdist:  # @further
            rx, ry = rx - DX[d], ry - DY[d]  # @red-back
        else:
            bx, by = bx - DX[d], by - DY[d]  # @blue-back
    return rx, ry, bx, by
    # if skeleton: rx, ry, rdist = roll(rx, ry, d)
    # if skeleton: bx, by, bdist = roll(bx, by, d)
    # if skeleton: return rx, ry, bx, by


# [judge]
def judge(rx: int, ry: int, bx: int, by: int) -> int:
    if board[bx][by] == "O":  # @blue-in
        return LOST  # @lost
    if board[rx][ry] == "O":  # @red-in
        return WON  # @won
    return OPEN  # @open
    # if skeleton: return OPEN


# [visit]
def try_visit(rx: int, ry: int,
              bx: int, by: int) -> bool:
    if (rx, ry, bx, by) in visited:  # @look-up
        return False  # @seen
    visited.add((rx, ry, bx, by))  # @remember
    return True
    # if skeleton: return True


# [bfs] unless dfs
def bfs(rx: int, ry: int, bx: int, by: int) -> int:
    try_visit(rx, ry, bx, by)
    queue = deque([(rx, ry, bx, by, 0)])  # @first
    # if 15644: path[rx, ry, bx, by] = ""
    while queue:
        rx, ry, bx, by, depth = queue.popleft()  # @pop
        if depth == 10:  # @limit unless 15653
            break  # @too-deep unless 15653
        for d in range(4):  # @way
            nrx, nry, nbx, nby = tilt(rx, ry, bx, by, d)  # @tilt
            # if 15644: way = path[rx, ry, bx, by] + "UDLR"[d]
            result = judge(nrx, nry, nbx, nby)  # @judge
            if result == LOST:  # @is-lost
                continue  # @skip-lost
            if result == WON:  # @is-won
                # if 15644: path["won"] = way
                return depth + 1  # @answer
            if not try_visit(nrx, nry, nbx, nby):  # @is-seen
                continue  # @skip-seen
            # if 15644: path[nrx, nry, nbx, nby] = way
            queue.append((nrx, nry, nbx, nby, depth + 1))  # @push
    return -1  # @fail
    # if skeleton: for d in range(4):
        # if skeleton: nrx, nry, nbx, nby = tilt(rx, ry, bx, by, d)
        # if skeleton: result = judge(nrx, nry, nbx, nby)
        # if skeleton: fresh = try_visit(nrx, nry, nbx, nby)
    # if skeleton: return -1


# [dfs] only dfs
def dfs(rx: int, ry: int, bx: int, by: int,
        depth: int, last: int) -> None:
    global best
    for d in range(4):
        if depth + 1 >= best:  # @hope
            return
        if d // 2 == last // 2:
            continue
        nrx, nry, nbx, nby = tilt(rx, ry, bx, by, d)  # @try
        result = judge(nrx, nry, nbx, nby)  # @judge
        if result == LOST:  # @is-lost
            continue  # @dead-end
        if result == WON:  # @is-won
            best = depth + 1  # @best
        else:
            dfs(nrx, nry, nbx, nby, depth + 1, d)  # @deeper


# [main]
for x in range(n):
    for y in range(m):
        if board[x][y] == "R":
            rx, ry = x, y
        if board[x][y] == "B":
            bx, by = x, y

answer = bfs(rx, ry, bx, by)  # unless dfs
# if dfs: dfs(rx, ry, bx, by, 0, 4)
# if dfs: answer = best if best <= 10 else -1
print(answer)  # unless 13459
# if 13459: print(0 if answer == -1 else 1)
# if 15644: if answer != -1:
    # if 15644: print(path["won"])
