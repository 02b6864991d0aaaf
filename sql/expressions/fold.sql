-- An id without its case, its spacing, its leading # and its leading zeros. NULL for a blank one.
ltrim(ltrim(nullif(replace(replace(replace(replace(lower($1),
    ' ', ''), char(9), ''), char(160), ''), char(12288), ''), ''), '#'), '0')
