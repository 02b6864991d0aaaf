-- Whether the work $one came before $other, as the policy 'last' orders them. The column $id breaks a tie.
@came_before(one, other, id) =
((ifnull($one.instant, 0), $one.$id) < (ifnull($other.instant, 0), $other.$id))
