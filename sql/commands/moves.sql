-- The grades that were published, and are different now.
SELECT student AS "changed for", name, assignment,
    printf('%.10g of %.10g', old_points, old_possible) AS published,
    CASE WHEN new_points IS NULL THEN 'gone' ELSE printf('%.10g of %.10g', new_points, new_possible) END AS now
FROM gradebook_changes WHERE old_points IS NOT NULL;
