-- Whether the program $1 has the source and the language of the program `p`.
(length($1.source) IS length(p.source) AND $1.source IS p.source
    AND language_of($1.file_name) IS language_of(p.file_name))
