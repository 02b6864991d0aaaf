-- Whether two answers differ only as an export or a typist may make them: 8 and 8.0, or RF and r f.
@same_answer(one, other) =
(@fold($one) IS @fold($other) OR nullif($one + 0, 0) = $other + 0)
