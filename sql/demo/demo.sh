#!/bin/sh
# The rest of ./run demo, which needs the command. It runs after demo.sql.
set -eu

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

printf 'path,student,time\nstudentc_9003_73_maze.py,00103,2026-03-17 09:00\n' >map.csv
show gridpuzzle submit class.db maze-solver downloads --at 2026-03-16 --map map.csv
show gridpuzzle grade class.db
show gridpuzzle report class.db pages

printf '\nOpen these in a browser:\n'
printf '    %s\n' "$PWD/pages/overview.html" "$PWD/pages/feedback/00102.html" "$PWD/pages/handouts/week1/00102.html"
