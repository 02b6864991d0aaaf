'use strict';
// gridpuzzle_start.js KIB SOURCE: runs a program in a worker, with a stack of that size.

const fs = require('fs');
const path = require('path');
const { Worker, isMainThread } = require('worker_threads');

function startWorker() {
  const [stackKib, source] = process.argv.slice(2);
  const worker = new Worker(path.resolve(source), {
    execArgv: ['--require', __filename],
    stdin: true, // or Node would end the stream that openStdin makes
    resourceLimits: { stackSizeMb: Number(stackKib) / 1024 },
  });
  worker.on('exit', (status) => { process.exitCode = status; });
}

// A worker's own stdin is empty. The stream reads nothing until it is used.
function openStdin() {
  Object.defineProperty(process, 'stdin', { value: fs.createReadStream('', { fd: 0, autoClose: false }) });
}

if (isMainThread) startWorker();
else openStdin();
