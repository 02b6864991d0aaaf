"""altered_inputs.py PACKAGE FOLDER

Writes the package's inputs into the folder, and many that are a little changed. Prints each file's
name, and the exit status that the package's validator gives it.
"""

import contextlib
import io
import sys
from pathlib import Path
from random import Random

PIECES = b"0 1 2 5 6 10 11 100 101 + - G T X Y . * C c x #1 \xef\xbb\xbf \xb2 \0".split()
PIECES += [b" ", b"\t", b"\n", b"\r", b"\r\n", b"\x0c", b"\x85"]


def altered(rng, text):
    if rng.random() < 0.25:
        lines = text.splitlines(keepends=True)
        at = rng.randrange(len(lines))
        return b"".join(lines[:at] + [lines[at]] * rng.choice((0, 2)) + lines[at + 1:])

    at = rng.choice((rng.randrange(len(text)), rng.randrange(min(8, len(text))), len(text) - 1))
    piece = rng.choice(PIECES + [b""] + [bytes([rng.choice(text)]) for _ in range(20)])
    return text[:at] + piece + text[at + rng.choice((0, 1, 1)):]


def at_the_limits():
    """Files of both kinds, on each side of each limit."""
    for cases, side, k in ((10, 2, 5), (11, 2, 0), (0, 2, 0), (1, 10, 0), (1, 11, 0), (1, 2, 6)):
        rows = ["XY".ljust(side, "G")] + ["T" * side] * (side - 1)
        yield "\n".join([str(cases)] + [f"{side} {k}", *rows] * cases + [""]).encode()
    for width, height in ((100, 100), (101, 2), (2, 101)):
        rows = ["CC".ljust(width, ".")] + ["*" * width] * (height - 1)
        yield "\n".join([f"{width} {height}", *rows, ""]).encode()
    yield from (b"", b"\n", b"3 1\nC*C\n", b"2 2\nC*\n*C\n")


def status_of(validator, text):
    """In this process, since starting thousands would take minutes."""
    sys.stdin = io.TextIOWrapper(io.BytesIO(text))
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            exec(validator, {})
    except SystemExit as ending:
        return ending.code


def main(package, folder):
    rng = Random(1)
    validator = compile(Path(package, "input_validators/validate.py").read_text(), "", "exec")
    inputs = [path.read_bytes() for path in sorted(Path(package).glob("data/*/*.in"))]
    small = [text for text in inputs if len(text) < 400]
    inputs += list(at_the_limits()) + [altered(rng, rng.choice(small)) for _ in range(2000)]

    Path(folder).mkdir()
    for number, text in enumerate(inputs):
        path = Path(folder, str(number))
        path.write_bytes(text)
        print(f"{path}|{status_of(validator, text)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
