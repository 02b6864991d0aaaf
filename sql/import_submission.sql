-- Imports submissions, one a row or from a form's wide export.

-- Refuses a file in which answers would be left out or could not be placed.
SELECT CASE source
    WHEN 'wide cell' THEN printf('line %d: %Q stands in a column that has no heading', line, answer)
    ELSE printf('line %d: the column %Q may hold answers, ', line, puzzle)
        || 'but so does ''answer''; rename or remove it'
END
FROM main.gradebook_config AS c
CROSS JOIN gradebook_read('submission', :csv, c.encoding, c.date_order)
WHERE source = 'wide cell' AND puzzle = ''
    OR source = 'extra cell'
        AND (puzzle LIKE 'answer%'
            OR lower(puzzle) IN (SELECT lower(puzzle) FROM main.gradebook_active));

-- A heading that differs from one puzzle's id only in case and spacing means that puzzle. Any other
-- is kept as an unknown puzzle, but for the few that forms add and that cannot hold an answer.
INSERT INTO main.gradebook_submission (student, puzzle, answer, submitted_at, written_at, occurrence)
WITH
    known (squeezed, id) AS (
        SELECT lower(replace(puzzle, ' ', '')), CASE WHEN min(puzzle) = max(puzzle) THEN puzzle END
        FROM main.gradebook_active GROUP BY 1),
    given AS (
        SELECT row_number() OVER () AS position, r.student, ifnull(known.id, r.puzzle) AS puzzle,
            r.answer, nullif(r.submitted_at, '') AS submitted_at, r.written_at
        FROM main.gradebook_config AS c
        CROSS JOIN gradebook_read('submission', :csv, c.encoding, c.date_order) AS r
        LEFT JOIN known
            ON r.source = 'wide cell' AND known.squeezed = lower(replace(r.puzzle, ' ', ''))
        WHERE r.source = 'row' OR r.source = 'wide cell' AND (
            known.squeezed IS NOT NULL
            OR lower(replace(replace(r.puzzle, ' ', ''), '_', '')) NOT IN (
                'name', 'fullname', 'studentname', 'firstname', 'lastname', 'username', 'email',
                'e-mail', 'emailaddress', 'score', 'totalscore', 'starttime',
                '이름', '성명', '이메일', '이메일주소', '사용자이름', '점수')))
SELECT student, puzzle, answer, submitted_at, written_at,
    row_number() OVER (PARTITION BY written_at, student, puzzle, answer ORDER BY position)
FROM given WHERE true ORDER BY position
ON CONFLICT DO NOTHING;

SELECT changes();
