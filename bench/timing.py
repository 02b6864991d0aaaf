"""Connections, clocks and tables of figures, for every part of the benchmark."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Sequence
from typing import Any

Query = tuple[sqlite3.Connection, str]


def connect(path: str, kernel: str = "") -> sqlite3.Connection:
    """A connection with the baseline and the product, both from the current folder."""
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("PRAGMA cache_size = -400000")  # KiB: any one table stays warm
    db.enable_load_extension(True)
    chosen = os.environ.get("GRIDPUZZLE_KERNEL", "")
    os.environ["GRIDPUZZLE_KERNEL"] = kernel or chosen
    db.load_extension("./gridpuzzle")
    os.environ["GRIDPUZZLE_KERNEL"] = chosen
    db.load_extension("./baseline")
    return db


def value(db: sqlite3.Connection, sql: str) -> Any:
    return db.execute(sql).fetchone()[0]


def seconds(db: sqlite3.Connection, sql: str, *parameters: object) -> float:
    """The CPU time of one statement."""
    start = time.process_time()
    db.execute(sql, parameters).fetchall()
    return time.process_time() - start


def race(queries: Sequence[Query], rounds: int = 7, patience: float = 2.0) -> list[float]:
    """Each query's best time. They take turns, so that a noisy moment favours none. A query sits
    out once it has used `patience` seconds."""
    times: list[list[float]] = [[] for _ in queries]
    for _ in range(rounds):
        for (db, sql), own in zip(queries, times):
            if sum(own) < patience:
                own.append(seconds(db, sql))
    return [min(own) for own in times]


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def duration(span: float) -> str:
    scale, unit = (1, "s") if span >= 1 else (1e3, "ms") if span >= 1e-3 else (1e6, "µs")
    return f"{figure(span * scale)} {unit}"


def ratio(top: float, bottom: float) -> str:
    return f"{figure(top / bottom)}×"


def print_row(name: str, *cells: str) -> None:
    print(f"| {name:<36} |" + "".join(f" {cell:>10} |" for cell in cells), flush=True)


def print_heading(title: str, name: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row(name, *columns)
    print(f"|{'-' * 38}|" + f"{'-' * 11}:|" * len(columns))
