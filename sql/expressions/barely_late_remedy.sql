-- What gradebook_attention advises for work that is barely late.
'give an extension, or set grace_minutes in gradebook_rule, to 0 if it is to stay late'
