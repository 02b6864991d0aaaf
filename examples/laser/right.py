"""0-1 breadth-first search over (row, column, heading). Going straight is free and joins the
front of the deque; turning takes a mirror and joins the back."""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Clockwise: up, right, down, left.


def fewest_mirrors(grid: "list[str]", width: int, height: int) -> int:
    cells = "".join(grid)
    source = divmod(cells.index("C"), width)
    target = divmod(cells.rindex("C"), width)
    visited: "set[tuple[int, int, int]]" = set()
    beams = deque((*source, heading, 0) for heading in range(4))
    while beams:
        row, col, heading, mirrors = beams.popleft()
        if (row, col) == target:
            return mirrors
        if (row, col, heading) in visited:
            continue
        visited.add((row, col, heading))

        beams.append((row, col, (heading - 1) % 4, mirrors + 1))
        beams.append((row, col, (heading + 1) % 4, mirrors + 1))

        row_step, col_step = STEPS[heading]
        next_row, next_col = row + row_step, col + col_step
        if 0 <= next_row < height and 0 <= next_col < width and grid[next_row][next_col] != "*":
            beams.appendleft((next_row, next_col, heading, mirrors))
    return -1


def main() -> None:
    width, height = map(int, input().split())
    grid = [input().strip() for _ in range(height)]
    print(fewest_mirrors(grid, width, height))


if __name__ == "__main__":
    main()
