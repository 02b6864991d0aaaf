-- The head of a student's page.
SELECT id AS student, name, :assignment AS assignment,
    ifnull((SELECT name FROM main.gradebook_zone_in_use), 'UTC' || replace(zone, '+00:00', '')) AS zone
FROM main.gradebook_student, main.gradebook_config WHERE id = :student;
