-- The days that have begun in $1 milliseconds.
(($1 + 86399999) / 86400000)
