# ./run check hosts: the manual's snippets in real hosts, and old and new SQLite. Needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need /usr/bin/python3:python3 /usr/lib/python3/dist-packages/pip:python3-pip

build_command
. tests/support/hosts.sh

# conda NAME PACKAGE...
conda() {
    name=$1
    shift
    [ -d "$hosts/$name" ] || conda_install "$hosts/$name" "$@"
}
conda refused sqlite=3.30
conda oldest sqlite=3.32
conda newest sqlite datasette sqlite-utils
conda node nodejs=22
conda contest python=3.8
need_better_sqlite3

# A contest's Python may be that old.
for kind in laser tree_cut; do
    PATH=$hosts/contest/bin:$PATH bin/gridpuzzle judge $kind --no-sandbox examples/$kind/*.py | grep -cE '\.py +(correct|wrong) ' | grep -x 2
done

rm -rf "$hosts/python" "$hosts/node_modules/gridpuzzle"
/usr/bin/python3 -m pip install --quiet --no-index --root-user-action ignore --target "$hosts/python" .
mkdir "$hosts/node_modules/gridpuzzle"
tar -xzf "$hosts/$(npm pack --silent --pack-destination "$hosts")" -C "$hosts/node_modules/gridpuzzle" --strip-components=1
rm -r packaging/npm/built

run_tests SQLITE3="$hosts/newest/bin/sqlite3" "TESTS=\$(sqlite_scripts) \$(gradebook_scripts) \$(project_scripts)"
run_tests HOSTS="$hosts" TESTS=tests/project/hosts.test
