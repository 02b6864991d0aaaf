-- For a student: how late the work $work is, and what that costs. NULL if it is on time.
@lateness_in_words(work) =
CASE WHEN $work.late THEN
    'That is ' || CASE
        WHEN $work.ms_late < 60000 THEN 'under a minute'
        WHEN $work.ms_late < 3600000 THEN printf('%d min %d s', $work.ms_late / 60000, $work.ms_late / 1000 % 60)
        WHEN $work.ms_late < 3 * 86400000 THEN printf('%d h %d min', $work.ms_late / 3600000, $work.ms_late / 60000 % 60)
        ELSE printf('%d days %d h', $work.ms_late / 86400000, $work.ms_late / 3600000 % 24)
    END || ' after the deadline' || CASE
        WHEN $work.share = 0 THEN ', so it earns nothing.'
        ELSE printf(', on late day %d, so it keeps %.6g%% of its points.',
            @days_begun($work.ms_late), 100 * $work.share)
    END
END
