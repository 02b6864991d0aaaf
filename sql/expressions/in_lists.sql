-- The table $rows, of a student, a `section` number and a `list` title, as lists of links within sections. It marks the ends of
-- each, and its rows are in order by `position`.
@in_lists(rows) =
(SELECT *, row_number() OVER (ORDER BY section, list, name, student) AS position,
    lag(1) OVER sections IS NULL AS is_first, lead(1) OVER sections IS NULL AS is_last,
    lag(1) OVER lists IS NULL AS starts_list, lead(1) OVER lists IS NULL AS ends_list, lead(1) OVER lists AS has_next,
    count(*) OVER (PARTITION BY section, list) AS listed
FROM $rows CROSS JOIN @linked(main.gradebook_student) USING (student)
WINDOW sections AS (PARTITION BY section ORDER BY list, name, student), lists AS (PARTITION BY section, list ORDER BY name, student))
