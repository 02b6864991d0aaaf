#!/usr/bin/env node
'use strict';
// Runs the command `gridpuzzle`, and ends as it does.

const { spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const platform = require('./platform.js');

// If PATH has no Node, programs are judged with this one.
process.env.PATH += path.delimiter + path.dirname(process.execPath);
const command = spawn(platform.commandPath, process.argv.slice(2), { stdio: 'inherit' });

// On Windows, Ctrl-C reaches the command too, and to pass it on would kill that outright.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => process.platform === 'win32' || command.kill(signal));
}

command.on('error', (error) => {
  console.error(fs.existsSync(platform.commandPath) ? `gridpuzzle: ${error.message}` : platform.notBuilt);
  process.exit(2);
});

command.on('exit', (status, signal) => {
  process.exitCode = status ?? 2;
  if (!signal) return;
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});
