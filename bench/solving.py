"""Times answers and solutions against the floor and the baseline, and checks that all agree."""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Sequence

import workloads
from timing import connect, duration, print_heading, print_row, race, ratio, value


def calls(table: str) -> tuple[str, str, str]:
    """The kind, the baseline's call and the product's."""
    if table.startswith("tree"):
        return "tree_cut", "base_tree_cut(grid, k)", "tree_cut_min(grid, k)"
    return "laser", "base_laser(grid)", "laser_mirrors(grid)"


def answers(db: sqlite3.Connection, call: str, table: str) -> list[tuple[int]]:
    return db.execute(f"SELECT {call} FROM {table}").fetchall()


def run(path: str, tables: Sequence[str], seed: int) -> None:
    db, portable = connect(path), connect(path, "portable")
    print_heading(
        "Time for one grid, and speed-up over the baseline",
        *("Workload", "Floor", "Baseline", "Portable", "Speed-up", "Product", "Speed-up"),
        *("Solution", "÷ product"),
    )
    for table in tables:
        workloads.build(db, table, seed)
        kind, baseline, product = calls(table)
        # The baseline would take a CR for a cell.
        expected = answers(db, baseline.replace("grid", "replace(grid, char(13), '')"), table)
        if any(answers(each, product, table) != expected for each in (db, portable)):
            sys.exit(f"{table}: the answers differ from the baseline's")

        contenders = [(db, "base_touch(grid)"), (db, baseline), (portable, product), (db, product)]
        contenders.append((db, f"length(CAST(puzzle_solution('{kind}', grid, k) AS BLOB))"))
        totals = race([(each, f"SELECT sum({call}) FROM {table}") for each, call in contenders])
        floor, base, slow, fast, shown = (total / len(expected) for total in totals)
        print_row(
            table,
            *(duration(floor), duration(base)),
            *(duration(slow), ratio(base, slow), duration(fast), ratio(base, fast)),
            *(duration(shown), ratio(shown, fast)),
        )
    print("\nAll answers agree.\n" + value(db, "SELECT gridpuzzle_debug()"))
