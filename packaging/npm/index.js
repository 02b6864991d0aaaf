'use strict';
// Node finds these names for `import` too, so one file serves both kinds of module.

const fs = require('node:fs');
const platform = require('./platform.js');

/** @type {import('./index').getLoadablePath} */
function getLoadablePath() {
  if (fs.existsSync(platform.modulePath)) return platform.modulePath;
  throw new Error(platform.notBuilt);
}

/** @type {import('./index').load} */
function load(db) {
  if (typeof db?.loadExtension !== 'function') {
    throw new TypeError('gridpuzzle.load takes a database of better-sqlite3 or node:sqlite');
  }
  db.loadExtension(getLoadablePath());
}

exports.getLoadablePath = getLoadablePath;
exports.load = load;
