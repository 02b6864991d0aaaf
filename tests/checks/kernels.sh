# ./run check kernels: the kernels that this CPU does not choose, under the sanitizers.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

# The command ignores GRIDPUZZLE_KERNEL, and the gradebook does not test the kernels' results.
build address --enable-sanitizers=address,undefined CC=gcc CFLAGS='-O1 -g1'
GRIDPUZZLE_KERNEL=portable run_tests TESTS="\$(sqlite_programs) \$(core_programs) \$(sqlite_scripts)"

build plain --enable-sanitizers=undefined --disable-intrinsics CC=gcc CFLAGS='-O1 -g1'
run_tests check_PROGRAMS="\$(core_programs)" TESTS="\$(core_programs)"
