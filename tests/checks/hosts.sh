# ./run check hosts: the manual's snippets in real hosts, and old and new SQLite. Needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need npm c++:g++ /usr/bin/python3:python3
command -v micromamba >/dev/null || { echo "Please install micromamba" >&2 && exit 1; }
build_default
hosts=$top/build/hosts

# conda NAME PACKAGE...
conda() {
    name=$1
    shift
    [ -d "$hosts/$name" ] || micromamba create --quiet --yes -p "$hosts/$name" -c conda-forge "$@"
}
conda refused sqlite=3.30
conda oldest sqlite=3.32
conda newest sqlite datasette sqlite-utils
[ -d "$hosts/node_modules" ] || npm install --silent --prefix "$hosts" better-sqlite3@12

run_tests SQLITE3="$hosts/newest/bin/sqlite3" "TESTS=\$(shell_tests)"
run_tests HOSTS="$hosts" TESTS=tests/hosts.test
