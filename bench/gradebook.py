"""The gradebook at scale: 2,000 students, 500 contest-size puzzles, a million submissions."""

from __future__ import annotations

import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from timing import connect, duration, print_heading, print_row, ratio, seconds, value

STUDENTS, PUZZLES, ASSIGNMENTS = 2000, 500, 10
SIZES = (100_000, 1_000_000)
VIEWS = ("results", "scores", "attention", "changes", "puzzle_stats", "diagnosis")
ONE_STUDENT = "SELECT * FROM gradebook_scores WHERE student = 's7'"
INSERT = (
    "INSERT INTO gradebook_submission (student, puzzle, answer, submitted_at)"
    " SELECT * FROM arrivals LIMIT ?"
)


def new_course(path: str) -> sqlite3.Connection:
    """A gradebook file with SQLite's default cache, and no submissions."""
    db = connect(path)
    db.executescript("PRAGMA cache_size = -2000; SELECT gradebook_init(); BEGIN")
    db.executemany(
        "INSERT INTO gradebook_student VALUES (?, 'A Student')",
        ((f"s{i}",) for i in range(STUDENTS)),
    )
    db.executemany(
        "INSERT INTO gradebook_assignment VALUES (?, '2026-03-10', ?)",
        ((f"a{i}", ("best", "last")[i % 2]) for i in range(ASSIGNMENTS)),
    )
    db.executemany(
        "INSERT INTO gradebook_extension VALUES (?, ?, '2026-03-11')",
        ((f"s{i}", f"a{i % ASSIGNMENTS}") for i in range(0, STUDENTS, 7)),
    )
    for i in range(PUZZLES):
        kind, side, k = ("tree_cut", 10, i % 6) if i % 2 else ("laser", 100, None)
        db.execute(
            "INSERT INTO gradebook_puzzle (id, assignment, kind, k, grid)"
            " VALUES (?, ?, ?, ?, puzzle_generate(?, ?, ?, ?, ?))",
            (f"p{i}", f"a{i * ASSIGNMENTS // PUZZLES}", kind, k, kind, i, side, side, k),
        )
    db.execute("COMMIT")
    return db


def submissions(db: sqlite3.Connection, rng: Random, count: int) -> Iterator[tuple[str, ...]]:
    """In order of time, over twelve days. Six in ten are right, and the rest a little off."""
    answers = db.execute("SELECT id, puzzle_answer(kind, grid, k) FROM gradebook_puzzle").fetchall()
    for i in range(count):
        puzzle, answer = rng.choice(answers)
        given = answer if rng.random() < 0.6 else answer + rng.choice((-2, -1, 1, 2))
        time = datetime(2026, 3, 1) + timedelta(seconds=i * 1_000_000 // count)
        yield f"s{rng.randrange(STUDENTS)}", puzzle, str(given), f"{time.isoformat()}Z"


def measure(folder: str, count: int, seed: int) -> dict[str, float]:
    db = new_course(f"{folder}/inserted-{count}.db")
    rows = list(submissions(db, Random(seed), count))
    db.execute("CREATE TEMP TABLE arrivals (student, puzzle, answer, submitted_at)")
    db.execute("BEGIN")
    db.executemany("INSERT INTO arrivals VALUES (?, ?, ?, ?)", rows)
    db.execute("COMMIT")

    times = {"insert": seconds(db, INSERT, count)}
    times["grade all"] = seconds(db, "SELECT gradebook_grade()")
    db.execute(INSERT, (100,))
    times["grade 100 more"] = seconds(db, "SELECT gradebook_grade()")
    if value(db, "SELECT count(verdict) FROM gradebook_verdict") != count + 100:
        sys.exit("gradebook: not everything was graded")
    times["one student's scores"] = seconds(db, ONE_STUDENT)
    times["publish"] = seconds(db, "SELECT gradebook_publish()")
    for view in VIEWS:
        copy = f"CREATE TEMP TABLE {view} AS SELECT * FROM gradebook_{view}"
        times[f"view {view}"] = seconds(db, copy)

    csv = "\n".join(["student,puzzle,answer,submitted_at", *map(",".join, rows)])
    other = new_course(f"{folder}/imported-{count}.db")
    times["import"] = seconds(other, "SELECT gradebook_import('submission', ?)", csv)
    return times


def run(seed: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        small, large = (measure(folder, count, seed) for count in SIZES)
    print_heading("The gradebook", "Submissions", *(f"{count:,}" for count in SIZES), "Growth")
    for step in large:
        growth = ratio(large[step], small[step])
        print_row(step, duration(small[step]), duration(large[step]), growth)
    full = large["grade all"]
    print(f"\nGrading takes {ratio(full, large['insert'])} as long as inserting.")
    for step in ("grade 100 more", "one student's scores"):
        print(f"{step}: {large[step] / full:.2%} of grading all")
