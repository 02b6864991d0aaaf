'use strict';
// Uses the installed npm package, as CommonJS and as an ES module. Prints what use.py does.

const assert = require('node:assert');
const Database = require('better-sqlite3');
const gridpuzzle = require('gridpuzzle');

import('gridpuzzle').then(({ load, getLoadablePath }) => {
  assert.strictEqual(getLoadablePath(), gridpuzzle.getLoadablePath());
  const db = new Database(':memory:');
  load(db);
  console.log(Object.values(db.prepare(process.env.QUERY).get()).join('|'));
});
