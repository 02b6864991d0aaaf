-- Text as a JSON string, for one whose only control characters are tabs and line feeds. Before 3.38,
-- a SQLite may lack the JSON functions.
@json_text(text) =
('"' || replace(replace(replace(replace($text, '\', '\\'), '"', '\"'), char(10), '\n'), char(9), '\t') || '"')
