"""The benchmark's tables: one (grid TEXT, k INTEGER) per workload.

Tables named tree_* are for tree_cut, laser_* for the laser (their k is NULL). Each table has its
own random stream, so it is the same whichever other tables are built with it.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

Row = tuple[str, int | None]
Workload = Callable[[Random, int], Iterator[Row]]

TREE, LASER = b"GTXY", b".*CC"  # open cell, blocked cell, start, goal
OPEN, WALL = LASER[:2]


@cache
def threshold(alphabet: bytes, percent: int) -> bytes:
    """A translation table that turns a random byte into a cell, `percent` of them blocked."""
    blocked = round(256 * percent / 100)
    return alphabet[1:2] * blocked + alphabet[:1] * (256 - blocked)


def noise(
    rng: Random, alphabet: bytes, n: int, percents: Sequence[int], rows: int
) -> Iterator[str]:
    """Random n x n grids with random endpoints, the densities in equal shares, shuffled."""
    order = [percents[i % len(percents)] for i in range(rows)]
    rng.shuffle(order)
    border, cells = b"\n" * (n - 1), n * n
    for percent in order:
        grid = bytearray(rng.randbytes(cells + n - 1).translate(threshold(alphabet, percent)))
        grid[n :: n + 1] = border
        start = int(rng.random() * cells)
        goal = (start + 1 + int(rng.random() * (cells - 1))) % cells
        grid[start + start // n], grid[goal + goal // n] = alphabet[2], alphabet[3]
        yield grid.decode()


def random_trees(n: int, percents: Sequence[int], ks: Sequence[int]) -> Workload:
    def workload(rng: Random, rows: int) -> Iterator[Row]:
        return zip(noise(rng, TREE, n, percents, rows), rng.choices(ks, k=rows))

    return workload


def random_walls(n: int, percents: Sequence[int]) -> Workload:
    def workload(rng: Random, rows: int) -> Iterator[Row]:
        return ((grid, None) for grid in noise(rng, LASER, n, percents, rows))

    return workload


def carve(rng: Random, rooms: int) -> list[bytes]:
    """A depth-first perfect maze of side 2 * rooms - 1, its rooms at even coordinates."""
    side = 2 * rooms - 1
    stride = side + 4  # two open cells on every side, so that the walk never leaves the maze
    margin = b"." * (2 * stride)
    grid = bytearray(margin + (b".." + b"*" * side + b"..") * side + margin)
    steps = (1, -1, stride, -stride)
    stack = [(2 + 2 * rng.randrange(rooms)) * stride + 2 + 2 * rng.randrange(rooms)]
    grid[stack[0]] = OPEN
    while stack:
        here = stack[-1]
        ways = [step for step in steps if grid[here + 2 * step] == WALL]
        if ways:
            step = ways[int(rng.random() * len(ways))]
            grid[here + step] = grid[here + 2 * step] = OPEN
            stack.append(here + 2 * step)
        else:
            stack.pop()
    return [bytes(grid[y * stride + 2 : y * stride + 2 + side]) for y in range(2, side + 2)]


def symmetries(rows: list[bytes]) -> Iterator[list[bytes]]:
    """The eight rotations and reflections of a square grid."""
    flat, n = b"".join(rows), len(rows)
    for turned in (rows, [flat[x::n] for x in range(n)]):
        for mirrored in (turned, [row[::-1] for row in turned]):
            yield mirrored
            yield mirrored[::-1]


def mazes(blocks: int, carved: int) -> Workload:
    """Perfect mazes of side 100 * blocks between two random rooms.

    Carving is slow in Python, so 100 x 100 blocks are drawn from `carved` mazes in eight
    orientations each, and joined by one door per edge of a random spanning tree.
    """
    n = 100 * blocks

    def workload(rng: Random, rows: int) -> Iterator[Row]:
        pool = [maze for _ in range(carved) for maze in symmetries(carve(rng, 50))]
        for _ in range(rows):
            lines: list[bytes] = []
            for _ in range(blocks):
                lines += map(b"*".join, zip(*rng.choices(pool, k=blocks)))
                lines.append(b"*" * (n - 1))
            grid = bytearray(b"*\n".join(lines) + b"*")
            for y, line in enumerate(carve(rng, blocks)):
                for x, cell in enumerate(line):
                    if cell == OPEN and (x + y) % 2:
                        along = 2 * rng.randrange(50)
                        dy, dx = (along, 99) if x % 2 else (99, along)
                        grid[(y // 2 * 100 + dy) * (n + 1) + x // 2 * 100 + dx] = OPEN
            for room in rng.sample(range((n // 2) ** 2), 2):
                y, x = divmod(room, n // 2)
                grid[2 * y * (n + 1) + 2 * x] = LASER[2]
            yield grid.decode(), None

    return workload


def staircase(n: int, phase: int) -> list[bytes]:
    """Diagonal walls with a gap at alternate ends: one corridor that turns at every cell."""
    grid = [bytearray(b"." * n) for _ in range(n)]
    for i, diagonal in enumerate(range(2 + phase, 2 * n - 3, 3)):
        ys = range(max(0, diagonal - n + 1), min(diagonal, n - 1) + 1)
        for y in ys[1:] if i % 2 else ys[:-1]:
            grid[y][diagonal - y] = WALL
    return [bytes(row) for row in grid]


def toothed_lane(rng: Random, n: int) -> bytes:
    """Two rows with teeth on alternate sides at irregular distances: two mirrors a tooth."""
    lane = [bytearray(b"." * n), bytearray(b"." * n)]
    x, side = 2, rng.randrange(2)
    while x < n - 2:
        lane[side][x] = WALL
        x, side = x + rng.choice((2, 2, 3)), 1 - side
    return b"\n".join(lane)


def corridors(rng: Random, rows: int) -> Iterator[Row]:
    """100 x 100, thousands of mirrors: half diagonal staircases, half toothed serpentines."""
    n = 100
    stairs = [b"\n".join(g) for phase in range(3) for g in symmetries(staircase(n, phase))]
    lanes = [toothed_lane(rng, n) for _ in range(1000)]
    walls = (b"*" * (n - 1) + b".", b"." + b"*" * (n - 1))
    for _ in range(rows):
        if rng.random() < 0.5:
            which = rng.randrange(len(stairs))
            grid = bytearray(stairs[which])
            flipped = which % 4 in (1, 2)  # the corridor then ends in the other two corners
        else:
            chosen = rng.choices(lanes, k=33)
            parts = [p for i, lane in enumerate(chosen) for p in (lane, walls[i % 2])]
            grid = bytearray(b"\n".join([*parts, b"." * n]))
            flipped = rng.random() < 0.5
            if rng.random() < 0.5:
                grid = bytearray(b"\n".join([grid[x :: n + 1] for x in range(n)]))
        for far in (False, True):  # one endpoint on an open cell near each end
            while True:
                y, x = rng.randrange(12), rng.randrange(12)
                at = (n - 1 - y if far else y) * (n + 1) + (n - 1 - x if far != flipped else x)
                if grid[at] == OPEN:
                    grid[at] = LASER[2]
                    break
        yield grid.decode(), None


def corner_to_corner(rows: list[bytes]) -> str:
    return "X" + b"\n".join(rows).decode()[1:-1] + "Y"


def dense_forest(rng: Random, rows: int) -> Iterator[Row]:
    """1000 x 1000, corner to corner, with a k that is large and still binding."""
    for i in range(rows):
        percent, k = ((70, 600), (90, 1300))[i % 2]
        cells = threshold(TREE, percent)
        yield corner_to_corner([rng.randbytes(1000).translate(cells) for _ in range(1000)]), k


def switchbacks(k: int) -> Workload:
    """1000 x 1000: switchbacks where every cut saved costs a long detour, then a wood round the
    goal that takes 478 cuts. With k = 480 the last trade-off is the answer, which is the baseline's
    worst case. With cuts to spare, hundreds of trade-offs stay worth following, which is ours.
    """
    n, letters = 1000, bytes.maketrans(LASER, TREE)
    beyond = b"G" * 20 + b"T" * n

    def workload(_: Random, rows: int) -> Iterator[Row]:
        for i in range(rows):
            lines = [line.translate(letters) for line in staircase(n, i % 3)]
            yield corner_to_corner([(lines[y][: 1500 - y] + beyond)[:n] for y in range(n)]), k

    return workload


def assorted(alphabet: bytes, shape: Callable[[Random], tuple[int, int]]) -> Workload:
    """Noise in many shapes. One grid in three has CRLF, and half end with a line end."""

    def workload(rng: Random, rows: int) -> Iterator[Row]:
        for _ in range(rows):
            height, width = shape(rng)
            if rng.random() < 0.5:
                height, width = width, height
            percent = rng.randrange(10, 60 if alphabet == TREE else 35)
            cells = bytearray(rng.randbytes(height * width).translate(threshold(alphabet, percent)))
            start, goal = rng.sample(range(len(cells)), 2)
            cells[start], cells[goal] = alphabet[2], alphabet[3]
            end = rng.choice((b"\n", b"\n", b"\r\n"))
            grid = end.join(cells[at : at + width] for at in range(0, len(cells), width))
            k = rng.randrange(2 + max(height, width) // 4) if alphabet == TREE else None
            yield (grid + end * rng.randrange(2)).decode(), k

    return workload


def any_size(rng: Random) -> tuple[int, int]:
    """Sides from 2 to 64, the small ones most often."""
    return round(2 ** rng.uniform(1, 6)), round(2 ** rng.uniform(1, 6))


def ribbon(rng: Random) -> tuple[int, int]:
    return rng.randint(1, 12), rng.randint(100, 1000)


def with_crlf(plain: Workload) -> Workload:
    def workload(rng: Random, rows: int) -> Iterator[Row]:
        return ((grid.replace("\n", "\r\n") + "\r\n", k) for grid, k in plain(rng, rows))

    return workload


WORKLOADS: dict[str, tuple[Workload, int]] = {  # table: (generator, rows)
    "tree_10": (random_trees(10, range(10, 71, 10), range(6)), 260_000),
    "tree_100": (random_trees(100, range(10, 51, 10), range(11)), 1_000),
    "tree_1000_k10": (random_trees(1000, (10, 20, 30, 40), (10,)), 4),
    "tree_1000_k1000": (random_trees(1000, (10, 20), (1000,)), 2),
    "tree_10_crlf": (with_crlf(random_trees(10, range(10, 71, 10), range(6))), 100_000),
    "tree_mixed": (assorted(TREE, any_size), 20_000),
    "tree_ribbon": (assorted(TREE, ribbon), 500),
    "laser_10": (random_walls(10, range(10, 36, 5)), 680_000),
    "laser_100_random": (random_walls(100, range(10, 36, 5)), 8_000),
    "laser_100_maze": (mazes(1, 100), 15_000),
    "laser_100_corridor": (corridors, 10_000),
    "laser_2000_random": (random_walls(2000, range(10, 36, 5)), 18),
    "laser_2000_maze": (mazes(20, 50), 30),
    "laser_1000_maze": (mazes(10, 25), 20),
    "laser_100_crlf": (with_crlf(random_walls(100, range(10, 36, 5))), 3_000),
    "laser_mixed": (assorted(LASER, any_size), 50_000),
    "laser_ribbon": (assorted(LASER, ribbon), 5_000),
}
SLOW: dict[str, tuple[Workload, int]] = {  # seconds a row for the baseline
    "tree_1000_dense": (dense_forest, 2),
    "tree_1000_worst": (switchbacks(480), 1),
    "tree_1000_spare": (switchbacks(700), 1),
}


def build(db: sqlite3.Connection, table: str, seed: int) -> None:
    """Creates the table, unless it is there from an earlier run."""
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone():
        return
    workload, rows = (WORKLOADS | SLOW)[table]
    db.execute("BEGIN")
    db.execute(f"CREATE TABLE {table} (grid TEXT NOT NULL, k INTEGER)")
    db.executemany(f"INSERT INTO {table} VALUES (?, ?)", workload(Random(f"{seed}/{table}"), rows))
    db.execute("COMMIT")
