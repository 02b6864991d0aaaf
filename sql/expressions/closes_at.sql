-- The last moment at which work for $assignment is on time, by any row of the table $extensions. NULL if it
-- has no deadline. As in @with_lateness, an extension that cannot be read never ends.
@closes_at(assignment, extensions) =
(SELECT max(class.instant, ifnull((
        SELECT max(ifnull(own.instant, 1e9)) FROM $extensions AS own WHERE own.assignment = class.assignment), 0))
    + ifnull((SELECT grace_minutes FROM gradebook_rule WHERE assignment = class.assignment), 0) / 1440.0
FROM gradebook_class_deadline AS class WHERE class.assignment = $assignment)
