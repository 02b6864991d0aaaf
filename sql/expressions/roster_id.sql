-- The id of a roster's row. One that is only a user name or an address may be a known student's.
CASE WHEN $1.has_own_id OR $1.student IN (SELECT id FROM main.gradebook_student) THEN $1.student
    ELSE ifnull((
        SELECT min(id) FROM main.gradebook_alias
        WHERE what = 'student' AND @fold(alias) = @fold($1.student)
            AND id IN (SELECT id FROM main.gradebook_student)), $1.student)
END
