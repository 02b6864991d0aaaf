"""A breadth-first search over cells and headings, in which going straight on is free."""

from collections import deque

width, height = map(int, input().split())
room = [input() for _ in range(height)]
start, goal = [(r, c) for r in range(height) for c in range(width) if room[r][c] == "C"]

seen = set()
queue = deque((0, start, move) for move in ((0, 1), (1, 0), (0, -1), (-1, 0)))
while queue[0][1] != goal:
    mirrors, (r, c), (down, right) = queue.popleft()
    if 0 <= r < height and 0 <= c < width and room[r][c] != "*" and (r, c, down, right) not in seen:
        seen.add((r, c, down, right))
        queue.appendleft((mirrors, (r + down, c + right), (down, right)))
        queue.append((mirrors + 1, (r + right, c + down), (right, down)))
        queue.append((mirrors + 1, (r - right, c - down), (-right, -down)))
print(queue[0][0])
