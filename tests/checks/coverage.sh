# ./run check coverage: the lines and branches of ext/ that the tests reach.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need gcovr
build coverage CC=gcc 'CFLAGS=-O0 -g --coverage'
find "$folder" -name '*.gcda' -delete
run_tests
gcovr --root . --filter ext/ --branches --print-summary "$folder"
