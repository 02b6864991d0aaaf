-- For a student: how late the work $1 is, and what that costs. NULL if it is on time.
CASE WHEN $1.late THEN
    'It came ' || CASE
        WHEN $1.ms_late < 60000 THEN 'under a minute'
        WHEN $1.ms_late < 3600000 THEN printf('%d min', $1.ms_late / 60000)
        WHEN $1.ms_late < 3 * 86400000 THEN printf('%d h %d min', $1.ms_late / 3600000, $1.ms_late / 60000 % 60)
        ELSE printf('%d days', $1.ms_late / 86400000)
    END || ' after the deadline, ' || CASE
        WHEN $1.late_penalty IS NULL THEN 'so it earns nothing.'
        ELSE printf('which is on day %d, so it keeps %.6g%% of its points.',
            @days_begun($1.ms_late), 100 * $1.share)
    END
END
