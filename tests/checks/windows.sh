# ./run check windows [all]: the Windows packages, under Wine, as a Korean user has them. Needs micromamba.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need /usr/lib/wine/wine64:wine64 /usr/share/i18n/locales/ko_KR:locales unzip python3
need_for_tests
need_to_build
. packaging/cross.sh
export WINDOWS="$top/build/windows"
mkdir -p "$WINDOWS"

# The downloads and Wine's first start leave the cores idle, so the build goes on meanwhile.
prepare_wine() (
    [ -d "$WINDOWS/tools" ] || conda_install "$WINDOWS/tools" --platform win-64 \
        python=3.11 openjdk=17 nodejs=20 m2w64-gcc sqlite
    [ -d "$WINDOWS/ko_KR.UTF-8" ] || localedef -i ko_KR -f UTF-8 "$WINDOWS/ko_KR.UTF-8"
    tests/support/wine winecfg -v win10 </dev/null >"$WINDOWS/wine.log" 2>&1
)
prepare_wine &
preparing=$!

rm -rf "$WINDOWS/built" "$WINDOWS/dist" && mkdir "$WINDOWS/dist"
WERROR=1 CFLAGS=-O1 LIBRARY_CFLAGS=-O0 cross_build win32-x64 "$top" "$WINDOWS/built"
python3 -B packaging/python/packages.py binaries "$WINDOWS/built" "$WINDOWS/dist" win32-x64
build test --enable-assertions
wait $preparing

# Wine's own services would keep open the streams of whichever test started them.
tests/support/wine server -w
tests/support/wine server -p
trap 'tests/support/wine server -k' EXIT
tests/support/wine cmd /c exit </dev/null >>"$WINDOWS/wine.log" 2>&1

run_tests check_PROGRAMS= TESTS="$(echo tests/windows/*.test)"
[ "${2:-}" != all ] || LAUNCHER=windows run_tests check_PROGRAMS= \
    TESTS="tests/cli/habits.test tests/cli/projects.test tests/cli/bad_programs.test tests/cli/deep_stacks.test"
