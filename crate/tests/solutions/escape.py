LIMIT = 10

height, width = map(int, input().split())
cells = "".join(input() for _ in range(height))


def roll(at, by):
    while cells[at] != "O" and cells[at + by] != "#":
        at += by
    return at


def fewest():
    queue, seen = [(cells.index("R"), cells.index("B"), 0)], set()
    for red, blue, tilts in queue:
        for by in (-width, width, -1, 1) if tilts < LIMIT else ():
            r, b = roll(red, by), roll(blue, by)
            if cells[b] == "O":
                continue
            if cells[r] == "O":
                return tilts + 1
            if r == b:
                r, b = (r, b - by) if (red - blue) * by > 0 else (r - by, b)
            if (r, b) not in seen:
                seen.add((r, b))
                queue.append((r, b, tilts + 1))
    return -1


print(fewest())
