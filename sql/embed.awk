# Turns the SQL files that it is given into C macros: sql/schema/scores.sql becomes SQL_SCHEMA_SCORES.
#
# A view cannot call a function of ours, so an expression that several need is written once, in
# sql/expressions. @NAME(argument) stands for NAME.sql, with the argument in place of each $1.
# The argument holds no bracket. Give this program those files first.
#
# Outside a view or a trigger, a TEMP table could capture a name. @main.NAME(argument) also puts main.
# before each table that follows a FROM.

function replace_all(text, old, new,    done, at) {
    for (done = ""; (at = index(text, old)) > 0; text = substr(text, at + length(old)))
        done = done substr(text, 1, at - 1) new
    return done text
}

function expand(text,    before, after, call, name, argument, is_in_main, body) {
    while (match(text, /@[a-z_.]+\([^()]*\)/)) {
        before = substr(text, 1, RSTART - 1)
        after = substr(text, RSTART + RLENGTH)
        call = substr(text, RSTART + 1, RLENGTH - 2)
        name = substr(call, 1, index(call, "(") - 1)
        argument = substr(call, index(call, "(") + 1)
        is_in_main = sub(/^main\./, "", name)
        if (!(name in expressions)) {
            print FILENAME ":" FNR ": no expression is named " name >"/dev/stderr"
            exit 1
        }
        body = expressions[name]
        if (is_in_main) body = replace_all(body, "FROM gradebook_", "FROM main.gradebook_")
        text = before replace_all(body, "$1", argument) after
    }
    return text
}

function c_string(text) {
    text = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"")
    return "\"" replace_all(text, "?", "\\?") "\\n\""
}

FNR == 1 {
    script = FILENAME
    sub(/^sql\//, "", script)
    sub(/\.sql$/, "", script)
    is_expression = sub(/^expressions\//, "", script)
    if (!is_expression) printf "\n#define SQL_%s", toupper(replace_all(script, "/", "_"))
}

# An expression becomes one line, so it loses its comments.
is_expression {
    sub(/--.*/, "")
    sub(/^ +/, "")
    if ($0 != "") expressions[script] = (script in expressions ? expressions[script] " " : "") $0
    next
}

{ printf " \\\n    %s", c_string(expand($0)) }

END { print "" }
