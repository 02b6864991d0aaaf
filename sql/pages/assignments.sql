-- A row is an assignment on a student's page, with their grade and the terms that hold for them.
SELECT assignment, ifnull(assignment, 'Tasks') AS title, points, possible, override, override_reason,
    CASE WHEN is_excused THEN 'You are excused from this assignment.' END AS excuse,
    CASE WHEN length(due_at) = 10 THEN 'the end of ' || due_at ELSE @shown_time(due_at) END AS due,
    CASE WHEN is_extended THEN ', by your extension' ELSE '' END AS extension,
    ifnull((SELECT name FROM main.gradebook_zone_in_use), 'UTC' || replace(zone, '+00:00', '')) AS zone,
    CASE WHEN due_at IS NOT NULL THEN nullif(grace_minutes, 0) END AS grace_minutes,
    CASE WHEN due_at IS NOT NULL THEN 100 * late_penalty END AS penalty_percent,
    CASE WHEN due_at IS NOT NULL AND late_penalty IS NULL THEN 'Late work earns nothing.' END
        AS no_late_work,
    CASE policy WHEN 'last' THEN 'Your last attempt at each task counts, unless it is too late to earn anything.'
        ELSE 'Your best attempt at each task counts.'
    END AS policy,
    CASE accepts
        WHEN 'solution' THEN 'Send a solution for each, written as the rules say, or -1 if there is none. '
            || 'Any other number earns nothing.'
        ELSE 'Send the answer to each as one number with no words, or a solution, written as the rules say.'
    END AS accepts,
    100 * suboptimal_credit AS suboptimal_percent
FROM (
    SELECT s.assignment, s.points, s.possible, o.points AS override, o.reason AS override_reason,
        e.is_excused,
        a.policy, r.grace_minutes, r.late_penalty, r.accepts, own.instant > class.instant AS is_extended,
        CASE WHEN own.instant > class.instant THEN own.due_at
            WHEN class.instant IS NOT NULL THEN class.due_at
        END AS due_at
    FROM main.gradebook_scores AS s
    LEFT JOIN main.gradebook_assignment AS a ON a.id = s.assignment
    LEFT JOIN main.gradebook_rule AS r ON r.assignment = s.assignment
    LEFT JOIN main.gradebook_class_deadline AS class ON class.assignment = s.assignment
    LEFT JOIN (
        SELECT assignment, due_at, max(instant) AS instant FROM main.gradebook_own_deadline
        WHERE student = :student GROUP BY assignment
    ) AS own ON own.assignment = s.assignment
    LEFT JOIN (
        SELECT DISTINCT assignment, true AS is_excused FROM main.gradebook_own_excuse WHERE student = :student
    ) AS e ON e.assignment IS s.assignment
    LEFT JOIN (SELECT * FROM main.gradebook_own_grade WHERE student = :student) AS o
        ON o.assignment IS s.assignment AND e.is_excused IS NULL
    WHERE s.student = :student AND (:is_whole_course OR s.assignment IS :assignment)
), main.gradebook_config
ORDER BY (SELECT rowid FROM main.gradebook_assignment WHERE id = assignment), assignment;
