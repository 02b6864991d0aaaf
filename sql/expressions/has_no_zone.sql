-- Whether the deadline $due_at is taken as UTC only because neither it nor the course names a zone.
@has_no_zone(due_at) =
(substr($due_at, 11) NOT GLOB '*[-+Zz]*' AND (SELECT zone FROM gradebook_config) GLOB '?00:00'
    AND (SELECT value FROM gradebook_setting WHERE key = 'time_zone') IS NULL)
