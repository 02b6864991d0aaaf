-- What gradebook_attention advises for work that is barely late.
@barely_late_remedy() =
'give an extension, or set grace_minutes in gradebook_rule, to 0 if it is to stay late'
