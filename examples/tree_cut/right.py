"""Breadth-first search over (row, column, heading, trees cut). A shortest route never returns
to a cell, so it is enough to count the cut trees without remembering which they were."""

from collections import deque
from typing import Iterator, List, NamedTuple

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Clockwise: up, right, down, left.
UP = 0


class Car(NamedTuple):
    row: int
    col: int
    heading: int
    cuts: int


def moves(field: List[str], car: Car) -> Iterator[Car]:
    """Yield the car after each possible command: forward, left, right."""
    row_step, col_step = STEPS[car.heading]
    row, col = car.row + row_step, car.col + col_step
    if 0 <= row < len(field) and 0 <= col < len(field):
        yield Car(row, col, car.heading, car.cuts + (field[row][col] == "T"))
    yield car._replace(heading=(car.heading - 1) % 4)
    yield car._replace(heading=(car.heading + 1) % 4)


def fewest_commands(field: List[str], max_cuts: int) -> int:
    row, col = divmod("".join(field).index("X"), len(field))
    start = Car(row, col, UP, cuts=0)
    visited = {start}
    queue = deque([(start, 0)])
    while queue:
        car, commands = queue.popleft()
        if field[car.row][car.col] == "Y":
            return commands
        for moved in moves(field, car):
            if moved.cuts <= max_cuts and moved not in visited:
                visited.add(moved)
                queue.append((moved, commands + 1))
    return -1


def main() -> None:
    cases = int(input())
    for number in range(1, cases + 1):
        size, max_cuts = map(int, input().split())
        field = [input().strip() for _ in range(size)]
        print(f"#{number} {fewest_commands(field, max_cuts)}")


if __name__ == "__main__":
    main()
