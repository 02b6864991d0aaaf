# ./run check install: `make distcheck`, with GCC's warnings as errors.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need c++:g++ bwrap:bubblewrap
configure test --enable-assertions

# The tests have run already. That the tarball has every file stands in for running them from it.
make -s -j"$jobs" -C "$folder" distcheck DISTCHECK_CONFIGURE_FLAGS='--enable-werror --enable-command CC=gcc' \
    TESTS= check_PROGRAMS= check_LTLIBRARIES= >"$folder/distcheck.out" 2>&1 ||
    { tail -n 60 "$folder/distcheck.out" && exit 1; }
grep '^install: ' "$folder/distcheck.out"

if [ -e .git ]; then
    tar -tzf "$folder"/gridpuzzle-*.tar.gz | cut -d / -f 2- >"$folder/distributed.txt"
    left_out=$(git ls-files | grep -vxFf "$folder/distributed.txt" | xargs)
    [ "$left_out" = ".ci/run .gitignore" ] || { echo "The tarball lacks: $left_out" >&2 && exit 1; }
fi
