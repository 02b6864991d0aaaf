"""Casts rays from every cell that the beam has reached, for one more mirror each time."""

width, height = map(int, input().split())
room = [input() for _ in range(height)]
start, goal = [(r, c) for r in range(height) for c in range(width) if room[r][c] == "C"]

mirrors = {start: -1}
queue = [start]
for row, col in queue:
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        r, c = row + down, col + right
        while 0 <= r < height and 0 <= c < width and room[r][c] != "*":
            if (r, c) not in mirrors:
                mirrors[r, c] = mirrors[row, col] + 1
                queue.append((r, c))
            r, c = r + down, c + right
print(mirrors[goal])
