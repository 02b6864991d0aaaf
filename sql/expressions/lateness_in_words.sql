-- For a student: how late the work $1 is, and what that costs. NULL if it is on time.
CASE WHEN $1.late THEN
    'It came ' || CASE
        WHEN $1.ms_late < 60000 THEN 'under a minute'
        WHEN $1.ms_late < 3600000 THEN printf('%d min %d s', $1.ms_late / 60000, $1.ms_late / 1000 % 60)
        WHEN $1.ms_late < 3 * 86400000 THEN printf('%d h %d min', $1.ms_late / 3600000, $1.ms_late / 60000 % 60)
        ELSE printf('%d days %d h', $1.ms_late / 86400000, $1.ms_late / 3600000 % 24)
    END || ' after the deadline' || CASE
        WHEN $1.late_penalty IS NULL THEN ', so it earns nothing.'
        ELSE printf('. That is late day %d, so it keeps %.6g%% of its points.',
            @days_begun($1.ms_late), 100 * $1.share)
    END
END
