# ./run check sanitizers: the tests under ASan and UBSan, and those that have threads under TSan.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

# The default quarantine of freed memory, 256 MiB, makes every fork slow. ./run check thorough has it.
[ -n "${THOROUGH:-}" ] || export ASAN_OPTIONS=quarantine_size_mb=8:malloc_context_size=8

need_for_tests
build address --enable-sanitizers=address,undefined CC=gcc CFLAGS='-O1 -g1'

# These are slow here, and mostly on code that the others reach too. They wait for ./run check thorough.
slow='core/suites|sqlite/(limits|long_calls)|gradebook/(references|attention)|project/'
[ -z "${THOROUGH:-}" ] || slow='^$'
run_tests_but "$slow"

build thread --enable-sanitizers=thread CC=gcc CFLAGS='-O1 -g1'
run_tests check_PROGRAMS=tests/sqlite/threads TESTS="tests/cli/threads.test tests/sqlite/threads"
