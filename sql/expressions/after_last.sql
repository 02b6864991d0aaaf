-- What follows the last character $mark in $text, or all of it.
@after_last(text, mark) =
substr($text, length(rtrim($text, replace($text, $mark, ''))) + 1)
