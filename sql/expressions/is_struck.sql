-- Whether the withdrawal with the reason $1 is an instructor's, and not an import's or an undo's.
(ifnull($1, '') NOT GLOB @superseded_reason('*') AND ifnull($1, '') NOT GLOB @undone_reason('*'))
