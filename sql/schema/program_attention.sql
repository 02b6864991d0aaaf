-- The part of gradebook_attention that is about programs.

-- A row is a file that could not be judged, of a student who lacks some of its exercise's points.
CREATE VIEW main.gradebook_unjudged_file AS
SELECT f.* FROM (
    SELECT program, student, exercise, file_name FROM gradebook_program_attempt AS t WHERE @is_no_program(t)
    UNION ALL
    SELECT NULL, @student_meant(p.student), exercise, file_name FROM gradebook_passed_over AS p) AS f
CROSS JOIN gradebook_exercise_in_use AS e ON e.id = f.exercise
WHERE f.student IN (SELECT id FROM gradebook_student)
    AND NOT EXISTS (
        SELECT 1 FROM gradebook_program_earning
        WHERE student = f.student AND exercise = f.exercise AND verdict IS NULL)
    AND (f.student, f.exercise) NOT IN (
        SELECT student, exercise FROM gradebook_program_score AS score
        WHERE student IS NOT NULL AND points >= (SELECT points FROM gradebook_exercise_in_use WHERE id = score.exercise))
    AND NOT EXISTS (SELECT 1 FROM gradebook_own_grade WHERE student = f.student AND assignment IS e.assignment)
    AND NOT EXISTS (SELECT 1 FROM gradebook_own_excuse WHERE student = f.student AND assignment IS e.assignment);

-- A row is a participant's newest program, which counts as on time, and the later time that Moodle's
-- worksheet gives it.
CREATE VIEW main.gradebook_late_in_worksheet AS
SELECT program, exercise, file_name, reported_at FROM @with_lateness((
    SELECT max(p.program) AS program, p.student, p.exercise, p.assignment, p.file_name,
        w.submitted_at AS reported_at, @instant(w.submitted_at) AS instant
    FROM gradebook_worksheet AS w
    CROSS JOIN gradebook_alias AS a ON a.what = 'student' AND a.alias = w.participant
    CROSS JOIN gradebook_program_attempt AS p ON p.student = a.id
    WHERE instr(p.file_name, replace(w.participant, 'moodle ', '_') || '_assignsubmission_')
    GROUP BY w.participant, p.exercise)) AS t
WHERE ms_late > grace_ms AND NOT (SELECT late FROM gradebook_program_earning WHERE program = t.program)
    AND NOT EXISTS (SELECT 1 FROM gradebook_hand_in WHERE program = t.program AND has_mapped_time);

CREATE VIEW main.gradebook_attention_to_programs (problem, detail) AS
SELECT 'unknown student',
    CASE WHEN student = @unknown_sender(program)
        THEN printf('the path %Q names no student, or several; give it one or ''ignore'' with submit --map, ', file_name)
            || printf('or add an alias for %Q', student)
        ELSE printf('%Q is not on the roster, and has %d program(s) from number %d on; ',
            student, count(*), min(program))
            || 'add the student or an alias for the id, or withdraw them'
    END
FROM gradebook_program_attempt AS p
WHERE NOT EXISTS (SELECT 1 FROM gradebook_student WHERE id = p.student)
GROUP BY student
UNION ALL
SELECT 'public tests',
    printf('%Q has the seed %Q, whose tests every student has at home; give it a secret seed, or dismiss this', id, seed)
FROM gradebook_exercise_in_use AS e WHERE seed IN ('1', '') AND @can_still_earn(e.assignment)
UNION ALL
SELECT 'unknown exercise',
    printf('%Q is no exercise, and has %d program(s) from number %d on; add it, or withdraw them',
        exercise, count(*), min(program))
FROM gradebook_program_attempt WHERE setup IS NULL GROUP BY exercise
UNION ALL
SELECT 'unknown student',
    printf('%d file(s) for %Q, such as %Q, name no student and were passed over, but might be work; ',
        count(*), exercise, min(file_name)) || 'submit them again with --map, or dismiss this'
FROM gradebook_passed_over WHERE student = '' GROUP BY exercise
UNION ALL
SELECT 'two exercises',
    printf('%d program(s) for %Q, such as %Q, were submitted for %Q too; ', count(*), exercise, min(file_name), other)
        || 'submit them where they do not belong with a map that says ''ignore'', or dismiss this'
FROM (
    SELECT DISTINCT later.exercise, later.file_name, earlier.exercise AS other
    FROM gradebook_hand_in CROSS JOIN gradebook_program AS later ON later.id = program
    CROSS JOIN gradebook_program AS earlier ON earlier.student = later.student
    WHERE +earlier.file_name = later.file_name AND earlier.id < later.id AND earlier.exercise <> later.exercise
        AND +earlier.source = later.source
        AND NOT EXISTS (SELECT 1 FROM gradebook_program_withdrawal WHERE program IN (earlier.id, later.id)))
GROUP BY exercise, other
UNION ALL
SELECT 'nearly all fail',
    printf('%d of the %d students with a program for %Q pass no test; ', sum(passed = 0), count(*), exercise)
        || 'check its kind and its limits, or dismiss this'
FROM (
    SELECT exercise, max(passed) AS passed FROM gradebook_program_attempt
    WHERE verdict <> 'judge_error' GROUP BY exercise, student)
GROUP BY exercise HAVING sum(passed = 0) >= max(3, 0.75 * count(*))
UNION ALL
-- The students to whom a map gives one file count as one sender.
SELECT 'same program',
    printf('%d students, such as %Q and %Q, sent the same source for %Q; ',
        count(DISTINCT student), min(student), max(student), exercise)
        || 'if they are a group, say so with submit --map; otherwise give overrides, or dismiss this'
FROM (
    SELECT t.student, t.exercise, t.assignment, t.verdict, t.language, replace(p.source, char(13), '') AS source,
        ifnull(min(CASE WHEN has_mapped_student THEN 'file ' || t.file_name END) OVER (PARTITION BY t.student, t.exercise),
            'student ' || t.student) AS sender
    FROM gradebook_program_attempt AS t CROSS JOIN gradebook_program AS p ON p.id = t.program
    LEFT JOIN gradebook_hand_in USING (program)) AS t
WHERE NOT @is_no_program(t) AND verdict IS NOT 'compile_error' AND student IN (SELECT id FROM gradebook_student)
    AND NOT EXISTS (SELECT 1 FROM gradebook_own_grade WHERE student = t.student AND assignment IS t.assignment)
GROUP BY exercise, source HAVING count(DISTINCT student) > 1 AND count(DISTINCT sender) > 1
UNION ALL
SELECT 'copied example',
    printf('%d program(s) for %Q, such as number %d of %Q, are gridpuzzle''s own %s; ',
        count(*), exercise, min(program), student, example) || 'withdraw them, or dismiss this'
FROM gradebook_copied_example CROSS JOIN gradebook_program_attempt USING (program)
GROUP BY exercise, example
UNION ALL
SELECT 'doubtful student',
    printf('%d program(s) for %Q, such as %Q, which went to %Q, ', count(*), exercise, min(file_name), student)
        || CASE student_doubt
            WHEN 'other name' THEN 'bear a name that is not their student''s, as a group''s do'
            WHEN 'other title' THEN 'may be of someone whose longer user name holds their student''s'
            WHEN 'mapped before' THEN 'came from someone whose earlier work a map gave to others'
            ELSE 'came from several accounts that match one student'
        END || '; say whose they are with submit --map, or dismiss this'
FROM gradebook_hand_in CROSS JOIN gradebook_program_attempt USING (program)
WHERE student_doubt IS NOT NULL GROUP BY exercise, student_doubt
UNION ALL
SELECT 'doubtful time',
    printf('%d program(s) for %Q, such as %Q, are late ', count(*), exercise, min(file_name))
        || CASE time_doubt
            WHEN 'no time' THEN 'because they were given no time, and so count from when they were submitted here'
            ELSE 'by --at, but Canvas does not mark them late'
        END || '; submit them again with the right --at or with --map, or dismiss this'
FROM gradebook_hand_in CROSS JOIN gradebook_program_earning USING (program)
WHERE time_doubt IS NOT NULL AND late GROUP BY exercise, time_doubt
UNION ALL
SELECT CASE WHEN max(program) THEN 'no program' ELSE 'passed over' END,
    printf('%Q handed in %Q%s for %Q, which is no program that can be judged; ', student, min(file_name),
        CASE WHEN count(*) > 1 THEN printf(' and %d more', count(*) - 1) END, exercise)
        || 'submit a whole program for them, or give an override, or dismiss this'
FROM gradebook_unjudged_file GROUP BY student, exercise
UNION ALL
SELECT 'marked late',
    printf('program %d, %Q, counts as on time; submit that file alone with its --at, ', program, file_name)
        || 'or give its time with --map, or dismiss this'
FROM gradebook_program_earning AS t
WHERE @is_marked_late(t) AND assignment IN (SELECT assignment FROM gradebook_terms WHERE due IS NOT NULL)
UNION ALL
SELECT 'marked late',
    printf('Canvas marks %d program(s) for %Q as late, such as %Q, but here they have no deadline; ',
        count(*), exercise, min(file_name)) || 'give their assignment its due_at, or dismiss this'
FROM gradebook_program_earning AS t
WHERE @is_marked_late(t) AND NOT EXISTS (SELECT 1 FROM gradebook_terms WHERE assignment = t.assignment AND due IS NOT NULL)
GROUP BY exercise
UNION ALL
SELECT 'marked late',
    printf('%d program(s) for %Q, such as %Q, count as on time, but are late by Moodle''s worksheet; ',
        count(*), exercise, min(file_name))
        || 'submit --dry-run --map FILE writes a map with its times, so submit with that, or dismiss this'
FROM gradebook_late_in_worksheet GROUP BY exercise
UNION ALL
SELECT CASE WHEN ifnull(submitted_at, '') = '' THEN 'missing time' ELSE 'unreadable time' END,
    printf('%d program(s) for %Q, from number %d (at %Q) on, are never late; ',
        count(*), exercise, min(program), submitted_at)
        || 'give their times with submit --map, or withdraw them and insert them again, as at 2026-03-09 23:59'
FROM gradebook_program_attempt AS p
WHERE instant IS NULL AND EXISTS (
    SELECT 1 FROM gradebook_class_deadline WHERE assignment = p.assignment AND due_at IS NOT NULL)
GROUP BY exercise, ifnull(submitted_at, '') = ''
UNION ALL
SELECT 'barely late',
    printf('%d program(s) of %Q, from number %d on, missed the deadline of %Q by under a minute; ',
        count(*), student, min(program), assignment)
        || @barely_late_remedy()
FROM gradebook_program_earning AS t WHERE @is_barely_late(t)
GROUP BY student, assignment
UNION ALL
SELECT 'several programs',
    printf('%Q handed in both %Q and %Q for %Q, in program %d, and they would earn different points; ',
        student, entry, rival, exercise, program)
        || 'the first counts. submit --dry-run --map FILE lists them; give the one that was not meant ''ignore'', or dismiss this'
FROM gradebook_program_story CROSS JOIN gradebook_program_attempt AS t USING (program)
WHERE rival IS NOT NULL AND verdict IS NOT NULL
    AND program IN (SELECT program FROM gradebook_program_score)
    AND NOT EXISTS (SELECT 1 FROM gradebook_own_grade WHERE student = t.student AND assignment IS t.assignment)
UNION ALL
-- Of two programs that came at one time, which is the last is chance.
SELECT 'several programs',
    printf('%Q handed in programs %d and %d for %Q at one time, and only the last counts; ',
        last.student, min(other.program), last.program, last.exercise)
        || 'withdraw the one that was not meant, as submit --map does with ''ignore'''
FROM gradebook_program_score AS last
CROSS JOIN gradebook_program_attempt AS counted ON counted.program = last.program
CROSS JOIN gradebook_program_earning AS other
    ON other.student = last.student AND other.exercise = last.exercise
WHERE other.instant = counted.instant AND other.file_name <> counted.file_name
    AND other.points > last.points
GROUP BY last.program;
