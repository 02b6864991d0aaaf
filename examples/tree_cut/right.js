// Breadth-first search over (row, column, heading, trees cut). A shortest route never returns
// to a cell, so it is enough to count the cut trees without remembering which they were.
'use strict';

const fs = require('fs');

// Clockwise: up, right, down, left.
const ROW_STEP = [ -1, 0, 1, 0 ];
const COL_STEP = [ 0, 1, 0, -1 ];
const UP = 0;

function fewestCommands(field, maxCuts) {
    const size = field.length;
    const visited = new Set();
    const queue = [];

    function visit(row, col, heading, cuts, commands) {
        const key = `${row},${col},${heading},${cuts}`;
        if (visited.has(key)) return;
        visited.add(key);
        queue.push({row, col, heading, cuts, commands});
    }

    const startRow = field.findIndex((line) => line.includes('X'));
    visit(startRow, field[startRow].indexOf('X'), UP, 0, 0);

    // The loop also reaches the states that are pushed while it runs.
    for (const {row, col, heading, cuts, commands} of queue) {
        if (field[row][col] === 'Y') return commands;

        visit(row, col, (heading + 3) % 4, cuts, commands + 1);
        visit(row, col, (heading + 1) % 4, cuts, commands + 1);

        const nextRow = row + ROW_STEP[heading];
        const nextCol = col + COL_STEP[heading];
        if (nextRow < 0 || nextRow >= size || nextCol < 0 || nextCol >= size) continue;
        const nextCuts = cuts + (field[nextRow][nextCol] === 'T' ? 1 : 0);
        if (nextCuts <= maxCuts) visit(nextRow, nextCol, heading, nextCuts, commands + 1);
    }
    return -1;
}

const tokens = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const cases = Number(tokens.shift());
for (let number = 1; number <= cases; number++) {
    const size = Number(tokens.shift());
    const maxCuts = Number(tokens.shift());
    const field = tokens.splice(0, size);
    console.log(`#${number} ${fewestCommands(field, maxCuts)}`);
}
