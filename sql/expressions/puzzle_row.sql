-- The rowid in gradebook_puzzle of $key.puzzle for $key.student, who is '' for everyone's. If two
-- spellings of one student both have the puzzle, the exact one counts.
@puzzle_row(key) =
CASE WHEN $key.student = ''
    THEN (SELECT rowid FROM gradebook_puzzle WHERE id = $key.puzzle AND ifnull(student, '') = '')
    ELSE (SELECT own.rowid FROM gradebook_student_spelling AS who
          CROSS JOIN gradebook_puzzle AS own ON own.student = who.written AND own.id = $key.puzzle
          WHERE who.id = $key.student AND who.written <> ''
          ORDER BY who.written <> who.id, who.written LIMIT 1)
END
