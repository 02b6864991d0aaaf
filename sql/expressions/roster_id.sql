-- The id of a roster's row. One that is only a user name or an address may be a known student's.
@roster_id(row) =
CASE WHEN $row.has_own_id OR $row.student IN (SELECT id FROM main.gradebook_student) THEN $row.student
    ELSE ifnull((
        SELECT min(id) FROM main.gradebook_alias INDEXED BY gradebook_alias_folded
        WHERE what = 'student' AND @fold(alias) = @fold($row.student)
            AND id IN (SELECT id FROM main.gradebook_student)), $row.student)
END
