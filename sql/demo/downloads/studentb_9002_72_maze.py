"""Wrong: it keeps one cost for each cell, whichever way the beam is heading there."""

import heapq

width, height = map(int, input().split())
room = [input() for _ in range(height)]
start, goal = [(r, c) for r in range(height) for c in range(width) if room[r][c] == "C"]
moves = ((0, 1), (1, 0), (0, -1), (-1, 0))

best = {start: 0}
heap = [(0, start, move) for move in moves]
while heap:
    mirrors, (row, col), heading = heapq.heappop(heap)
    for move in moves:
        r, c = row + move[0], col + move[1]
        cost = mirrors + (move != heading)
        if 0 <= r < height and 0 <= c < width and room[r][c] != "*":
            if cost < best.get((r, c), cost + 1):
                best[r, c] = cost
                heapq.heappush(heap, (cost, (r, c), move))
print(best[goal])
