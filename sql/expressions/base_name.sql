-- The path $path without its folders, which may be named after other students.
@base_name(path) =
substr($path, length(rtrim($path, replace($path, '/', ''))) + 1)
