#!/usr/bin/env python3
"""Checks the input file on stdin. Exits with 42 if it is valid, and otherwise with 43."""

import re
import sys
from typing import Iterator, List, NoReturn, Tuple

VALID, INVALID = 42, 43
MAX_CASES = 10
MIN_SIZE = 2
MAX_SIZE = 10
MAX_CUTS = 5
NUMBER = "(0|[1-9][0-9]{0,8})"

Lines = Iterator[Tuple[int, str]]


def refuse(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(INVALID)


def take(lines: Lines, pattern: str, wanted: str) -> List[str]:
    """The pattern's groups, in the next line."""
    number, line = next(lines, (0, ""))
    match = re.fullmatch(pattern + "\n", line)
    if not match:
        found = f"line {number} is {line[:40]!r}" if number else "the file ends"
        refuse(f"{found}, where {wanted} is due")
    return list(match.groups())


def check_case(lines: Lines, case: int) -> None:
    side, k = map(int, take(lines, f"{NUMBER} {NUMBER}", "a line of N and k"))
    if not (MIN_SIZE <= side <= MAX_SIZE and k <= MAX_CUTS):
        refuse(f"case {case}: N or k is out of range")

    rows = [take(lines, f"([GTXY]{{{side}}})", f"a row of {side} cells")[0] for _ in range(side)]
    if any("".join(rows).count(end) != 1 for end in "XY"):
        refuse(f"case {case} needs one X and one Y")


def main() -> None:
    lines = enumerate((line.decode("latin-1") for line in sys.stdin.buffer), 1)
    cases = int(take(lines, NUMBER, "the number of cases")[0])
    if not 1 <= cases <= MAX_CASES:
        refuse("the number of cases is out of range")

    for case in range(1, cases + 1):
        check_case(lines, case)
    for number, _ in lines:
        refuse(f"line {number} follows the last case")
    sys.exit(VALID)


main()
