-- The days that have begun in $ms milliseconds.
@days_begun(ms) =
(($ms + 86399999) / 86400000)
