# ./run check sanitizers: the tests under ASan and UBSan on each CPU path, and threads under TSan.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

build address --enable-sanitizers=address,undefined CC=gcc 'CFLAGS=-O1 -g'
GRIDPUZZLE_KERNEL='' run_tests

# Again on the portable kernels. Left out are the command, which ignores GRIDPUZZLE_KERNEL, and
# the gradebook and failed allocations, which are slow and do not test the kernels' results.
GRIDPUZZLE_KERNEL=portable run_tests TESTS="\$(both_paths_c_tests) \$(shell_tests)"

build plain --enable-sanitizers=undefined --disable-intrinsics CC=gcc 'CFLAGS=-O1 -g'
run_tests check_PROGRAMS="\$(core_tests)" TESTS="\$(core_tests)"

build thread --enable-sanitizers=thread CC=gcc 'CFLAGS=-O1 -g'
run_tests TESTS=tests/sqlite/threads
