# ./run check sanitizers: the tests under ASan and UBSan, and those that have threads under TSan.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

# The default quarantine of freed memory, 256 MiB, makes every fork slow. ./run check thorough has it.
[ -n "${THOROUGH:-}" ] || export ASAN_OPTIONS=quarantine_size_mb=8:malloc_context_size=8

need_for_tests
build address --enable-sanitizers=address,undefined CC=gcc CFLAGS='-O1 -g1'

# The scripts that are left out spend their time in compilers and runtimes, on code that the others reach too.
# shellcheck disable=SC2016 # make expands it
if [ -n "${THOROUGH:-}" ]; then run_tests; else run_tests cli_scripts='$(quick_cli_scripts)'; fi

build thread --enable-sanitizers=thread CC=gcc CFLAGS='-O1 -g1'
run_tests check_PROGRAMS=tests/sqlite/threads TESTS="tests/cli/threads.test tests/sqlite/threads"
