#!/usr/bin/env python3
"""Checks the input file on stdin. Exits with 42 if it is valid, and otherwise with 43."""

import re
import sys
from typing import List, NoReturn

VALID, INVALID = 42, 43
MAX_SIZE = 100


def refuse(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(INVALID)


def can_join(rows: List[str]) -> bool:
    """A beam can follow any path that meets no cell twice, so a flood fill decides."""
    cells = {(row, col): cell for row, text in enumerate(rows) for col, cell in enumerate(text)}
    start, goal = (place for place, cell in cells.items() if cell == "C")
    reached, pending = {start}, [start]
    while pending:
        row, col = pending.pop()
        for place in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if cells.get(place, "*") != "*" and place not in reached:
                reached.add(place)
                pending.append(place)
    return goal in reached


def main() -> None:
    text = sys.stdin.buffer.read().decode("latin-1")
    if not text.endswith("\n"):
        refuse("the file is empty, or does not end in a line feed")

    first, *rows = text[:-1].split("\n")
    size = re.fullmatch("([1-9][0-9]{0,8}) ([1-9][0-9]{0,8})", first)
    if not size or max(map(int, size.groups())) > MAX_SIZE:
        refuse(f"line 1 is {first[:40]!r}, and not W and H, each from 1 to {MAX_SIZE}")

    width, height = map(int, size.groups())
    if len(rows) != height:
        refuse(f"{len(rows)} lines follow the first, and H is {height}")
    for number, row in enumerate(rows, 2):
        if not re.fullmatch(f"[.*C]{{{width}}}", row):
            refuse(f"line {number} is {row[:40]!r}, and not {width} of the characters . * C")
    if "".join(rows).count("C") != 2:
        refuse("the grid needs two C")
    if not can_join(rows):
        refuse("no beam can join the two C")
    sys.exit(VALID)


main()
