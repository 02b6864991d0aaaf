-- The ten known mistakes that fit the most students. A row is one of those students.
SELECT * FROM @main.in_lists((
    SELECT * FROM (
        SELECT *, dense_rank() OVER (ORDER BY likely DESC, possible DESC, description) AS section FROM (
            SELECT *, CASE WHEN is_likely THEN 'Likely' ELSE 'Possible' END AS list,
                sum(is_likely) OVER mistake AS likely, sum(NOT is_likely) OVER mistake AS possible
            FROM @main.suspected(:is_whole_course OR assignment IS :assignment)
            WINDOW mistake AS (PARTITION BY description)))
    WHERE section <= 10))
ORDER BY position;
