"""What `gridpuzzle report` costs, and whether ten times the class costs ten times as much."""

from __future__ import annotations

import tempfile
from pathlib import Path

from growth import ROUNDS, command_seconds
from timing import connect, duration, print_heading, print_row, ratio

STUDENTS = (100, 1000)

# Each week has three puzzles, a fourth for each student, and an exercise. A third of the answers
# are right solutions, and the rest wrong numbers. One student in ten has an extension.
COURSE = """
SELECT gradebook_init();
UPDATE gradebook_setting SET value = 'America/New_York' WHERE key = 'time_zone';
WITH n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {students})
INSERT INTO gradebook_student SELECT 10000 + i, 'Student ' || i FROM n;
INSERT INTO gradebook_assignment (id, due_at) VALUES ('w1', '2026-03-09'), ('w2', '2026-03-16');
INSERT INTO gradebook_extension
SELECT id, 'w2', '2026-03-20' FROM gradebook_student WHERE id % 10 = 0;
INSERT INTO gradebook_exercise (id, assignment, kind)
SELECT id || 'e', id, 'laser' FROM gradebook_assignment;
INSERT INTO gradebook_puzzle (id, assignment, kind, k, grid, student)
SELECT a.id || name, a.id, 'tree_cut', 2,
    puzzle_generate('tree_cut', a.id || name || ifnull(owner, ''), 10, 10, 2), owner
FROM gradebook_assignment AS a, (
    SELECT column1 AS name, NULL AS owner FROM (VALUES ('a'), ('b'), ('c'))
    UNION ALL SELECT 'd', id FROM gradebook_student);
INSERT INTO gradebook_submission (student, puzzle, answer, submitted_at)
SELECT s.id, p.id, CASE s.id % 3 WHEN 0 THEN puzzle_solution(kind, grid, k) ELSE s.id % 9 END,
    '2026-03-08 10:00'
FROM gradebook_student AS s JOIN gradebook_puzzle AS p ON p.student IS NULL OR p.student = s.id;
INSERT INTO gradebook_program (student, exercise, file_name, source, submitted_at)
SELECT s.id, e.id, printf('%s_%s_assignsubmission_file/main.py', name, s.id),
    replace(printf('%.40c', '.'), '.', 'queue.append((row, column, heading))' || char(10)),
    '2026-03-08 10:00'
FROM gradebook_student AS s, gradebook_exercise AS e;
SELECT gradebook_grade();
UPDATE gradebook_program_verdict SET language = 'python', verdict = 'wrong', passed = 7, tests = 40,
    cpu_ms = 20, hint = 'test 8: it prints 2', expected = 1, got = 2,
    input = replace('3 2/C.*/..C/', '/', char(10)), setup = (
        SELECT setup FROM gradebook_exercise_in_use
        WHERE id = (SELECT exercise FROM gradebook_program WHERE id = program));
"""


def report_seconds(folder: Path, students: int) -> float:
    path = folder / f"{students}.db"
    connect(str(path)).executescript(COURSE.format(students=students))
    return min(command_seconds("report", path, folder / "pages") for _ in range(ROUNDS))


def run(_seed: int) -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        small, large = (report_seconds(Path(folder), students) for students in STUDENTS)
    print_heading("Pages", "Students", *(f"{count:,}" for count in STUDENTS), "Ratio")
    print_row("report", duration(small), duration(large), ratio(large, small))
