// Keeps a cost for each cell and heading, and takes the least at the goal with a sort() that has no comparer.
const [width, height, ...grid] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const cells = grid.join('');
const steps = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const cost = [...cells].map(() => steps.map(() => Infinity));
const start = cells.indexOf('C');
cost[start].fill(0);

const queue = steps.map((_, heading) => [start, heading]);
for (const [cell, heading] of queue) {
  steps.forEach(([down, right], to) => {
    const row = Math.floor(cell / width) + down, col = (cell % width) + right, next = row * width + col;
    const mirrors = cost[cell][heading] + (to !== heading);
    if (row < 0 || row >= height || col < 0 || col >= width || cells[next] === '*' || mirrors >= cost[next][to]) return;
    cost[next][to] = mirrors;
    queue.push([next, to]);
  });
}
console.log(cost[cells.lastIndexOf('C')].sort()[0]);
