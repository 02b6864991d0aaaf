-- gradebook_attention, in parts. A row is something that may move a grade, and what to do about it. It
-- goes away when that is done, or when it is dismissed.

CREATE VIEW main.gradebook_attention_to_students (problem, detail) AS
SELECT 'unknown student',
    printf('%Q is not on the roster, and has %s; ', student, what)
        || 'add the student or an alias for the id, or ' || remedy
FROM (
    SELECT student, printf('%d submission(s)', count) AS what, 'withdraw them' AS remedy FROM (
        SELECT id AS student, (SELECT count(*) FROM gradebook_attempt WHERE student IS who.id) AS count
        FROM (SELECT id FROM gradebook_student_spelling EXCEPT SELECT id FROM gradebook_student) AS who)
    WHERE count > 0
    UNION ALL
    SELECT student, printf('their own puzzle %Q', puzzle), 'delete it'
    FROM gradebook_active WHERE student <> ''
    UNION ALL
    SELECT student, printf('an extension for %Q', assignment), 'delete it' FROM gradebook_own_deadline
    UNION ALL
    SELECT student, printf('an override for %Q', assignment), 'delete it' FROM gradebook_own_grade
    UNION ALL
    SELECT student, printf('an excuse for %Q', assignment), 'delete it' FROM gradebook_own_excuse
) AS t
WHERE NOT EXISTS (SELECT 1 FROM gradebook_student WHERE id = t.student)
UNION ALL
SELECT 'similar ids',
    printf('%Q and %Q are both on the roster; delete one, ', min(id), max(id))
        || 'or if they are two people, give each id itself as an alias'
FROM gradebook_student AS s WHERE @fold(id) IS NOT NULL
GROUP BY @fold(id)
HAVING count(*) > 1 AND NOT max(EXISTS (
    SELECT 1 FROM gradebook_alias WHERE what = 'student' AND alias = s.id AND id = s.id))
UNION ALL
SELECT 'not in last roster',
    printf('%Q was not in the last roster; delete the student and withdraw their work, ', student)
        || 'or to keep them, dismiss this'
FROM gradebook_absence WHERE student IN (SELECT id FROM gradebook_student)
UNION ALL
SELECT 'unknown role',
    printf('%d on the roster, such as %Q, have the role %Q; ', count(*), min(student), role)
        || 'if they are no students, delete them, and otherwise dismiss this'
FROM gradebook_unknown_role WHERE student IN (SELECT id FROM gradebook_student) GROUP BY role
UNION ALL
SELECT 'two students',
    printf('%d submission(s) of %Q, from number %d on, are signed %Q, which is %Q; ',
        count(*), own, min(s.id), signed, other) || 'withdraw them and insert them for that student, or dismiss this'
FROM (
    SELECT written, own, signed, ifnull(
        (SELECT id FROM gradebook_student WHERE id = @student_meant(signed)),
        (SELECT CASE WHEN NOT max(id = own) THEN min(id) END FROM gradebook_student
         WHERE @fold_name(name) = @fold_name(signed))) AS other
    FROM (
        SELECT written, who.id AS own, signed FROM (SELECT DISTINCT student, signed FROM gradebook_signature)
        CROSS JOIN gradebook_student_spelling AS who ON who.written = student
        WHERE +who.id IN (SELECT id FROM gradebook_student))) AS t
CROSS JOIN gradebook_submission AS s ON s.student = t.written
WHERE other <> own AND s.id NOT IN (SELECT submission FROM gradebook_withdrawal) AND EXISTS (
    SELECT 1 FROM gradebook_signature WHERE (student, signed, written_at) = (t.written, t.signed, s.written_at))
GROUP BY own, signed
UNION ALL
-- Another export of the same form may write the time in another zone, and 8.0 as 8.
SELECT 'withdrawn work is back',
    printf('submission %d, of %Q, looks like a second copy of the withdrawn %d; withdraw it too',
        copy.submission, copy.student, min(withdrawn.submission))
FROM gradebook_withdrawal AS w
CROSS JOIN gradebook_match AS withdrawn ON withdrawn.submission = w.submission
CROSS JOIN gradebook_match AS copy ON copy.student = withdrawn.student AND copy.puzzle = withdrawn.puzzle
CROSS JOIN gradebook_origin AS origin ON origin.submission = copy.submission
WHERE w.submission NOT IN (SELECT submission FROM gradebook_withdrawal_cause)
    AND origin.upload > ifnull((SELECT upload FROM gradebook_origin WHERE submission = w.submission), 0)
    AND copy.submission NOT IN (SELECT submission FROM gradebook_withdrawal)
    AND @same_answer(copy.answer, withdrawn.answer)
    AND abs(@instant(copy.submitted_at) - @instant(withdrawn.submitted_at)) * 86400 < 60
GROUP BY copy.submission;

CREATE VIEW main.gradebook_attention_to_puzzles (problem, detail) AS
SELECT 'unknown puzzle',
    printf('%Q is no puzzle of its senders, and has %d submission(s); ', puzzle, count(*))
        || 'add the puzzle or an alias for it, or give the column the alias ''ignore'''
FROM gradebook_attempt AS t
WHERE submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL) AND owner IS NULL
    AND (+student IN (SELECT id FROM gradebook_student)
        OR NOT EXISTS (SELECT 1 FROM gradebook_active WHERE puzzle = t.puzzle))
GROUP BY +puzzle
UNION ALL
SELECT 'two columns',
    printf('%Q and %Q, in one file, both answer %Q; ', one.written, other.written, one.id)
        || 'give one of them another puzzle as its alias, or the column alias ''ignore'''
FROM gradebook_puzzle_spelling AS one
CROSS JOIN gradebook_puzzle_spelling AS other ON other.id = one.id AND other.written > one.written
WHERE one.folded IS NOT other.folded AND EXISTS (
    SELECT 1 FROM gradebook_submission AS a
    CROSS JOIN gradebook_submission AS b ON b.student = a.student AND b.puzzle = other.written
    WHERE a.puzzle = one.written AND b.written_at = a.written_at
        AND (SELECT upload FROM gradebook_origin WHERE submission = a.id)
            IS (SELECT upload FROM gradebook_origin WHERE submission = b.id)
        AND NOT EXISTS (SELECT 1 FROM gradebook_withdrawal WHERE submission IN (a.id, b.id)))
UNION ALL
-- Some systems number each quiz's questions from 1. A later export of the same quiz repeats its rows.
SELECT 'two quizzes',
    printf('upload %d repeats no row of upload %d, but has its heading %Q; ', u.id, first, min(heading))
        || 'undo it and change its headings, or if it is the same quiz, set the upload''s checked to 1'
FROM (
    SELECT s.puzzle AS heading, o.upload, min(o.upload) OVER (PARTITION BY s.puzzle) AS first
    FROM gradebook_puzzle_spelling AS what
    CROSS JOIN gradebook_submission AS s ON s.puzzle = what.written
    CROSS JOIN gradebook_origin AS o ON o.submission = s.id
    WHERE (what.written LIKE 'question % response' OR what.written GLOB '* [0-9]*'
                AND rtrim(what.written, ' 0123456789') NOT GLOB '* *' AND what.folded <> @fold(what.id))
        AND s.id NOT IN (SELECT submission FROM gradebook_withdrawal)
    GROUP BY s.puzzle, o.upload)
JOIN gradebook_upload AS u ON u.id = upload
WHERE upload > first AND u.system IS NOT NULL AND u.repeated + u.superseded = 0 AND NOT u.checked
GROUP BY u.id
UNION ALL
-- Assignments are optional, so an unknown one matters only once there are some.
SELECT 'unknown assignment',
    printf('%Q is named by %s, but has no deadline or policy; add it, or correct the name',
        assignment, what)
FROM (
    SELECT assignment, 'a puzzle' AS what FROM gradebook_active
    WHERE assignment IS NOT NULL AND EXISTS (SELECT 1 FROM gradebook_assignment)
    UNION
    SELECT assignment, 'an exercise' FROM gradebook_exercise_in_use
    WHERE assignment IS NOT NULL AND EXISTS (SELECT 1 FROM gradebook_assignment)
    UNION
    SELECT assignment, 'an extension' FROM gradebook_extension
    UNION
    SELECT assignment, 'a rule' FROM gradebook_rule)
WHERE assignment NOT IN (SELECT id FROM gradebook_assignment)
UNION ALL
SELECT 'unknown assignment',
    printf('%Q is named by the %s of %Q, but has no grades; correct the name', assignment, what, student)
FROM (
    SELECT student, assignment, 'override' AS what FROM gradebook_own_grade
    UNION ALL SELECT student, assignment, 'excuse' FROM gradebook_own_excuse) AS o
WHERE NOT EXISTS (SELECT 1 FROM gradebook_common_total WHERE assignment IS o.assignment)
UNION ALL
SELECT 'broken puzzle',
    printf('%Q%s: %s; correct it, or make it void', puzzle,
        CASE WHEN student <> '' THEN printf(' of student %Q', student) END, error)
FROM gradebook_active WHERE error IS NOT NULL AND NOT void
UNION ALL
-- Students are compared by how many they have, since each may have a puzzle with an id of its own.
SELECT 'missing personal puzzle',
    printf('%Q has %d personal puzzle(s)%s, and others have %d; ', student, own,
        CASE WHEN assignment IS NOT NULL THEN printf(' in %Q', assignment) END, most)
        || 'add what is missing, or a void puzzle in its place'
FROM (
    SELECT student, assignment, sum(is_own) AS own, max(on_roster) AS on_roster,
        max(sum(is_own)) OVER (PARTITION BY assignment) AS most
    FROM (
        SELECT student, assignment, 1 AS is_own, 0 AS on_roster FROM gradebook_active AS a
        WHERE student <> ''
            AND NOT EXISTS (SELECT 1 FROM gradebook_active WHERE puzzle = a.puzzle AND student = '')
        UNION ALL
        SELECT s.id, t.assignment, 0, 1
        FROM (SELECT DISTINCT assignment FROM gradebook_active WHERE student <> '') AS t
        CROSS JOIN gradebook_student AS s)
    GROUP BY student, assignment)
WHERE on_roster AND own < most
UNION ALL
SELECT 'unread column',
    printf('%Q, in a file of %ss, was not read; ', heading, what)
        || 'give it a field as its alias and import the file again, or give it the alias ''ignore'''
FROM gradebook_unread_column AS u
WHERE CASE what
        WHEN 'puzzle' THEN id IN (SELECT id FROM gradebook_puzzle)
        WHEN 'exercise' THEN id IN (SELECT id FROM gradebook_exercise)
        WHEN 'assignment' THEN id IN (SELECT id FROM gradebook_assignment)
        ELSE true
    END
    AND NOT EXISTS (
        SELECT 1 FROM gradebook_alias
        WHERE what = 'column' AND @fold(alias) = @fold(u.heading) AND lower(id) = 'ignore')
GROUP BY what, heading;

-- A row is a submission whose time is no instant, or lies close to some deadline. This spares the
-- check for barely late work from judging all the others.
CREATE VIEW main.gradebook_doubtful_time (submission) AS
SELECT submission FROM gradebook_instant WHERE instant IS NULL OR CAST(instant * 1440 AS INTEGER) IN (
    SELECT CAST(instant * 1440 AS INTEGER) + later
    FROM gradebook_deadline, (SELECT 0 AS later UNION ALL SELECT 1) WHERE instant IS NOT NULL);

CREATE VIEW main.gradebook_attention_to_times (problem, detail) AS
SELECT CASE WHEN written = '' THEN 'missing time' ELSE 'unreadable time' END,
    CASE WHEN written = ''
        THEN printf('%d submission(s) from number %d on have no time, and are never late; ',
            count(*), min(submission))
            || 'import the file again with its times, or give their assignment no deadline'
        ELSE printf('%Q, in %d submission(s) from number %d on, is never late; ',
            written, count(*), min(submission))
            || CASE WHEN written GLOB '*[^A-Z][ABCI]ST'
                THEN 'that zone has several meanings, so set time_zone or write its offset, '
                ELSE 'correct it in the file, '
            END || 'and import the file again'
    END
FROM (
    SELECT submission, ifnull(submitted_at, '') AS written FROM gradebook_attempt AS t
    WHERE submission IN (SELECT submission FROM gradebook_instant WHERE instant IS NULL) AND (written <> '' OR NOT EXISTS (
        SELECT 1 FROM gradebook_class_deadline AS d WHERE d.assignment = t.assignment AND due_at IS NULL)))
GROUP BY written
UNION ALL
SELECT 'unreadable deadline',
    printf('%Q, for %Q%s, makes nobody late; write it as YYYY-MM-DD HH:MM', due_at, assignment,
        CASE WHEN student <> '' THEN printf(' and student %Q', student) END)
FROM gradebook_deadline WHERE due_at IS NOT NULL AND instant IS NULL
UNION ALL
SELECT 'other date order',
    printf('upload %d, of %ss, was read as %s; ', u.id, u.what, u.date_order)
        || 'import the file again, or if that was right, set the upload''s checked to 1'
FROM gradebook_upload AS u, gradebook_config AS c
WHERE u.date_order <> c.date_order AND NOT u.checked
    AND NOT EXISTS (SELECT 1 FROM gradebook_upload AS later
        WHERE later.what = u.what AND later.id > u.id AND later.date_order = c.date_order)
    AND (u.what <> 'submission' OR u.id IN (SELECT upload FROM gradebook_origin
        WHERE submission NOT IN (SELECT submission FROM gradebook_withdrawal)))
UNION ALL
SELECT 'barely late',
    printf('%d submission(s) of %Q, from number %d on, missed the deadline of %Q by under a minute; ',
        count(*), student, min(submission), assignment)
        || @barely_late_remedy()
FROM gradebook_lateness AS t WHERE submission IN gradebook_doubtful_time AND @is_barely_late(t)
GROUP BY +student, assignment
UNION ALL
SELECT 'deadlines in UTC',
    printf('deadlines are taken as UTC, but submission %d was sent at %s; ', submission, time)
        || 'set time_zone, to ''UTC'' if that is right'
FROM (
    SELECT * FROM (
        SELECT id AS submission, submitted_at AS time FROM gradebook_submission
        UNION ALL SELECT submission, submitted_at FROM gradebook_reread_time)
    WHERE substr(time, -6) GLOB '[-+][0-9][0-9]:[0-9][0-9]' AND substr(time, -5) <> '00:00'
        AND submission NOT IN (SELECT submission FROM gradebook_withdrawal)
    LIMIT EXISTS (SELECT 1 FROM gradebook_deadline WHERE instant IS NOT NULL AND @has_no_zone(due_at)))
UNION ALL
SELECT 'no summer time', printf('the zone %Q has none; name a city, such as America/New_York, or dismiss this', value)
FROM gradebook_setting WHERE key = 'time_zone' AND upper(value) IN ('EST', 'MST')
UNION ALL
SELECT 'time zone not loaded',
    printf('%Q is not in use yet; call gradebook_grade()', value)
FROM gradebook_setting
WHERE key = 'time_zone' AND value IS NOT NULL AND value NOT IN (SELECT name FROM gradebook_zone);

-- Work that is still to be done, which no dismissal hides.
CREATE VIEW main.gradebook_attention_to_upkeep (problem, detail) AS
SELECT 'ungraded programs', printf('%d program(s) for %Q wait for gridpuzzle grade', count(*), exercise)
FROM gradebook_program_attempt WHERE setup IS NOT NULL AND verdict IS NULL GROUP BY exercise
UNION ALL
SELECT 'judge error',
    printf('%d program(s) for %Q, from number %d on, could not be judged: %s; ',
        count(*), exercise, min(program), hint) || 'see to that, and run gridpuzzle grade'
FROM gradebook_program_attempt WHERE verdict = 'judge_error' AND language IS NOT NULL
GROUP BY exercise, hint
UNION ALL
SELECT 'untracked rows',
    printf('%d row(s) were written with triggers off, and may not count; ', count)
        || 'call gradebook_init() and then gradebook_grade()'
FROM (SELECT (SELECT count(*) FROM gradebook_untracked_submission)
    + (SELECT count(*) FROM gradebook_untracked_puzzle)
    + (SELECT count(*) FROM gradebook_untracked_name) + (SELECT count(*) FROM gradebook_new_zone) AS count)
WHERE count > 0
UNION ALL
SELECT 'unfinished upgrade', 'the setting time_zone has no row; call gradebook_init() alone in a SELECT'
WHERE NOT EXISTS (SELECT 1 FROM gradebook_setting WHERE key = 'time_zone')
UNION ALL
SELECT 'ungraded work',
    printf('%d submission(s) and %d puzzle(s) wait for gradebook_grade()', submissions, puzzles)
FROM (SELECT
    (SELECT count(*) FROM gradebook_attempt WHERE +owner IS NOT NULL
        AND submission IN (SELECT submission FROM gradebook_verdict WHERE version IS NULL)
    ) AS submissions,
    (SELECT count(*) FROM gradebook_active WHERE grader IS NULL)
        + (SELECT count(*) FROM gradebook_outdated) AS puzzles)
WHERE submissions + puzzles > 0;

CREATE VIEW main.gradebook_attention (problem, detail) AS
SELECT * FROM (
    SELECT * FROM gradebook_attention_to_students
    UNION ALL SELECT * FROM gradebook_attention_to_overrides
    UNION ALL SELECT * FROM gradebook_attention_to_times
    UNION ALL SELECT * FROM gradebook_attention_to_puzzles
    UNION ALL SELECT * FROM gradebook_attention_to_programs) AS t
WHERE NOT EXISTS (SELECT 1 FROM gradebook_dismissal WHERE problem = t.problem AND detail = t.detail)
UNION ALL SELECT * FROM gradebook_attention_to_upkeep;
