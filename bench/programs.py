"""A class's programs, by `gridpuzzle judge` and by a plain loop with no sandbox."""

from __future__ import annotations

import json
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from timing import connect, duration, print_heading, print_row, ratio

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
COMMAND = Path("bin/gridpuzzle").resolve()
KINDS = ("tree_cut", "laser")
PROGRAMS_A_KIND = 30

Test = tuple[str, str]  # input, output

# By extension: the compiler, the runtime, and the seconds that the judge allows.
PLAIN: dict[str, tuple[list[str], list[str], int]] = {
    ".c": (["gcc", "-O2", "-o", "main", "{file}", "-lm"], ["./main"], 1),
    ".cpp": (["g++", "-O2", "-o", "main", "{file}"], ["./main"], 1),
    ".java": (["javac", "{file}"], ["java", "{stem}"], 3),
    ".js": ([], ["node", "{file}"], 3),
    ".py": ([], ["/usr/bin/python3", "{file}"], 5),
}


def make_class(kind: str, folder: Path, seed: int) -> list[Path]:
    """The examples in turn, each in a student's folder. C++ starts as it does in contests."""
    examples = sorted(path for path in (EXAMPLES / kind).iterdir() if path.suffix in PLAIN)
    chosen = [examples[i % len(examples)] for i in range(PROGRAMS_A_KIND)]
    random.Random(seed).shuffle(chosen)
    files = []
    for number, example in enumerate(chosen):
        file = folder / f"{number:02}" / example.name
        file.parent.mkdir(parents=True)
        header = "#include <bits/stdc++.h>\n" if example.suffix == ".cpp" else ""
        file.write_text(header + example.read_text() + "\n" * number)
        files.append(file)
    return files


def suite(kind: str) -> list[Test]:
    db = connect(":memory:")
    return db.execute("SELECT input, output FROM puzzle_suite(?)", (kind,)).fetchall()


def passes_plainly(file: Path, tests: list[Test]) -> bool:
    compiler, runtime, limit = PLAIN[file.suffix]
    compiler, runtime = (
        [word.format(file=file.name, stem=file.stem) for word in words]
        for words in (compiler, runtime)
    )
    if compiler:
        subprocess.run(compiler, cwd=file.parent, check=True)

    for text, expected in tests:
        try:
            run = subprocess.run(
                runtime, cwd=file.parent, input=text, text=True, capture_output=True, timeout=limit
            )
        except subprocess.TimeoutExpired:
            return False
        if run.stdout != expected:
            return False
    return True


def judge(kind: str, paths: list[Path], *options: str) -> tuple[float, list[dict[str, Any]]]:
    start = time.monotonic()
    command = [str(COMMAND), "judge", "--json", *options, kind, *map(str, paths)]
    run = subprocess.run(command, capture_output=True)
    return time.monotonic() - start, json.loads(run.stdout)


def race_class(folder: Path, seed: int) -> None:
    title = f"A class of {PROGRAMS_A_KIND} programs for each puzzle, by the clock"
    print_heading(title, "Class", "Plain loop", "judge", "Gain")
    plain_total = our_total = 0.0
    for kind in KINDS:
        files = make_class(kind, folder / kind, seed)
        ours, results = judge(kind, files, "--no-counterexamples")

        tests = suite(kind)
        start = time.monotonic()
        passed = [passes_plainly(file, tests) for file in files]
        plain = time.monotonic() - start
        if passed != [result["verdict"] == "correct" for result in results]:
            raise SystemExit(f"{kind}: the plain loop and the judge disagree")

        print_row(kind, duration(plain), duration(ours), ratio(plain, ours))
        plain_total += plain
        our_total += ours
    print_row("both", duration(plain_total), duration(our_total), ratio(plain_total, our_total))


def race_java(folder: Path) -> None:
    """One learner's wait, against the plain loop on a right program."""
    print_heading("One Java program for laser, by the clock", "", "Plain loop", "judge", "Gain")
    right = Path(shutil.copy(EXAMPLES / "laser" / "Right.java", folder))
    tests = suite("laser")
    start = time.monotonic()
    passes_plainly(right, tests)
    plain = time.monotonic() - start
    for file in (right, EXAMPLES / "laser" / "WrongClosed.java"):
        ours, _ = judge("laser", [file])
        print_row(file.name, duration(plain), duration(ours), ratio(plain, ours))


def time_sandbox(folder: Path) -> None:
    """Many quick runs on one core, against the same runs with no sandbox or supervisor."""
    file = Path(shutil.copy(EXAMPLES / "laser" / "right.c", folder))
    tests = suite("laser")
    copies = 10
    one, _ = judge("laser", [file], "--jobs", "1")
    many, _ = judge("laser", [file] * (copies + 1), "--jobs", "1")
    ours = many - one  # so that making the suite does not count

    start = time.monotonic()
    for _ in range(copies):
        passes_plainly(file, tests)
    plain = time.monotonic() - start
    runs = copies * (len(tests) + 1)
    print(f"\nThe sandbox adds {duration((ours - plain) / runs)} to a run, over {runs} runs.")


def time_counterexamples() -> None:
    print_heading("Counterexamples", "Program", "Time added", "Grid", "Family")
    for kind in KINDS:
        for file in sorted((EXAMPLES / kind).glob("[wW]rong*")):
            without, _ = judge(kind, [file], "--no-counterexamples")
            whole, (result,) = judge(kind, [file])
            lines = result["counterexample"]["input"].splitlines()
            rows = [line for line in lines if not line[0].isdigit()]
            added = duration(max(whole - without, 0))
            size = f"{len(rows)} × {len(rows[0])}"
            print_row(f"{kind} {file.name}", added, size, str(result["family"]))


def run(seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        race_class(Path(folder), seed)
        race_java(Path(folder))
        time_sandbox(Path(folder))
    time_counterexamples()
