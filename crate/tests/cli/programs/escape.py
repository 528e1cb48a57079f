import os
import sys


def fewest(text, limit=10):
    _, width, *rows = text.split()
    width, cells = int(width), "".join(rows)

    def roll(at, by):
        return at if cells[at] == "O" or cells[at + by] == "#" else roll(at + by, by)

    layer, seen, tilts = [(cells.index("R"), cells.index("B"))], set(), 0
    while layer and tilts < limit:
        tilts, before, layer = tilts + 1, layer, []
        for red, blue in before:
            for by in (-width, width, -1, 1):
                r, b = roll(red, by), roll(blue, by)
                if cells[r] == "O" and r != b:
                    return tilts
                if r == b and cells[b] != "O":
                    r, b = (r, b - by) if (red - blue) * by > 0 else (r - by, b)
                if cells[b] != "O" and (r, b) not in seen:
                    seen.add((r, b))
                    layer.append((r, b))
    return -1


