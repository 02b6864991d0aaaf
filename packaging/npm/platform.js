'use strict';
// Where the module for this platform lies, once it is built.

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
exports.modulePath = path.join(exports.builtFolder, name, `gridpuzzle${suffix}`);
