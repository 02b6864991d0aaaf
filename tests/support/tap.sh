# shellcheck shell=sh
# TAP for the scripts that drive the sqlite3 shell. Each script runs in a new folder of its own.
# `make check` sets GRIDPUZZLE to the module, and SOURCE to the top of the source tree.

: "${GRIDPUZZLE:?run the tests through make check}" "${SOURCE:?}" "${SQLITE3:=sqlite3}"
scratch=$(mktemp -d) || exit 1
complaints=$(mktemp -d) || exit 1
clean_up() {
    cat "$complaints"/*
    rm -rf "$scratch" "$complaints"
}
trap clean_up EXIT
cd "$scratch" || exit 1

# A helper that breaks often prints nothing, which a check for an absence would accept. So whatever
# reaches stderr fails the script, and so does a sanitizer's report on any program that it ran.
exec 2>"$complaints/stderr"
chmod 1733 "$complaints"
export ASAN_OPTIONS="${ASAN_OPTIONS:-}:log_path=$complaints/address" UBSAN_OPTIONS="log_path=$complaints/undefined" \
    TSAN_OPTIONS="log_path=$complaints/thread"

tests=0
database=:memory:

# The gradebook's format version.
# shellcheck disable=SC2034 # for the tests
format=$(($(find "$SOURCE/sql/migrations" -name '*.sql' | wc -l)))

# The shell without the extension.
plain_sqlite3() {
    LD_PRELOAD=${SANITIZER_RUNTIME:-} "$SQLITE3" -init /dev/null -batch "$@"
}

# Drops the shell's own words round an error, which differ between its versions.
tidy_errors() {
    sed -E '/^-- Loading resources/d
        s/^(Runtime error|Parse error|Error):?( near line [0-9]+:)? (in prepare, |stepping, )?/Error: /
        /^Error: /s/ \([0-9]+\)$//'
}

# Runs SQL on $database with the extension. Errors go to the output.
sql() {
    printf '.load %s\n%s\n' "$GRIDPUZZLE" "$1" | {
        plain_sqlite3 "$database" 2>&1
        [ $? -le 1 ] || echo "the shell crashed"
    } | tidy_errors
}

# same DESCRIPTION GOT EXPECTED
same() {
    tests=$((tests + 1))
    if [ "$2" = "$3" ]; then
        printf 'ok %d - %s\n' "$tests" "$1"
    else
        printf 'not ok %d - %s\n' "$tests" "$1"
        printf '%s\n' "$3" >expected.tap
        printf '%s\n' "$2" | diff expected.tap - | sed 's/^/# /'
    fi
}

# alike DESCRIPTION ONE OTHER   For two results of the product's, which could both be nothing.
alike() {
    same "$1" "$2" "${3:-something}"
}

# gives DESCRIPTION SQL EXPECTED
gives() {
    same "$1" "$(sql "$2;")" "$3"
}

# refuses DESCRIPTION SQL MESSAGE
refuses() {
    gives "$1" "$2" "Error: $3"
}

# skip DESCRIPTION REASON
skip() {
    tests=$((tests + 1))
    printf 'ok %d - %s # SKIP %s\n' "$tests" "$1" "$2"
}

# skip_all REASON
skip_all() {
    skip "$(basename "$0")" "$1"
    finish
    exit
}

lines() {
    printf '%s\n' "$@"
}

finish() {
    [ "$(cat "$complaints"/* | wc -c)" -eq 0 ] || same "nothing complains" "a complaint, which follows" ""
    echo "1..$tests"
}
