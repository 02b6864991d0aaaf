-- The rowid in gradebook_puzzle of $1.puzzle for $1.student, who is '' for everyone's. If two
-- spellings of one student both have the puzzle, the exact one counts.
CASE WHEN $1.student = ''
    THEN (SELECT rowid FROM gradebook_puzzle WHERE id = $1.puzzle AND ifnull(student, '') = '')
    ELSE (SELECT own.rowid FROM gradebook_student_spelling AS who
          CROSS JOIN gradebook_puzzle AS own ON own.student = who.written AND own.id = $1.puzzle
          WHERE who.id = $1.student AND who.written <> ''
          ORDER BY who.written <> who.id, who.written LIMIT 1)
END
