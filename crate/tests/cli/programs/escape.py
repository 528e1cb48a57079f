import os
import sys


def roll(rows, r, c, dr, dc):
    while rows[r][c] != "O" and rows[r + dr][c + dc] != "#":
        r, c = r + dr, c + dc
    return r, c


def fewest(text, limit=10):
    _, width, *rows = text.split()
    red, blue = (divmod("".join(rows).index(sign), int(width)) for sign in "RB")
    queue, seen = [(*red, *blue, 0)], set()
    for rr, rc, br, bc, tilts in queue:
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)) if tilts < limit else ():
            (a, b), (c, d) = roll(rows, rr, rc, dr, dc), roll(rows, br, bc, dr, dc)
            if rows[c][d] == "O":
                continue
            if rows[a][b] == "O":
                return tilts + 1
            if (a, b) == (c, d):
                if (rr - br) * dr + (rc - bc) * dc > 0:
                    c, d = c - dr, d - dc
                else:
                    a, b = a - dr, b - dc
            if (a, b, c, d) not in seen:
                seen.add((a, b, c, d))
                queue.append((a, b, c, d, tilts + 1))
    return -1


