"""Time and memory from contest size up to the limits, each in a shell capped at 1 GiB."""

from __future__ import annotations

import re
import resource
import sqlite3
import subprocess
import tempfile
import threading
import time

from timing import connect, duration, figure, print_heading, print_row

GRIDS = [  # kind, rows, cols, k, style
    ("tree_cut", 100, 100, 50, "maze"),
    ("tree_cut", 1000, 1000, 300, "maze"),
    ("tree_cut", 4096, 4096, 10, "random"),
    ("tree_cut", 4096, 4096, 127, "random"),
    ("tree_cut", 4096, 4096, 10, "maze"),
    ("tree_cut", 2, 8388608, 5, "random"),
    ("tree_cut", 2097152, 8, 5, "random"),
    ("laser", 1000, 1000, 0, "random"),
    ("laser", 4096, 4096, 0, "random"),
    ("laser", 4096, 4096, 0, "maze"),
    ("laser", 4096, 4096, 0, "slow"),
    ("laser", 8388608, 2, 0, "random"),
]
CASE_COUNTS = (100_000, 1_000_000)


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def cost(path: str, sql: str) -> tuple[str, str]:
    """CPU time, and the most that SQLite had allocated, which includes the argument's text."""
    report = subprocess.run(
        ["sqlite3", "-init", "/dev/null", "-batch", "-bail", path],
        input=f".load ./gridpuzzle\n.timer on\n.stats on\n{sql};",
        capture_output=True,
        check=True,
        text=True,
        preexec_fn=cap_memory,
    ).stdout
    span = sum(map(float, re.findall(r"user (\S+) sys (\S+)", report)[0]))
    peak = int(re.findall(r"Memory Used: +\d+ \(max (\d+)\)", report)[0])
    return duration(span), f"{figure(peak / 2**20)} MiB"


def stopping_time(db: sqlite3.Connection, sql: str) -> str:
    """The longest wait after an interrupt, over the moments at which the statement still runs."""
    waits = []
    for delay in (0.003, 0.01, 0.03, 0.06, 0.1, 0.2, 0.4):
        timer = threading.Timer(delay, db.interrupt)
        start = time.monotonic()
        timer.start()
        try:
            db.execute(sql).fetchall()
        except sqlite3.OperationalError:
            waits.append(time.monotonic() - start - delay)
        timer.cancel()
        timer.join()
    return duration(max(waits)) if waits else "-"


def run(seed: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        path = f"{folder}/scale.db"
        db = connect(path)
        db.execute("CREATE TABLE t (kind, k, text)")
        print_heading("Large grids", "Grid", "Answer", "Memory", "Solution", "Memory", "Stops in")
        for kind, rows, cols, k, style in GRIDS:
            db.execute(
                "REPLACE INTO t (rowid, kind, k, text)"
                " VALUES (1, ?, ?, puzzle_generate(?, ?, ?, ?, ?, ?))",
                (kind, k, kind, seed, rows, cols, k, style),
            )
            answer = "SELECT puzzle_answer(kind, text, k) FROM t"
            solution = "SELECT length(puzzle_solution(kind, text, k)) FROM t"
            name = f"{kind} {rows} × {cols} {style}" + (f", k = {k}" if k else "")
            wait = stopping_time(db, solution)
            print_row(name, *cost(path, answer), *cost(path, solution), wait)

        print_heading("Judging a file of 10 × 10 cases", "Cases", "Time", "Memory", "File")
        for count in CASE_COUNTS:
            db.execute(
                "REPLACE INTO t (rowid, kind, text) WITH RECURSIVE"
                " n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                " SELECT 1, 'tree_cut',"
                " puzzle_input('tree_cut', puzzle_generate('tree_cut', i, 10, 10, 2), 2) FROM n",
                (count,),
            )
            size = db.execute("SELECT length(text) FROM t").fetchone()[0]
            judge = "SELECT count(*) FROM t, puzzle_judge(kind, text, '#1 7')"
            print_row(f"{count:,}", *cost(path, judge), f"{figure(size / 2**20)} MiB")
