#!/bin/sh
# The rest of ./run demo, which needs the command. It runs after demo.sql, beside a copy of examples/.
set -eu

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

# The first two are named as Canvas names its downloads.
mkdir downloads late
cp examples/laser/right.c downloads/studenta_9001_71_maze.c
cp examples/laser/wrong_ties.py downloads/studentb_9002_72_maze.py
cp examples/laser/right.py late/00103.py

show gridpuzzle submit class.db maze-solver downloads --at 2026-03-16
show gridpuzzle submit class.db maze-solver late --at 2026-03-17T09:00
show gridpuzzle grade class.db
show gridpuzzle report class.db pages

printf '\nOpen these in a browser:\n'
printf '    %s\n' "$PWD/pages/overview.html" "$PWD/pages/feedback/00102.html" "$PWD/pages/handouts/week1/00102.html"
