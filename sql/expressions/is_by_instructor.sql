-- Whether the withdrawal with the reason $reason is an instructor's, and not an import's or an undo's.
@is_by_instructor(reason) =
(ifnull($reason, '') NOT GLOB @superseded_reason('*') AND ifnull($reason, '') NOT GLOB @undone_reason('*'))
