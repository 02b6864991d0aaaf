# ./run lint: formatting, linters and type checkers. GCC's warnings are errors in ./run check install.
# shellcheck shell=sh disable=SC2154 # ./run reads this, and sets top, jobs and folder

need clang-format clang-tidy shellcheck gawk flake8 mypy checkstyle eslint npm groff:groff-base msgfmt:gettext
need /usr/share/mingw-w64/include:mingw-w64-common
need_languages cpp java js
. packaging/cross.sh
need_zig # for Apple's headers
build test --enable-assertions # for the headers that the build writes

# tests/data holds programs as students write them.
find ext cli web/wasm tests bench tools examples -path tests/data -prune -o \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format --dry-run --Werror {} +

# With the build's own flags, so that Clang's warnings are errors too.
flags=$(echo "flags: ; @echo \$(AM_CFLAGS)" | make -s -C "$folder" -f Makefile -f - flags)

# At its own default the analyser takes ten times as long.
nodes=$([ -n "${THOROUGH:-}" ] && echo 225000 || echo 10000)
flags="$flags -Xclang -analyzer-config -Xclang max-nodes=$nodes"

tidy() {
    # shellcheck disable=SC2086 # a list of words
    xargs -P "$jobs" -I FILE clang-tidy --quiet FILE -- $flags -Iext -Itests -I"$folder" \
        -DHAVE_AVX2_KERNELS -DHAVE_ICONV_OPEN -D_POSIX_C_SOURCE=200809L '-DPACKAGE_VERSION="0"' "$@" \
        2>"$folder/tidy.log" || { grep -v ' generated.$' "$folder/tidy.log"; exit 1; }
}
for_windows='/windows/|_windows[.]c'
find ext tests bench tools examples -name '*.c' | grep -vE "$for_windows|^tests/data/|hand_in" | tidy
find cli web/wasm tests/fuzz/hand_in.c -name '*.c' | grep -vE "$for_windows|/macos[.]c" | tidy -Icli -D_GNU_SOURCE -DSQLITE_CORE
find cli ext -name '*.c' | grep -E "$for_windows" | tidy -Icli --target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include
echo cli/system/posix/macos.c | tidy -Icli --target=arm64-apple-macos11 -D_DARWIN_C_SOURCE \
    -isystem "$cross/zig/lib/zig/libc/include/any-macos-any"
clang-tidy --quiet examples/*/*.cpp -- -std=c++17 2>"$folder/tidy.log"
if [ "$(uname -m)" = x86_64 ]; then
    grep -rlE --include='*.c' '"core/(base/vector|tree_cut/board|laser/levels).h"' ext | tidy -mavx2 -DCOMPILING_FOR_AVX2
fi

SOURCE=. shellcheck -x run .ci/run web/*.sh cli/autograder/setup.sh cli/autograder/run_autograder sql/demo/*.sh packaging/*.sh packaging/*/*.sh tests/*/*.test tests/support/*.sh tests/checks/*.sh \
    tests/checks/installed/*.sh tests/support/wine packaging/macos/cc ext/gradebook/import/time/*.sh
for script in sql/*.awk translations/*.awk tests/support/*.awk; do
    gawk --posix --lint=fatal -f "$script" /dev/null >/dev/null
done
flake8 web/src cli sql bench tests examples packaging
mypy --config-file tests/checks/mypy.ini web/src/runtimes cli/runner/starters bench packaging/problem packaging/python
for puzzle in examples/*/; do
    mypy --config-file tests/checks/mypy.ini "$puzzle"
    cc -Wall -Wextra -Werror -fsyntax-only "$puzzle"*.c "$puzzle"*.cpp
    javac -Xlint:all -Werror -d build/classes "$puzzle"*.java
done
checkstyle -c tests/checks/checkstyle.xml examples/*/*.java cli/runner/starters/*.java
javac -Xlint:all -Werror --release 8 -d build/classes cli/runner/starters/*.java
# A Node that is not Debian's own does not look in this folder by itself.
NODE_PATH=/usr/share/nodejs eslint --no-eslintrc -f unix -c tests/checks/eslint.json cli examples packaging/npm tests/checks/installed

. web/build.sh
need_web_packages
tools=web/node_modules/.bin
$tools/tsc --strict --allowJs --checkJs --noEmit --module node16 \
    --typeRoots web/node_modules/@types --types node packaging/npm/*.js packaging/npm/*.ts cli/runner/starters/*.js
$tools/tsc --project web
$tools/eslint --config web/eslint.config.js web tests/web
$tools/prettier --log-level warn --config web/package.json --check web tests/web ext/gradebook/pages/*.css

msgfmt --check-format --output-file=/dev/null translations/ko.po
if groff -man -ww -z cli/gridpuzzle.1 2>&1 | grep .; then exit 1; fi
echo "lint: clean"
