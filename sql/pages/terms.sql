-- The one row, if there is such an assignment, is its terms as they hold for a student.
SELECT possible, due_at IS NOT NULL AND NOT is_open AS is_past_due,
    CASE WHEN length(due_at) = 10 THEN due_at END AS due_day,
    CASE WHEN length(due_at) > 10 THEN @main.shown_time(due_at, due) END AS due_time, is_extended,
    CASE WHEN due_at IS NOT NULL THEN nullif(grace_minutes, 0) END AS grace_minutes,
    CASE WHEN due_at IS NOT NULL THEN 100 * late_penalty END AS penalty_percent,
    due_at IS NOT NULL AND late_penalty IS NULL AS takes_no_late_work,
    policy IS 'last' AS takes_last, policy IS NOT 'last' AS takes_best,
    accepts IS 'solution' AS wants_solution, accepts IS NOT 'solution' AS takes_number,
    100 * suboptimal_credit AS suboptimal_percent
FROM (
    SELECT common.possible + (
            SELECT total(possible) FROM main.gradebook_personal_total WHERE student = :student AND assignment IS :assignment
        ) AS possible,
        @main.is_open(:assignment, :student) AS is_open, a.policy, r.grace_minutes, r.late_penalty, r.accepts,
        own.instant > class.instant AS is_extended, max(class.instant, ifnull(own.instant, 0)) AS due,
        CASE WHEN own.instant > class.instant THEN own.due_at WHEN class.instant IS NOT NULL THEN class.due_at END AS due_at
    FROM main.gradebook_common_total AS common, (
        SELECT due_at, max(instant) AS instant FROM main.gradebook_own_deadline WHERE student = :student AND assignment = :assignment
    ) AS own
    LEFT JOIN main.gradebook_assignment AS a ON a.id = :assignment
    LEFT JOIN main.gradebook_rule AS r ON r.assignment = :assignment
    LEFT JOIN main.gradebook_class_deadline AS class ON class.assignment = :assignment
    WHERE common.assignment IS :assignment
    LIMIT 1 OFFSET 0 -- which stops SQLite from copying each of these into every use of it
), main.gradebook_config;
