-- A row is an assignment on a student's feedback, with their grade.
SELECT s.assignment, s.assignment IS NULL AS has_no_name, s.points, s.possible, e.is_excused,
    @main.is_open(s.assignment, :student) AS is_open,
    o.points AS override, @main.comment_on(o.newest) AS comment,
    CASE WHEN :reveals AND :is_whole_course THEN @main.is_held_back(s.assignment) END AS is_held_back,
    -- The rule of @waiting_grades, for one student: that table reads the whole class, which would make a report
    -- quadratic. Each + keeps SQLite to the index by student.
    o.student IS NULL AND (EXISTS (
        SELECT 1 FROM main.gradebook_attempt AS t
        WHERE student = :student AND +assignment IS s.assignment AND +owner IS NOT NULL AND (version IS NULL OR @main.is_outdated(t))
    ) OR EXISTS (
        SELECT 1 FROM main.gradebook_program_attempt AS t
        WHERE student = :student AND +assignment IS s.assignment AND @is_unjudged(t) AND NOT @is_no_program(t))) AS is_waiting
FROM main.gradebook_scores AS s
LEFT JOIN (
    SELECT DISTINCT assignment, true AS is_excused FROM main.gradebook_own_excuse WHERE student = :student
) AS e ON e.assignment IS s.assignment
LEFT JOIN (SELECT * FROM main.gradebook_own_grade WHERE student = :student) AS o
    ON o.assignment IS s.assignment AND e.is_excused IS NULL
WHERE s.student = :student AND (:is_whole_course OR s.assignment IS :assignment)
ORDER BY (SELECT rowid FROM main.gradebook_assignment WHERE id = s.assignment), s.assignment;
