"""The benchmark. Run it from a build folder, as ./run bench does."""

from __future__ import annotations

import argparse

import gradebook
import grading
import growth
import making_tests
import programs
import report
import scale
import solving
from workloads import SLOW, WORKLOADS


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Runs the benchmark.")
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART",
        help="tree, laser, one workload, grading, scale, generate, exposure, gradebook, growth,"
        " report or programs; all by default",
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    tables = sorted(WORKLOADS | SLOW, key=lambda name: not name.startswith("tree"))
    others = {
        "grading": grading.run,
        "scale": scale.run,
        "generate": making_tests.time_styles,
        "exposure": making_tests.report_exposure,
        "gradebook": gradebook.run,
        "growth": growth.run,
        "report": report.run,
        "programs": programs.run,
    }
    parts = args.parts or ["tree", "laser", *others]
    for part in parts:
        if part not in ("tree", "laser", *tables, *others):
            parser.error(f"{part} is not tree, laser, {', '.join([*others, *tables])}")

    chosen = [table for table in tables if table in parts or table.split("_")[0] in parts]
    if chosen:
        solving.run(f"workloads-{args.seed}.db", chosen, args.seed)
    for name, run in others.items():
        if name in parts:
            run(args.seed)


if __name__ == "__main__":
    main()
