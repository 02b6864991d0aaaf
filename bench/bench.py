"""The benchmark. Run it from a build folder, as `make bench` does."""

from __future__ import annotations

import argparse

import solving
from workloads import SLOW, WORKLOADS


def main() -> None:
    tables = sorted(WORKLOADS | SLOW, key=lambda name: not name.startswith("tree"))
    parser = argparse.ArgumentParser(prog="./run bench", description="Runs the benchmark.")
    parser.add_argument("parts", nargs="*", metavar="PART", help="a workload's name or its start")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    def wanted(name: str) -> bool:
        return name in args.parts or any(name.startswith(f"{part}_") for part in args.parts)

    chosen = [table for table in tables if not args.parts or wanted(table)]
    solving.run(f"workloads-{args.seed}.db", chosen, args.seed)


if __name__ == "__main__":
    main()
