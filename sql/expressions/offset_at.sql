-- The course's offset from UTC at the moment $instant. An offset's `since` is the later of the two
-- clock times at which it starts: by itself, and by the offset before it.
@offset_at(instant) =
ifnull((
    SELECT z.utc_offset FROM gradebook_zone AS z
    WHERE z.name = (SELECT name FROM gradebook_zone_in_use) AND z.since <= date($instant, '+2 days')
        AND (z.since = '' OR $instant >= julianday(z.since || z.utc_offset) OR $instant >= julianday(z.since || (
            SELECT utc_offset FROM gradebook_zone WHERE name = z.name AND since < z.since ORDER BY since DESC LIMIT 1)))
    ORDER BY z.since DESC LIMIT 1), (SELECT zone FROM gradebook_config))
