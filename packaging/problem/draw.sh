#!/bin/sh
# Draws each statement's example again, after ./run build. A problem package takes no SVG.
set -eu
cd "$(dirname "$0")/../.."

for statement in ext/core/*/puzzle.am; do
    kind=$(basename "$(dirname "$statement")")
    grid=$(sed -n 's/^ *\.example = "\(.*\)",$/\1/p' "ext/core/$kind/$kind.c")
    k=$(sed -n 's/^ *\.example_k = \(.*\),$/\1/p' "ext/core/$kind/$kind.c")
    sqlite3 -init /dev/null :memory: ".load ./gridpuzzle" "SELECT puzzle_svg('$kind', '$grid', ${k:-NULL})" |
        rsvg-convert --zoom 2 --output "packaging/problem/$kind.png"
done
