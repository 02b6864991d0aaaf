#!/bin/sh
# use.sh PREFIX   Uses all that `make install` has put there. `make installcheck` runs this.
set -eu
prefix=$1
top=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$prefix/bin/gridpuzzle" judge laser "$top/examples/laser/right.c" >/dev/null
[ -f "$prefix/share/man/man1/gridpuzzle.1" ]
[ "$(sqlite3 -init /dev/null -batch :memory: ".load $prefix/lib/gridpuzzle" \
    "SELECT laser_mirrors('C./.C'), puzzle_verdict('tree_cut', 'XY', 0, 'RF'), gradebook_init() > 0")" = "1|correct|1" ]
[ "$(nm -g --defined-only "$prefix/lib/libgridpuzzle.a" | awk 'NF == 3 { print $3 }')" = sqlite3_gridpuzzle_init ]

awk -v heading="Linking statically" -f "$top/tests/support/snippet.awk" "$top/docs/install.md" >example.c
for compiler in cc c++; do
    $compiler -Wall -Werror example.c -I"$prefix/include" -L"$prefix/lib" -lgridpuzzle -lsqlite3 -o example
    [ "$(./example)" = 1 ]
done
echo "install: the command, the module and the static library work"
