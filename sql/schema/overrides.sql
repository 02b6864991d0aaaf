-- When each override was set, and the part of gradebook_attention that is about overrides.

-- A procedure, as in spellings.sql: notes that an override is set now.
CREATE VIEW main.gradebook_note_override (student, assignment) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER main.gradebook_noting_override INSTEAD OF INSERT ON gradebook_note_override
BEGIN
    INSERT INTO gradebook_note_student VALUES (new.student);
    DELETE FROM gradebook_override_moment WHERE (student, assignment) = (new.student, ifnull(new.assignment, ''));
    INSERT INTO gradebook_override_moment VALUES (new.student, ifnull(new.assignment, ''),
        (SELECT ifnull(max(id), 0) FROM gradebook_submission), (SELECT ifnull(max(id), 0) FROM gradebook_program));
END;

CREATE TRIGGER main.gradebook_override_added AFTER INSERT ON gradebook_override
BEGIN
    INSERT INTO gradebook_note_override VALUES (new.student, new.assignment);
END;

CREATE TRIGGER main.gradebook_override_changed AFTER UPDATE ON gradebook_override
WHEN (new.student, new.assignment, new.points) IS NOT (old.student, old.assignment, old.points)
BEGIN
    INSERT INTO gradebook_note_override VALUES (new.student, new.assignment);
END;

CREATE VIEW main.gradebook_attention_to_overrides (problem, detail) AS
SELECT 'two overrides',
    printf('%Q has %d overrides for %Q, and the newest counts; delete the others',
        student, overrides, assignment)
FROM gradebook_own_grade WHERE overrides > 1
UNION ALL
-- Bonus points are usual. A percentage, or a lost decimal point, is far more.
SELECT 'override too high',
    printf('%Q has an override of %.10g for %Q, which is worth %.10g; correct it, or dismiss this',
        student, points, assignment, possible)
FROM (
    SELECT o.*, common.possible + (
        SELECT total(possible) FROM gradebook_personal_total WHERE student = o.student AND assignment IS o.assignment
    ) AS possible
    FROM gradebook_own_grade AS o CROSS JOIN gradebook_common_total AS common ON common.assignment IS o.assignment)
WHERE possible > 0 AND points > 1.5 * possible
UNION ALL
SELECT 'override hides work',
    printf('%Q has an override of %.10g for %Q, but with work that came after it would earn %.10g; ',
        o.student, o.points, o.assignment, sum(task.points)) || 'change or delete it, or dismiss this'
FROM (
    -- This is gradebook_task_score, for only those students.
    SELECT student, assignment, points, submission, 0 AS program, max(standing) FROM gradebook_counted
    WHERE student IN (SELECT student FROM gradebook_own_grade) GROUP BY student, puzzle
    UNION ALL
    SELECT student, assignment, points, 0, program, standing FROM gradebook_program_score
    WHERE EXISTS (SELECT 1 FROM gradebook_override)) AS task
JOIN gradebook_own_grade AS o ON o.student = task.student AND o.assignment IS task.assignment
CROSS JOIN gradebook_override AS written ON written.rowid = o.newest
CROSS JOIN gradebook_override_moment AS moment
    ON moment.student = written.student AND moment.assignment = ifnull(o.assignment, '')
GROUP BY o.student, o.assignment
HAVING sum(task.points) > o.points + 1e-9
    AND max(task.points > 0 AND (task.submission > moment.submission OR task.program > moment.program));
