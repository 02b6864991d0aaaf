-- Where the first line of $text ends: the place of its line feed, or just past the text.
@line_end(text) =
instr($text || char(10), char(10))
