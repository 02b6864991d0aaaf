-- A stored time and its moment, as a page shows them: 2026-03-09 21:45, in the course's zone. A bare date
-- stays as it is, and so does what cannot be read.
@shown_time(time, instant) =
CASE WHEN $instant IS NULL OR length($time) = 10 THEN nullif($time, '')
    ELSE strftime(CASE strftime('%S', $instant) WHEN '00' THEN '%Y-%m-%d %H:%M' ELSE '%Y-%m-%d %H:%M:%S' END,
        $instant, @offset_at($instant))
END
