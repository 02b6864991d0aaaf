'use strict';
// Where the module and the command for this platform lie, once they are built.

const fs = require('node:fs');
const path = require('node:path');

/** Linux has two C libraries, and a module for one does not load with the other. */
function usesMusl() {
  const maps = '/proc/self/maps';
  return fs.existsSync(maps) && fs.readFileSync(maps, 'utf8').includes('/ld-musl-');
}

const name = `${process.platform}-${process.arch}${usesMusl() ? '-musl' : ''}`;
const suffix = name.startsWith('darwin') ? '.dylib' : name.startsWith('win32') ? '.dll' : '.so';

exports.name = name;
exports.builtFolder = path.join(__dirname, 'built');
exports.folder = path.join(exports.builtFolder, name);
exports.modulePath = path.join(exports.folder, 'lib', `gridpuzzle${suffix}`);
exports.commandPath = path.join(exports.folder, process.platform === 'win32' ? 'gridpuzzle.exe' : 'gridpuzzle');
exports.notBuilt = `gridpuzzle is not built for ${name}. To build it, install a C compiler, make and ` +
  "SQLite's headers, and run: npm rebuild gridpuzzle";
