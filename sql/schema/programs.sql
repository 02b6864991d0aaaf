-- From a program as it was handed in to the points that it earns, by the same rules as a submission
-- (@with_lateness, @with_share and @with_rank):
--
--     program -> program_attempt -> program_earning -> program_results
--                                                 '--> program_ranked -> program_score -> scores

-- A row is an exercise, with its defaults. Its setup stands for all that a verdict depends on.
CREATE VIEW main.gradebook_exercise_in_use AS
SELECT *, printf('%Q %Q %Q %.3f %d%s', id, kind, seed, time_limit, memory_limit,
    (SELECT ' by group' FROM gradebook_weight WHERE exercise = id)) AS setup
FROM (
    SELECT id, nullif(assignment, '') AS assignment, lower(trim(kind)) AS kind,
        ifnull(points, 1) AS points, seed,
        ifnull(time_limit, 1) AS time_limit, ifnull(memory_limit, 256) AS memory_limit
    FROM gradebook_exercise);

-- A row is a program that stands, with its student, its exercise, and its verdict unless that is stale.
-- `setup` is NULL if it means no exercise.
CREATE VIEW main.gradebook_program_attempt AS
SELECT p.id AS program, who.id AS student, ifnull(e.id, p.exercise) AS exercise, p.file_name,
    p.submitted_at, t.instant, e.assignment, e.points AS worth, e.setup,
    v.grader, v.language, v.verdict, v.passed, v.tests, v.cpu_ms, v.memory_kb, v.hint,
    v.mistake, v.description, v.case_no, v.expected, v.got, v.input
FROM gradebook_program AS p
JOIN gradebook_student_spelling AS who ON who.written IS p.student
LEFT JOIN gradebook_program_instant AS t ON t.program = p.id
LEFT JOIN gradebook_exercise_in_use AS e ON e.id = @exercise_meant(p.exercise)
LEFT JOIN gradebook_program_verdict AS v ON v.program = p.id AND v.setup = e.setup
WHERE p.id NOT IN (SELECT program FROM gradebook_program_withdrawal);

-- A row is a group of a weighted exercise's tests, and its part of the exercise's points.
CREATE VIEW main.gradebook_group_part (exercise, position, test_group, part) AS
SELECT exercise, position, test_group,
    CASE test_group WHEN 'basics' THEN basics WHEN 'traps' THEN traps ELSE speed END * 1.0 / (basics + traps + speed)
FROM gradebook_weight, (SELECT 1 AS position, 'basics' AS test_group UNION ALL SELECT 2, 'traps' UNION ALL SELECT 3, 'speed');

-- A row is a program that stands, with how late it is and what it earns. `points` is NULL until it has
-- been judged.
CREATE VIEW main.gradebook_program_earning AS
SELECT *, CASE WHEN verdict = 'correct' THEN worth * share
    WHEN verdict <> 'judge_error' THEN ifnull((
        SELECT round(t.worth * t.share * sum(part), 12)
        FROM gradebook_group_verdict AS v CROSS JOIN gradebook_group_part AS g USING (test_group)
        WHERE v.program = t.program AND v.setup = t.setup AND v.verdict = 'correct' AND g.exercise = t.exercise), 0)
    END AS points
FROM @with_share(@with_lateness(gradebook_program_attempt)) AS t;

-- A row is how such a program did in one group, if its exercise has weights and it has run.
CREATE VIEW main.gradebook_group_results AS
SELECT t.program, t.student, t.exercise, g.test_group, v.verdict,
    round(t.worth * g.part * t.share * (v.verdict = 'correct'), 12) AS points, round(t.worth * g.part, 12) AS possible, v.hint
FROM gradebook_program_earning AS t
CROSS JOIN gradebook_group_verdict AS v ON v.program = t.program AND v.setup = t.setup
CROSS JOIN gradebook_group_part AS g ON g.exercise = t.exercise AND g.test_group = v.test_group
WHERE t.verdict <> 'judge_error' ORDER BY t.program, g.position;

-- A row is such a program, as the instructor sees it.
CREATE VIEW main.gradebook_program_results AS
SELECT program, student, exercise, language, verdict, late, points, passed, tests, cpu_ms, memory_kb,
    hint, mistake,
    '{"input":' || @json_text(input) || ',"expected":' || expected || ',"got":'
        || CASE typeof(got) WHEN 'text' THEN @json_text(got) ELSE ifnull(got, 'null') END
        || ifnull((SELECT ',"passes":' || @json_text(passes) FROM gradebook_program_story WHERE program = t.program), '') || '}'
        AS counterexample
FROM gradebook_program_earning AS t ORDER BY program;

-- A row is such a program, with its rank.
CREATE VIEW main.gradebook_program_ranked AS
SELECT * FROM @with_rank((
    SELECT *,
        (SELECT prior.verdict = t.verdict
            AND (SELECT CAST(source AS BLOB) FROM gradebook_program WHERE id = prior.program)
                = (SELECT CAST(source AS BLOB) FROM gradebook_program WHERE id = t.program)
         FROM gradebook_program_attempt AS prior
         WHERE prior.student = t.student AND prior.exercise = t.exercise AND @came_before(prior, t, program)
            AND NOT @is_no_program(prior)
         ORDER BY prior.instant DESC, prior.program DESC LIMIT 1) AS is_repeat
    FROM gradebook_program_earning AS t), program);

-- A row is what a student has earned on an exercise, and by which program.
CREATE VIEW main.gradebook_program_score AS
SELECT student, exercise, assignment, program, points, max(policy_rank) AS standing
FROM gradebook_program_ranked AS t
WHERE setup IS NOT NULL AND share > 0 AND NOT @is_no_program(t)
GROUP BY student, exercise;

-- Every exercise has a seed -----------------------------------------------------------------------

-- One that replaces an exercise of the same id keeps the tests that it was last graded with.
CREATE TRIGGER main.gradebook_exercise_added AFTER INSERT ON gradebook_exercise
WHEN ifnull(new.seed, '') = ''
BEGIN
    UPDATE gradebook_exercise
    SET seed = (SELECT seed FROM gradebook_test WHERE exercise = new.id ORDER BY rowid DESC LIMIT 1)
    WHERE id = new.id;
END;

CREATE TRIGGER main.gradebook_exercise_unseeded AFTER UPDATE OF seed ON gradebook_exercise
WHEN new.seed IS NULL
BEGIN
    UPDATE gradebook_exercise SET seed = lower(hex(randomblob(8))) WHERE id = new.id;
END;

-- Programs are append-only ------------------------------------------------------------------------

CREATE TRIGGER main.gradebook_program_added AFTER INSERT ON gradebook_program
BEGIN
    SELECT RAISE(ABORT, 'gradebook_program is append-only: a row cannot be replaced')
    WHERE EXISTS (SELECT 1 FROM gradebook_program_verdict WHERE program = new.id);
    INSERT INTO gradebook_program_verdict (program) VALUES (new.id);
    INSERT INTO gradebook_note_student VALUES (new.student);
END;

CREATE TRIGGER main.gradebook_program_changed BEFORE UPDATE ON gradebook_program
BEGIN
    SELECT RAISE(ABORT, 'gradebook_program is append-only: a row cannot be changed');
END;

CREATE TRIGGER main.gradebook_program_removed BEFORE DELETE ON gradebook_program
BEGIN
    SELECT RAISE(ABORT, 'gradebook_program is append-only: a row cannot be deleted');
END;
