# ./run check sanitizers: the tests under ASan and UBSan on each CPU path, and threads under TSan.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

build address --enable-sanitizers=address,undefined CC=gcc 'CFLAGS=-O1 -g'
GRIDPUZZLE_KERNEL='' run_tests
# The command does not read this variable. The gradebook, and the slow test of failed
# allocations, run the same source on either path.
GRIDPUZZLE_KERNEL=portable run_tests TESTS="\$(core_tests) tests/long_calls tests/threads \$(shell_tests)"

build plain --enable-sanitizers=undefined --disable-intrinsics CC=gcc 'CFLAGS=-O1 -g'
run_tests check_PROGRAMS="\$(core_tests)" TESTS="\$(core_tests)"

build thread --enable-sanitizers=thread CC=gcc 'CFLAGS=-O1 -g'
run_tests TESTS=tests/threads
