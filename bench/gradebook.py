"""The gradebook at scale: 2,000 students, 500 contest-size puzzles, a million submissions."""

from __future__ import annotations

import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from scale import cost
from timing import connect, duration, print_heading, print_row, ratio, seconds, value

STUDENTS, PUZZLES, ASSIGNMENTS = 2000, 500, 10
SIZES = (10_000, 100_000, 1_000_000)
CLASS_SIZES = (500, 2000, 8000)  # with personal puzzles
OWN_PUZZLES = 5
CELL_LIMIT = 4 << 20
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


def time_views(db: sqlite3.Connection) -> dict[str, float]:
    return {
        f"view {view}": seconds(db, f"CREATE TEMP TABLE {view} AS SELECT * FROM gradebook_{view}")
        for view in VIEWS
    }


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
    times.update(time_views(db))

    csv = "\n".join(["student,puzzle,answer,submitted_at", *map(",".join, rows)])
    other = new_course(f"{folder}/imported-{count}.db")
    times["import"] = seconds(other, "SELECT gradebook_import('submission', ?)", csv)
    return times


def measure_personal(folder: str, students: int) -> dict[str, float]:
    """Each student has puzzles of their own, and answers each once."""
    db = connect(f"{folder}/personal-{students}.db")
    db.executescript("PRAGMA cache_size = -2000; SELECT gradebook_init(); BEGIN")
    db.executemany(
        "INSERT INTO gradebook_student VALUES (?, 'A Student')",
        ((f"s{i}",) for i in range(students)),
    )
    db.executemany(
        "INSERT INTO gradebook_puzzle (id, student, kind, k, grid)"
        " VALUES (?, ?, 'tree_cut', 2, puzzle_generate('tree_cut', ?, 10, 10, 2))",
        ((f"p{i % OWN_PUZZLES}", f"s{i // OWN_PUZZLES}", i) for i in range(students * OWN_PUZZLES)),
    )
    db.execute(
        "INSERT INTO gradebook_submission (student, puzzle, answer)"
        " SELECT student, id, 12 FROM gradebook_puzzle"
    )
    db.execute("COMMIT")
    return {"grade all": seconds(db, "SELECT gradebook_grade()"), **time_views(db)}


def print_steps(title: str, name: str, results: dict[int, dict[str, float]]) -> None:
    print_heading(title, name, *(f"{count:,}" for count in results))
    columns = list(results.values())
    for step in columns[0]:
        print_row(step, *(duration(times[step]) for times in columns))
    print_row(
        "scores ÷ results",
        *(ratio(times["view scores"], times["view results"]) for times in columns),
    )


def print_large_cells(folder: str) -> None:
    print_heading("Importing answers of 4 MiB", "Rows", "File", "Time", "Memory")
    for rows in (1, 8):
        path = f"{folder}/cells-{rows}"
        with open(f"{path}.csv", "w", encoding="ascii") as file:
            file.write("student,puzzle,answer\n")
            file.writelines(f"s{i},p,{'F' * CELL_LIMIT}\n" for i in range(rows))
        value(connect(f"{path}.db"), "SELECT gradebook_init()")
        sql = f"SELECT gradebook_import('submission', readfile('{path}.csv'))"
        print_row(str(rows), f"{rows * CELL_LIMIT >> 20} MiB", *cost(f"{path}.db", sql))


def run(seed: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        common = {count: measure(folder, count, seed) for count in SIZES}
        print_steps("The gradebook", "Submissions", common)
        personal = {count: measure_personal(folder, count) for count in CLASS_SIZES}
        print_steps("Personal puzzles", "Students", personal)
        print_large_cells(folder)
