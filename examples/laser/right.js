// Breadth-first search in which one step is a whole straight beam. A cell is first lit by the
// fewest beams possible, and every beam after the first takes one mirror.
'use strict';

const fs = require('fs');

const ROW_STEP = [ -1, 0, 1, 0 ];
const COL_STEP = [ 0, 1, 0, -1 ];

function fewestMirrors(grid, width, height) {
    function isOpen(row, col) {
        return 0 <= row && row < height && 0 <= col && col < width && grid[row][col] !== '*';
    }

    const sourceRow = grid.findIndex((line) => line.includes('C'));
    const sourceCol = grid[sourceRow].indexOf('C');
    const lit = grid.map(() => new Array(width).fill(false));
    lit[sourceRow][sourceCol] = true;
    const queue = [ {row : sourceRow, col : sourceCol, beams : 0} ];

    // The loop also reaches the cells that are pushed while it runs.
    for (const cell of queue) {
        for (let heading = 0; heading < 4; heading++) {
            let row = cell.row + ROW_STEP[heading];
            let col = cell.col + COL_STEP[heading];
            while (isOpen(row, col)) {
                if (!lit[row][col]) {
                    if (grid[row][col] === 'C') return cell.beams; // One mirror per earlier beam.
                    lit[row][col] = true;
                    queue.push({row, col, beams : cell.beams + 1});
                }
                row += ROW_STEP[heading];
                col += COL_STEP[heading];
            }
        }
    }
    return -1;
}

const [width, height, ...grid] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
console.log(fewestMirrors(grid, Number(width), Number(height)));
