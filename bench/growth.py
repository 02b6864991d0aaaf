"""Whether ten times the class costs about ten times as much."""

from __future__ import annotations

import resource
import sqlite3
import subprocess
import tempfile
from pathlib import Path

from programs import COMMAND
from timing import connect, duration, print_heading, print_row, ratio, seconds

STUDENTS = (200, 2000)
FILES_A_STUDENT = 5
ROUNDS = 3
IMPORT = "SELECT gradebook_import(?, ?)"


def csv(header: str, row: str, students: int) -> str:
    return "\n".join([header, *(row.format(i=10000 + i) for i in range(students))])


def new_course(path: Path, students: int) -> sqlite3.Connection:
    db = connect(str(path))
    db.executescript(
        "SELECT gradebook_init();"
        "INSERT INTO gradebook_assignment (id, due_at) VALUES ('a', '2026-03-09');"
        "INSERT INTO gradebook_puzzle (id, kind, grid) VALUES ('p', 'laser', 'CC');"
        "INSERT INTO gradebook_exercise (id, assignment, kind) VALUES ('e', 'a', 'laser')"
    )
    roster = csv("id,name,email", "{i},Student {i}x,u{i}@example.edu", students)
    seconds(db, IMPORT, "student", roster)
    return db


def write_download(folder: Path, students: int) -> None:
    """As Moodle names them, each with a program of three files, a report and a stray source."""
    files = {
        "main.py": "import grid, search\ninput()",
        "grid.py": "def read(): pass",
        "search.py": "def solve(): pass",
        "report.pdf": "",
        "first_try.rs": "",
    }
    assert len(files) == FILES_A_STUDENT
    for i in range(10000, 10000 + students):
        own = folder / f"{i}x Student_{i}_assignsubmission_file"
        own.mkdir(parents=True)
        for name, text in files.items():
            (own / name).write_text(text)


def command_seconds(*arguments: object) -> float:
    """Its CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([COMMAND, *map(str, arguments)], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(path: Path, download: Path, students: int) -> dict[str, float]:
    db = new_course(path, students)
    answers = csv("email,name,p,timestamp", "U{i}@Example.edu,S,0,2026-03-01 10:00", students)
    overrides = csv("student,assignment,points", "{i},a,1", students // 2)
    submit = ("submit", path, "e", download, "--at", "2026-03-01")
    times = {
        "import, matched by alias": seconds(db, IMPORT, "submission", answers),
        f"submit, {FILES_A_STUDENT} files each": command_seconds(*submit),
        "submit the same again": command_seconds(*submit),
    }
    seconds(db, IMPORT, "override", overrides)
    db.executescript(
        "SELECT gradebook_grade(); UPDATE gradebook_program_verdict SET language = 'python',"
        " verdict = 'wrong', setup = (SELECT setup FROM gradebook_exercise_in_use)"
    )
    times["attention, a row for half of them"] = seconds(db, "SELECT * FROM gradebook_attention")
    return times


def best_times(folder: Path, students: int) -> dict[str, float]:
    download = folder / f"download-{students}"
    write_download(download, students)
    rounds = [measure(folder / f"{students}-{i}.db", download, students) for i in range(ROUNDS)]
    return {step: min(times[step] for times in rounds) for step in rounds[0]}


def run(_seed: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        small, large = (best_times(Path(folder), students) for students in STUDENTS)
    print_heading("Growth", "Students", *(f"{count:,}" for count in STUDENTS), "Ratio")
    for step, time in small.items():
        print_row(step, duration(time), duration(large[step]), ratio(large[step], time))
