# shellcheck shell=sh disable=SC2034 # the tests use the variables
# For the commands that work on a gradebook: the course of course.sh, with an exercise for 4 points.
# shellcheck source=tests/support/course.sh
. "$SOURCE/tests/support/course.sh"

[ -n "${COMMAND:-}" ] || skip_all "the command is not built"

# class [SQL]   Starts afresh.
class() {
    course "INSERT INTO gradebook_exercise (id, assignment, kind, points, seed) VALUES ('maze', 'week1', 'tree_cut', 4, 'acorn'); ${1:-}"
    rm -rf downloads && mkdir downloads
}

# files PATH...   Makes each in downloads, with its path as its content.
files() {
    for path; do
        mkdir -p "$(dirname "downloads/$path")" && printf '%s\n' "$path" >"downloads/$path"
    done
}

# gridpuzzle ARGUMENT...   Leaves output.txt, errors.txt and $status.
gridpuzzle() {
    "$COMMAND" "$@" >output.txt 2>errors.txt
    status=$?
}

submit() {
    gridpuzzle submit course.db maze downloads "$@"
}

# fails MESSAGE ARGUMENT...
fails() {
    message=$1
    shift
    gridpuzzle "$@"
    same "$*" "$status $(cat errors.txt)" "2 gridpuzzle: $message"
}
