-- An id without its case, its spacing, its leading # and its leading zeros. NULL for a blank one.
@fold(id) =
ltrim(ltrim(nullif(replace(replace(replace(replace(lower($id),
    ' ', ''), char(9), ''), char(160), ''), char(12288), ''), ''), '#'), '0')
