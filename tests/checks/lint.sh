# ./run lint: formatting, linters, and the compilers' warnings as errors.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need clang clang-format clang-tidy shellcheck gawk flake8 mypy
build strict-gcc --enable-werror CC=gcc
build strict-clang --enable-werror CC=clang

find ext tests bench tools -name '*.[ch]' -exec clang-format --dry-run --Werror {} +

tidy() {
    xargs -P "$jobs" -I FILE clang-tidy --quiet FILE -- -std=c11 -Iext -Itests -I"$folder" \
        -DHAVE_AVX2_KERNELS -DHAVE_ICONV_OPEN -D_POSIX_C_SOURCE=200809L '-DPACKAGE_VERSION="0"' "$@" \
        2>"$folder/tidy.log" || { cat "$folder/tidy.log" && exit 1; }
}
find ext tests bench tools -name '*.c' | tidy
if [ "$(uname -m)" = x86_64 ]; then
    grep -rl '"base/vector.h"' ext | tidy -mavx2 -DCOMPILING_FOR_AVX2
fi

SOURCE=. shellcheck -x run .ci/run tests/*.test tests/support/*.sh tests/checks/*.sh
for script in sql/*.awk tests/support/*.awk; do
    gawk --posix --lint=fatal -f "$script" /dev/null >/dev/null
done
flake8 bench tests
mypy --strict --cache-dir build/mypy bench
echo "lint: clean"
