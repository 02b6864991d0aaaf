-- Whether anyone could still earn points by handing in work for $assignment now, with extensions, grace and late
-- penalties. With no deadline, they always could.
@can_still_earn(assignment) =
ifnull((SELECT share > 0 FROM @with_share((
    SELECT grace_ms, late_penalty, CAST(86400000 * (@now_for($assignment) - closing) AS INTEGER) + grace_ms AS ms_late
    FROM (
        SELECT @closes_at($assignment, gradebook_own_deadline) AS closing,
            ifnull(CAST(round(60000 * max(grace_minutes)) AS INTEGER), 0) AS grace_ms, max(late_penalty) AS late_penalty
        FROM gradebook_rule WHERE assignment = $assignment)
    WHERE closing IS NOT NULL))), true)
