-- Whether the program $1 is the file that `gridpuzzle submit` is taking in.
(length($1.source) = length(:source) AND $1.source = :source
    AND $1.exercise = :exercise AND $1.file_name = :file_name)
