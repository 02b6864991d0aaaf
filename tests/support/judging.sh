# shellcheck shell=sh
# For the tests of the command. `make check` sets COMMAND to it, or to nothing if it is not built.
# SYSTEM is what it is built for: linux, macos, windows or other.
# LAUNCHER is sandbox, or else plain or windows, where the command is told to do without one.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

examples=$SOURCE/examples

[ -n "${COMMAND:-}" ] || skip_all "the command is not built"
if [ "${LAUNCHER:=sandbox}" = sandbox ]; then
    bwrap --unshare-all --ro-bind / / true 2>/dev/null || skip_all "bubblewrap does not work here"
else
    no_sandbox=--no-sandbox
fi

# on_windows ARGUMENT...   Under Wine, where ./run check windows has built the command.
on_windows() {
    "$SOURCE/tests/support/wine" "$WINDOWS/built/gridpuzzle.exe" "$@"
}
[ "$LAUNCHER" != windows ] || COMMAND=on_windows

# judge ARGUMENT...   Leaves the results in results.json, and the exit status in $status.
judge() {
    ${as_user:-} "$COMMAND" judge --json ${no_sandbox:+"$no_sandbox"} "$@" >results.json 2>errors.txt
    # shellcheck disable=SC2034 # for the tests
    status=$?
}

# judge_briefly KIND ARGUMENT...   Judges on two small inputs, for a check that does not depend on the suite.
judge_briefly() {
    [ -d "$scratch/brief" ] || {
        mkdir -p "$scratch/brief/tree_cut" "$scratch/brief/laser"
        lines 1 "2 0" YG XG >"$scratch/brief/tree_cut/1.in"
        lines 2 "3 1" GTX TGG YTT "2 0" TY XT >"$scratch/brief/tree_cut/2.in"
        lines "3 2" "C.*" "..C" >"$scratch/brief/laser/1.in"
        lines "2 1" CC >"$scratch/brief/laser/2.in"
    }
    judge "$@" --no-counterexamples --tests "$(posix_or_windows '' Z:)$scratch/brief/$1"
}

# result FILE FIELD...   Prints fields of that file's result.
result() {
    file=$1
    shift
    fields=$(for field; do printf ", json_extract(value, '\$.%s')" "$field"; done)
    plain_sqlite3 :memory: "SELECT ${fields#,} FROM json_each(readfile('results.json'))
        WHERE json_extract(value, '\$.file') GLOB '*$file'"
}

# has_language FILE   Whether there is a tool for it.
has_language() {
    case $1 in
    *.cpp) tool=g++ ;;
    *.java) tool=javac ;;
    *.py) tool=python3 ;;
    *.js) tool=node ;;
    *) tool=gcc ;;
    esac
    command -v "$tool" >/dev/null
}

# gets FILE VERDICT [PATTERN]   The pattern is the shell's, and must match part of the hint.
gets() {
    has_language "$1" || { skip "$1 is $2" "$tool is not installed" && return; }
    hint=$(result "$1" hint)
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $hint in *${3:-}*) hint= ;; esac
    same "${label:-}$1 is $2${3:+, with a hint}" "$(result "$1" verdict)${hint:+: $hint}" "$2"
}

# posix_or_windows ONE OTHER   For the few words that differ.
posix_or_windows() {
    if [ "$LAUNCHER" = windows ]; then echo "$2"; else echo "$1"; fi
}

# right_after FILE STATEMENTS   Writes a C program for tree_cut that runs the statements, and is then right.
right_after() {
    {
        echo '#define _GNU_SOURCE'
        printf '#include <%s.h>\n' errno fcntl pthread sched signal stdio stdlib string sys/stat time unistd
        echo '#ifdef __linux__'
        printf '#include <%s.h>\n' arpa/inet sys/mman sys/prctl sys/ptrace sys/resource sys/shm
        echo '#endif'
        echo 'static void *idle(void *nothing) { sleep(600); return nothing; }'
        printf '__attribute__((constructor)) static void first(void) { %s }\n' "$2"
        cat "$examples/tree_cut/right.c"
    } >"$1"
}
