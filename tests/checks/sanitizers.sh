# ./run check sanitizers: the tests under ASan and UBSan on each CPU path, and threads under TSan.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

build address --enable-sanitizers=address,undefined CC=gcc 'CFLAGS=-O1 -g'
GRIDPUZZLE_KERNEL='' run_tests
GRIDPUZZLE_KERNEL=portable run_tests TESTS="\$(c_tests) \$(shell_tests)" # the command does not read that

build plain --enable-sanitizers=undefined --disable-intrinsics CC=gcc 'CFLAGS=-O1 -g'
run_tests check_PROGRAMS="\$(core_tests)" TESTS="\$(core_tests)"

build thread --enable-sanitizers=thread CC=gcc 'CFLAGS=-O1 -g'
run_tests TESTS=tests/threads
