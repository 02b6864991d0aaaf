-- Text as a JSON string, for one whose only control characters are tabs and line feeds. Before 3.38,
-- a SQLite may lack the JSON functions.
('"' || replace(replace(replace(replace($1, '\', '\\'), '"', '\"'), char(10), '\n'), char(9), '\t') || '"')
