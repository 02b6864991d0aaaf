"""Times verdicts on a table in which grids repeat, and on one in which none does."""

from __future__ import annotations

import sqlite3
import sys
from random import Random

import workloads
from timing import connect, duration, print_heading, print_row, ratio, seconds, value

TABLES = ("laser_100_random", "laser_100_maze", "laser_100_corridor", "tree_100")
PUZZLES, ANSWERS = 100, 30_000
JOINED = "FROM answer JOIN puzzle ON puzzle.id = answer.puzzle"


def functions(table: str) -> tuple[str, str]:
    """The call that solves a row, and the one that grades its column `given`."""
    if table.startswith("tree"):
        return "tree_cut_min(grid, k)", "tree_cut_verdict(grid, k, given)"
    return "laser_mirrors(grid)", "laser_verdict(grid, given)"


def make_class(db: sqlite3.Connection, table: str, rng: Random) -> int:
    """Answers to the table's first puzzles, in no order. Returns how many are right."""
    db.executescript(f"""
        DROP TABLE IF EXISTS puzzle;
        DROP TABLE IF EXISTS answer;
        CREATE TABLE puzzle (id INTEGER PRIMARY KEY, k, grid);
        CREATE TABLE answer (puzzle, given);
        INSERT INTO puzzle (k, grid) SELECT k, grid FROM {table} LIMIT {PUZZLES};
        BEGIN""")
    keys = db.execute(f"SELECT id, {functions(table)[0]} FROM puzzle").fetchall()
    errors = rng.choices((0, 1), k=ANSWERS)
    rows = ((id, key + error) for (id, key), error in zip(rng.choices(keys, k=ANSWERS), errors))
    db.executemany("INSERT INTO answer VALUES (?, ?)", rows)
    db.execute("COMMIT")
    return errors.count(0)


def best_times(path: str, source: str, *sums: str) -> list[float]:
    """The best time of each sum, for one row. Every round has a new connection, so that it starts
    with no answer cached."""
    rounds = []
    for _ in range(7):
        db = connect(path)
        rows = value(db, f"SELECT count(base_touch(grid)) {source}")  # warms SQLite's own cache
        rounds.append([seconds(db, f"SELECT sum({each}) {source}") / rows for each in sums])
    return [min(times) for times in zip(*rounds)]


def run(seed: int) -> None:
    path = f"workloads-{seed}.db"
    db = connect(path)
    print_heading(
        f"Time for one verdict: on {ANSWERS:,} answers to {PUZZLES} puzzles, and with no repeats",
        *("Workload", "Floor", "Verdict", "÷ floor", "Solving", "No repeats", "÷ solving"),
    )
    for table in TABLES:
        workloads.build(db, table, seed)
        solve, verdict = functions(table)
        right = make_class(db, table, Random(seed))
        is_right = f"{verdict} = 'correct'"
        if value(db, f"SELECT sum({is_right}) {JOINED}") != right:
            sys.exit(f"{table}: the verdicts are wrong")

        floor, graded = best_times(path, JOINED, "base_touch(grid)", is_right)
        unrepeated = f"FROM (SELECT grid, k, 5 AS given FROM {table})"
        solving, unique = best_times(path, unrepeated, solve, is_right)
        print_row(
            table,
            *(duration(floor), duration(graded), ratio(graded, floor)),
            *(duration(solving), duration(unique), ratio(unique, solving)),
        )
