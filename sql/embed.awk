# Turns the SQL files that it is given into C macros: sql/schema/scores.sql becomes SQL_SCHEMA_SCORES.
# SQL_MIGRATIONS lists the files sql/migrations/NUMBER_NAME.sql, in order.
#
# A view cannot call a function of ours, so SQL that several places need is written once, in
# sql/expressions. There, is_late.sql might hold:
#
#     @is_late(work, due) =
#     ($work.instant > $due)
#
# Any file may then say @is_late(t, terms.due). Arguments go in as they are written, as in C.
# Outside a view or a trigger, a TEMP table could capture a name, so there @main.NAME(...) also puts
# main. before each of the expression's tables.
#
# Whatever cannot be expanded stops the build.

function fail(cause) {
    print file ":" line ": " cause >"/dev/stderr"
    exit 1
}

function replace_all(text, old, new,    done, at) {
    for (done = ""; (at = index(text, old)) > 0; text = substr(text, at + length(old)))
        done = done substr(text, 1, at - 1) new
    return done text
}

function count_lines(text) { return gsub(/\n/, "", text) }

# A string, a comment or a word is one token, so nothing inside it is taken for anything else.
function first_token(text) {
    if (match(text, /^('[^']*'|"[^"]*"|--[^\n]*|@(main[.])?[A-Za-z_0-9]*|[$:]?[A-Za-z_0-9]+|[ \t\n]+)/))
        return substr(text, 1, RLENGTH)
    if (text ~ /^['"]/) fail("a quote is not closed")
    if (text ~ /^(\/[*]|[`[])/) fail("write a comment after --, and a name in double quotes")
    return substr(text, 1, 1)
}

function on_one_line(text,    done, token) {
    for (done = ""; text != ""; text = substr(text, length(token) + 1)) {
        token = first_token(text)
        if (token !~ /^(--|[ \t\n])/) done = done token
        else if (done ~ /[^ ]$/) done = done " "
    }
    sub(/ $/, "", done)
    return done
}

# Fills list[1..list[0]] from the brackets that open the text. Returns their length.
function read_arguments(name, text, list,    size, depth, token, piece) {
    if (text !~ /^[(]/) fail("@" name " needs brackets")
    list[0] = 0
    piece = ""
    depth = 1
    for (size = 1; depth > 0; size += length(token)) {
        if (size == length(text)) fail("the brackets of @" name " are not closed")
        token = first_token(substr(text, size + 1))
        depth += (token == "(") - (token == ")")
        if (depth > 1 || (depth == 1 && token != ",")) {
            piece = piece token
        } else if ((piece = on_one_line(piece)) != "") {
            list[++list[0]] = piece
            piece = ""
        } else if (token == "," || list[0] > 0) {
            fail("@" name " has an empty argument")
        }
    }
    return size
}

# The parameters of the expression that is being expanded at a level are in value[level, "$NAME"].
function expand(text, level,    done, token, size, arguments) {
    for (done = ""; text != ""; text = substr(text, size + 1)) {
        size = length(token = first_token(text))
        if (token ~ /^@/) {
            size += read_arguments(substr(token, 2), substr(text, size + 1), arguments)
            done = done call(substr(token, 2), arguments, level)
        } else if (token ~ /^[$]/) {
            if (!((level, token) in value)) fail(token " is no parameter")
            done = done value[level, token]
        } else {
            done = done token
        }
        if (level == 0) line += count_lines(substr(text, 1, size))
    }
    return done
}

function call(name, arguments, level,    is_in_main, i, text) {
    is_in_main = sub(/^main[.]/, "", name)
    if (!(name in body)) fail("no expression is named " name)
    if (arguments[0] != parameter[name, 0])
        fail("@" name " takes " parameter[name, 0] " argument(s), and has " arguments[0])
    for (i = 1; i <= arguments[0]; i++) arguments[i] = expand(arguments[i], level)

    if (name in is_expanding) fail("@" name " uses itself")
    is_expanding[name] = 1
    for (i = 1; i <= arguments[0]; i++) value[level + 1, parameter[name, i]] = arguments[i]
    text = expand(body[name], level + 1)
    for (i = 1; i <= arguments[0]; i++) delete value[level + 1, parameter[name, i]]
    delete is_expanding[name]

    if (!is_in_main) return text
    text = replace_all(text, "FROM gradebook_", "FROM main.gradebook_")
    return replace_all(text, "JOIN gradebook_", "JOIN main.gradebook_")
}

# An expression takes what it uses: it may name no alias or SQL parameter of its caller's.
function check_self_contained(whole,    text, token) {
    for (text = whole; text != ""; text = substr(text, length(token) + 1)) {
        token = first_token(text)
        if (token ~ /^:/ || (token ~ /^[A-Za-z_]/ && token != "main" &&
                substr(text, length(token) + 1, 1) == "." && whole !~ " AS " token "[^A-Za-z_0-9]"))
            fail(token " is the caller's; take it as an argument")
    }
}

function define(name, text,    size, names, i) {
    text = on_one_line(text)
    size = length(name) + 1
    if (first_token(text) == "@" name) size += read_arguments(name, substr(text, size + 1), names)
    if (substr(text, size, 4) != ") = ") fail("it must open with @" name "(parameters) =")

    parameter[name, 0] = names[0]
    for (i = 1; i <= names[0]; i++) parameter[name, i] = "$" names[i]
    check_self_contained(body[name] = substr(text, size + 4))
}

# Expanding it once finds its faults, even if nothing uses it yet.
function try_out(name,    arguments, i) {
    arguments[0] = parameter[name, 0]
    for (i = 1; i <= arguments[0]; i++) arguments[i] = "NULL"
    call(name, arguments, 0)
}

function note_migration(name, macro,    number) {
    if (name !~ /^[1-9][0-9]*_/) fail("a migration's name starts with its number")
    if ((number = name + 0) in migration) fail("there are two migrations with the number " number)
    migration[number] = macro
    migrations++
}

function print_macro(macro, text) {
    text = replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "?", "\\?")
    print "#define " macro " \\\n    \"" replace_all(text, "\n", "\\n\" \\\n    \"") "\""
}

function print_script(    macro) {
    macro = toupper(replace_all(substr(file, 1, length(file) - 4), "/", "_"))
    if (file ~ /^sql\/migrations\//) note_migration(base_name(), macro)
    print_macro(macro, expand(source[file], 0))
}

function print_migrations(    list, i) {
    file = "sql/migrations"
    line = 1
    list = "#define SQL_MIGRATIONS"
    for (i = 1; i <= migrations; i++) {
        if (!(i in migration)) fail("migration " i " is missing")
        list = list (i > 1 ? ", " : " ") migration[i]
    }
    print list
}

function base_name(    name) {
    name = file
    gsub(/^.*\/|[.]sql$/, "", name)
    return name
}

# Makes it the file that errors name. True if it holds an expression.
function visit(number) {
    file = path[number]
    line = 1
    return file ~ /^sql\/expressions\//
}

BEGIN { files = migrations = 0 }
FNR == 1 { source[path[++files] = FILENAME] = "" }
{ source[FILENAME] = source[FILENAME] $0 "\n" }

END {
    for (n = 1; n <= files; n++) if (visit(n)) define(base_name(), source[file])
    for (n = 1; n <= files; n++) if (visit(n)) try_out(base_name())
    for (n = 1; n <= files; n++) if (!visit(n)) print_script()
    print_migrations()
}
