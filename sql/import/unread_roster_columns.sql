-- Notes the columns of a roster that look like names or ids and were not read, for gradebook_attention.
-- Such a column differs from student to student. Its heading gives it away; or its cells do, if the roster
-- has no other names or ids. A known system's export has none.
DELETE FROM main.gradebook_unread_column WHERE what = 'student' AND NOT :is_typed;

WITH word (word) AS (
    VALUES ('name'), ('nom'), ('apellid'), ('naam'), ('名'), ('이름'),
        (' id '), (' no '), (' nr '), ('num'), ('núm'), ('matr'), ('번호'), ('番号')),
unread AS (
    SELECT heading, min(id) AS id,
        ' ' || replace(replace(replace(lower(heading), '_', ' '), '-', ' '), '.', ' ') || ' ' AS words,
        min(cell GLOB '*[0-9][0-9][0-9]*' AND cell NOT GLOB '*[ :/]*') AS holds_ids,
        min(cell NOT GLOB '*[0-9@]*') AS holds_names
    FROM main.gradebook_unread(:file)
    WHERE (SELECT system FROM main.gradebook_upload WHERE id = :upload) IS NULL
    GROUP BY heading HAVING 2 * count(DISTINCT cell) > count(*)),
roster AS (SELECT max(has_own_id) AS has_ids, max(name) <> '' AS has_names FROM main.gradebook_read(:file))
INSERT INTO main.gradebook_unread_column (what, id, heading)
SELECT 'student', id, heading FROM unread, roster
WHERE NOT (words LIKE '%section%' OR words LIKE '%group%' OR words LIKE '%team%' OR words LIKE '%course%'
        OR words LIKE '%phone%')
    AND (EXISTS (SELECT 1 FROM word WHERE instr(words, word))
        OR holds_ids AND NOT has_ids OR holds_names AND has_names IS NOT true);
