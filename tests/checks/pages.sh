# ./run check pages: opens the demo's pages in headless Chromium, and some that are full of markup.
# It leaves pictures and PDFs of them in build/demo/seen.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need "${CHROMIUM:=chromium}:chromium" python3 /usr/share/fonts/truetype/dejavu:fonts-dejavu-core
./run demo >/dev/null
cd build/demo || exit

# docs/pictures/feedback.png is seen/pages-week2-desk.png.
sqlite3 -init /dev/null -batch -cmd ".load '$top/gridpuzzle'" class.db \
    "SELECT gradebook_feedback('00102', 'week2', true)" >pages/week2.html

sqlite3 -init /dev/null -batch -bail -cmd ".load '$top/gridpuzzle'" class.db >/dev/null <<'END'
CREATE TEMP TABLE hostile AS SELECT '"''></pre></title><script>document.write(1)</script><img src=x.png>'
    || printf('%.300c', 'W') AS text;
INSERT INTO gradebook_student SELECT 'x', text FROM hostile;
INSERT INTO gradebook_puzzle (id, assignment, kind, grid)
SELECT text, text, 'laser', puzzle_generate('laser', 1, 100, 100) FROM hostile;
INSERT INTO gradebook_submission (student, puzzle, answer, submitted_at) SELECT 'x', text, text, text FROM hostile;
INSERT INTO gradebook_submission (student, puzzle, answer) VALUES ('x', 'grove', 'LFFLFF'), ('x', 'hall', 'C./*.|.*...|...*C');
INSERT INTO gradebook_program (student, exercise, file_name, source) SELECT 'x', 'maze-solver', text || '.c', text FROM hostile;
INSERT INTO gradebook_override SELECT 'x', 'week2', 1, text, text FROM hostile;
END
"$top/bin/gridpuzzle" grade class.db >/dev/null
"$top/bin/gridpuzzle" report class.db hostile --reveal >/dev/null

python3 "$top/tests/checks/browse.py" "$CHROMIUM" seen pages/*.html pages/*/0010[123].html pages/*/*/00102.html \
    hostile/overview.html hostile/*/x.html hostile/*/*/x.html
