-- The part of gradebook_attention that is about programs.

CREATE VIEW main.gradebook_attention_to_programs (problem, detail) AS
SELECT 'unknown student',
    CASE WHEN student = @unknown_sender(program)
        THEN printf('the path %Q names no student, or several; add an alias for %Q, or withdraw it',
            file_name, student)
        ELSE printf('%Q is not on the roster, and has %d program(s) from number %d on; ',
            student, count(*), min(program))
            || 'add the student or an alias for the id, or withdraw them'
    END
FROM gradebook_program_attempt AS p
WHERE NOT EXISTS (SELECT 1 FROM gradebook_student WHERE id = p.student)
GROUP BY student
UNION ALL
SELECT 'unknown exercise',
    printf('%Q is no exercise, and has %d program(s) from number %d on; add it, or withdraw them',
        exercise, count(*), min(program))
FROM gradebook_program_attempt WHERE setup IS NULL GROUP BY exercise
UNION ALL
SELECT 'judge error',
    printf('program %d, %Q of %Q, is in no known language; ', program, file_name, student)
        || 'withdraw it, and submit any source that it holds'
FROM gradebook_program_attempt WHERE verdict = 'judge_error' AND language IS NULL
UNION ALL
SELECT 'marked late',
    printf('program %d, %Q, counts as on time; submit that file alone with its --at, ', program, file_name)
        || 'or give an extension'
FROM gradebook_program_earning AS t WHERE @is_marked_late(t)
UNION ALL
SELECT CASE WHEN ifnull(submitted_at, '') = '' THEN 'missing time' ELSE 'unreadable time' END,
    printf('%d program(s) for %Q, from number %d (at %Q) on, are never late; ',
        count(*), exercise, min(program), submitted_at)
        || 'withdraw them, and insert them again with times such as 2026-03-09 23:59'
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
-- A folder's files come in at one time, so which of them is the last is chance.
SELECT 'several programs',
    printf('%Q handed in programs %d and %d for %Q at one time, and only the last counts; ',
        last.student, min(other.program), last.program, last.exercise)
        || 'withdraw the one that was not meant'
FROM gradebook_program_score AS last
CROSS JOIN gradebook_program_attempt AS counted ON counted.program = last.program
CROSS JOIN gradebook_program_earning AS other
    ON other.student = last.student AND other.exercise = last.exercise
WHERE other.instant = counted.instant AND other.file_name <> counted.file_name
    AND other.points > last.points
GROUP BY last.program;
