"""Wrong: a breadth-first search with one cost per cell, entered again only with strictly fewer
mirrors. It drops a beam that ties, although that beam's heading may save a mirror later."""

from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # Clockwise: up, right, down, left.


def fewest_mirrors(grid: "list[str]", width: int, height: int) -> int:
    cells = "".join(grid)
    source = divmod(cells.index("C"), width)
    target = divmod(cells.rindex("C"), width)
    best = {source: 0}
    beams = deque((source, heading, 0) for heading in range(4))
    while beams:
        (row, col), heading, mirrors = beams.popleft()
        for next_heading, (row_step, col_step) in enumerate(STEPS):
            next_row, next_col = row + row_step, col + col_step
            is_inside = 0 <= next_row < height and 0 <= next_col < width
            if not is_inside or grid[next_row][next_col] == "*":
                continue
            cell = (next_row, next_col)
            next_mirrors = mirrors + (next_heading != heading)
            if cell not in best or next_mirrors < best[cell]:  # Bug: this ignores the heading.
                best[cell] = next_mirrors
                beams.append((cell, next_heading, next_mirrors))
    return best[target]


def main() -> None:
    width, height = map(int, input().split())
    grid = [input().strip() for _ in range(height)]
    print(fewest_mirrors(grid, width, height))


if __name__ == "__main__":
    main()
