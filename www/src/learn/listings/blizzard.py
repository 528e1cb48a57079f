DX = [0, -1, 1, 0, 0]  # unless tower-defense
DY = [0, 0, 0, -1, 1]  # unless tower-defense
# if tower-defense: DX = [0, 1, 0, -1]
# if tower-defense: DY = [1, 0, -1, 0]
TURN_X = [0, 1, 0, -1]
TURN_Y = [-1, 0, 1, 0]

# [read]
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
casts = [list(map(int, input().split())) for _ in range(m)]

# [globals]
cells = n * n
number = [[0] * n for _ in range(n)]
row = [0] * cells
col = [0] * cells
line = [0] * cells
score = 0


# [snail]
def number_cells() -> None:
    x = y = n // 2  # @middle
    i = 0  # @zero
    for leg in range(2 * n - 1):
        turn = leg % 4  # @turn
        length = min(leg // 2 + 1, n - 1)  # @length
        for _ in range(length):
            x, y = x + TURN_X[turn], y + TURN_Y[turn]  # @walk
            i += 1  # @next
            number[x][y] = i  # @number
            row[i], col[i] = x, y  # @note
    # if skeleton: pass


# [unroll]
def unroll() -> None:
    for i in range(1, cells):
        x, y = row[i], col[i]  # @place
        line[i] = board[x][y]  # @copy
    # if skeleton: pass


# [strike]
def strike(d: int, s: int) -> None:
    # if tower-defense: global score
    x = y = n // 2  # @shark
    for _ in range(s):
        x, y = x + DX[d], y + DY[d]  # @fly
        i = number[x][y]  # @find
        # if tower-defense: score += line[i]  # @bounty
        line[i] = 0  # @destroy
    # if skeleton: global score
    # if skeleton: pass


# [slide]
def slide() -> None:
    j = 1  # @front
    for i in range(1, cells):
        marble = line[i]  # @take
        if marble != 0:  # @is-marble
            line[i] = 0  # @lift
            line[j] = marble  # @put
            j += 1  # @move-up
    # if skeleton: pass


# [run]
def run_end(i: int) -> int:
    j = i  # @run-start
    while j < cells and line[j] == line[i]:
        j += 1  # @run-on
    return j  # @run-end
    # if skeleton: return i + 1


# [explode]
def explode() -> bool:
    global score
    exploded = False
    i = 1  # @scan
    while i < cells and line[i] != 0:
        j = run_end(i)  # @run
        if j - i >= 4:  # @long
            score += line[i] * (j - i)  # @score
            for k in range(i, j):
                line[k] = 0  # @clear
            exploded = True  # @went-off
        i = j
    return exploded  # @wave
    # if skeleton: global score
    # if skeleton: return False


# [regroup]
def regroup() -> None:
    global line
    pairs = [0] * cells
    i = k = 1  # @blank
    while i < cells and line[i] != 0 and k < cells:
        j = run_end(i)  # @group
        pairs[k] = j - i  # @how-many
        pairs[k + 1] = line[i]  # @which
        k += 2
        i = j
    line = pairs  # @replace
    # if skeleton: global line
    # if skeleton: pass


# [back] only board
def write_back() -> None:
    i = 1  # @rewind
    while i < cells and line[i] != 0:
        x, y = row[i], col[i]  # @home
        board[x][y] = line[i]  # @lay
        i += 1
    while i < cells:
        x, y = row[i], col[i]  # @behind
        board[x][y] = 0  # @wipe
        i += 1


# [main]
number_cells()
unroll()  # @ready unless board
for d, s in casts:
    # if board: unroll()
    strike(d, s)  # @strike
    slide()  # @slide
    while explode():  # @explode
        slide()  # @slide-again
    regroup()  # @regroup
    # if board: write_back()
print(score)  # @print
