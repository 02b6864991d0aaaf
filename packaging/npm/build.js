'use strict';
// The package's two scripts.
//
// `prepare` runs in a checkout, for `npm pack` and for an install from git. It puts this platform's
// binaries and a source tarball into the package, or all that `./run package` has built. `install`
// builds from that tarball, if the package has come to another platform.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const platform = require('./platform.js');

const top = path.join(__dirname, '..', '..');
const tarball = path.join(platform.builtFolder, 'source.tar.gz');

/**
 * @param {string} source
 * @param {string[]} goals
 */
function build(source, goals) {
  const script = path.join(top, 'packaging', 'build.sh');
  const ran = spawnSync('sh', [script, source, platform.folder, ...goals], { stdio: ['ignore', 2, 2] });
  if (ran.status === 0 && fs.existsSync(platform.modulePath)) return;

  console.error(`gridpuzzle has no module for ${platform.name}, and could not build one. ` +
    "That takes sh, make, GCC or Clang, and SQLite's headers.");
  process.exit(1);
}

function prepare() {
  fs.rmSync(platform.builtFolder, { recursive: true, force: true });
  if (process.env.GRIDPUZZLE_BUILT) {
    fs.cpSync(process.env.GRIDPUZZLE_BUILT, platform.builtFolder, { recursive: true });
    return;
  }

  build(top, ['binaries', 'tarball']);
  const { name, version } = JSON.parse(fs.readFileSync(path.join(top, 'package.json'), 'utf8'));
  fs.renameSync(path.join(platform.folder, `${name}-${version}.tar.gz`), tarball);
}

function install() {
  // A checkout has no tarball yet, and `prepare` comes next.
  if (!fs.existsSync(platform.modulePath) && fs.existsSync(tarball)) build(tarball, ['binaries']);
}

if (process.argv[2] === 'prepare') prepare();
else install();
