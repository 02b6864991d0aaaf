# ./run check packages: each way to install, from files and from git, with the source gone.
# It tries the last commit.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need git unzip c++:g++ lintian /usr/bin/python3:python3 /usr/lib/python3/dist-packages/pip:python3-pip sqlite3 bwrap:bubblewrap
. tests/support/hosts.sh
need_better_sqlite3

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(node -p 'require("./package.json").version')
export QUERY="SELECT laser_mirrors('C./.C'), puzzle_verdict('tree_cut', 'XY', 0, 'RF'), gradebook_init() > 0, gridpuzzle_version()"

# works NAME COMMAND...   The command must print the query's result.
works() {
    name=$1
    shift
    got=$("$@")
    [ "$got" = "1|correct|1|$version" ] || { echo "install: $name gives $got" >&2 && exit 1; }
    echo "install: $name works"
}

# judges NAME COMMAND...   In the sandbox, and with the exit status of a wrong program.
judges() {
    name=$1
    shift
    got=$("$@" judge laser --no-counterexamples examples/right.py examples/wrong_ties.py || echo ". $?")
    [ "$(echo "$got" | awk '{ print $2 }' | xargs)" = "correct wrong 1" ] || { echo "install: $name gives $got" >&2 && exit 1; }
    echo "install: $name judges"
}

# pip_install NAME REQUIREMENT   With no network. Debian's Python can load extensions.
pip_install() {
    /usr/bin/python3 -m pip install --quiet --no-index --no-cache-dir --root-user-action ignore --target "$scratch/$1" "$2"
}

# npm_install NAME PACKAGE
npm_install() {
    mkdir "$scratch/$1" && cp "$top/tests/checks/installed/use.js" "$scratch/$1"
    (cd "$scratch/$1" && echo '{}' >package.json && npm install --silent --no-audit --cache "$scratch/npm-cache" "$2")
}

git clone --quiet . "$scratch/source"
"$scratch/source/run" package >/dev/null
mv "$scratch/source/dist" "$scratch"
pip_install pip-git "git+file://$scratch/source"
npm_install npm-git "git+file://$scratch/source"
(cd "$scratch/source" && autoreconf -i >/dev/null 2>&1 && ./configure --quiet --prefix="$scratch/prefix" &&
    make -s -j"$jobs" install >/dev/null)
rm -rf "$scratch/source"
cd "$scratch" || exit
cp -R "$top/examples/laser" examples

[ "$(cd prefix && find . ! -type d | LC_ALL=C sort | xargs)" = \
    "./bin/gridpuzzle ./include/gridpuzzle.h ./lib/gridpuzzle.so ./lib/libgridpuzzle.a ./share/man/man1/gridpuzzle.1" ]
"$top/tests/checks/installed/use.sh" "$scratch/prefix"

pip_install pip-wheel dist/*.whl
pip_install pip-sdist dist/*.tar.gz
for way in pip-wheel pip-sdist pip-git; do
    works $way env PYTHONPATH=$way /usr/bin/python3 -B "$top/tests/checks/installed/use.py"
    judges $way env PYTHONPATH=$way $way/bin/gridpuzzle
done
judges "python -m" env PYTHONPATH=pip-wheel /usr/bin/python3 -m gridpuzzle

unzip -q dist/*.zip -d archive
judges archive archive/*/gridpuzzle
[ "$(readelf -d archive/*/gridpuzzle | sed -n 's/.*NEEDED.*\[\(lib.*\)\.so.*/\1/p' | grep -vx libm)" = libc ]
grep -q '^======== libseccomp' archive/*/NOTICES.txt

export NODE_PATH="$hosts/node_modules"
npm_install npm-tarball "$scratch"/dist/*.tgz
for way in npm-tarball npm-git; do
    works $way node $way/use.js
    judges $way npx --prefix $way --no-install gridpuzzle
done

# As on a platform that the tarball was not built for.
rm -r npm-tarball/node_modules/gridpuzzle/packaging/npm/built/*/
node npm-tarball/use.js 2>&1 | grep -q 'gridpuzzle is not built for .*npm rebuild gridpuzzle'
npm-tarball/node_modules/.bin/gridpuzzle --version 2>&1 | grep -q 'gridpuzzle is not built for'
(cd npm-tarball && CC=false npm rebuild gridpuzzle 2>&1) | grep -q 'could not build one'
(cd npm-tarball && npm rebuild --silent gridpuzzle)
works "npm, built on the spot," node npm-tarball/use.js

# The package is unpacked beside the system, and apt only says whether it could be installed.
lintian --fail-on error --suppress-tags no-copyright-file dist/*.deb 2>/dev/null
apt-get install --simulate --quiet ./dist/*.deb >/dev/null
dpkg-deb --extract dist/*.deb root
[ -f root/usr/share/man/man1/gridpuzzle.1.gz ]
root/usr/bin/gridpuzzle package laser problem >/dev/null
root/usr/bin/gridpuzzle judge laser problem/submissions/accepted/right.c >/dev/null
works deb env LD_LIBRARY_PATH="$scratch/root/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)" \
    sqlite3 -init /dev/null -batch :memory: ".load gridpuzzle" "$QUERY"
