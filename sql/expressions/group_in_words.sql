-- The group of tests $name, as a student reads it.
@group_in_words(name) =
CASE $name
    WHEN 'basics' THEN 'Basics: small grids that check the rules'
    WHEN 'traps' THEN 'Traps: small grids that common mistakes get wrong'
    ELSE 'Speed: large grids, which need a quick search'
END
