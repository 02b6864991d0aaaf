"""How fast grids are generated, and how often they expose each mistake."""

from __future__ import annotations

from collections import defaultdict

from timing import connect, duration, print_heading, print_row, seconds

STYLES = [  # kind, side, k, style
    ("tree_cut", 10, 5, "random"),
    ("tree_cut", 10, 5, "maze"),
    ("tree_cut", 10, 2, "trap"),
    ("laser", 100, 0, "random"),
    ("laser", 100, 0, "maze"),
    ("laser", 10, 0, "trap"),
    ("laser", 100, 0, "trap"),
]
LARGEST_TRAPS = [("tree_cut", 256, 31), ("laser", 256, 0)]  # kind, side, k
SETS, SET_SIZE = 100, 10


def time_styles(seed: int) -> None:
    db = connect(":memory:")
    print_heading("Time to generate a grid, over 200 seeds", "Style", "Mean", "Slowest")
    for kind, side, k, style in STYLES:
        sql = "SELECT length(puzzle_generate(?, ?, ?, ?, ?, ?))"
        times = [seconds(db, sql, kind, seed + i, side, side, k, style) for i in range(200)]
        mean = sum(times) / len(times)
        print_row(f"{kind} {side} × {side} {style}", duration(mean), duration(max(times)))

    for kind in ("tree_cut", "laser"):
        sql = "SELECT count(*) FROM puzzle_suite(?, ?)"
        times = [seconds(db, sql, kind, seed + i) for i in range(20)]
        print_row(f"{kind} suite, over 20 seeds", duration(sum(times) / 20), duration(max(times)))

    print_heading("At the limit, for one seed", "Grid", "A trap", "Its mistakes")
    for kind, side, k in LARGEST_TRAPS:
        make = "CREATE TABLE trap AS SELECT puzzle_generate(?, ?, ?, ?, ?, 'trap') AS grid"
        making = seconds(db, make, kind, seed, side, side, k)
        running = seconds(db, "SELECT got FROM trap, puzzle_mistakes(?, grid, ?)", kind, k)
        print_row(f"{kind} {side} × {side}, k = {k}", duration(making), duration(running))
        db.execute("DROP TABLE trap")


def report_exposure(seed: int) -> None:
    db = connect(":memory:")
    print_heading(
        f"Share of {SETS * SET_SIZE} grids, and of {SETS} sets of ten, that expose a mistake",
        *("Mistake", "random", "sets", "trap", "sets"),
    )
    for kind in ("tree_cut", "laser"):
        shares: dict[str, list[str]] = defaultdict(list)
        for style in ("random", "trap"):
            caught: dict[str, list[int]] = defaultdict(list)
            for i in range(SETS * SET_SIZE):
                for mistake, is_caught in db.execute(
                    "SELECT mistake, caught"
                    " FROM puzzle_mistakes(?, puzzle_generate(?, ?, 10, 10, 2, ?), 2)",
                    (kind, kind, seed + i, style),
                ):
                    caught[mistake].append(is_caught)
            for mistake, grids in caught.items():
                sets = [any(grids[at : at + SET_SIZE]) for at in range(0, len(grids), SET_SIZE)]
                shares[mistake] += [f"{sum(grids) / len(grids):.1%}", f"{sum(sets) / SETS:.0%}"]
        for mistake, cells in shares.items():
            print_row(mistake, *cells)
