# shellcheck shell=sh disable=SC2034 # the tests use the variables
# For the tests under Wine. Each works in a folder of its own in the user's, whose name is Korean and has a space.
# shellcheck source=tests/support/judging.sh
. "$SOURCE/tests/support/judging.sh"

PATH=$SOURCE/tests/support:$PATH
home="$WINDOWS/prefix/drive_c/users/김 철수"
desk="$home/바탕 화면 $(basename "$0" .test)"
rm -rf "$desk" && mkdir "$desk" && cd "$desk" || exit 1

# As a user gets it.
unzip -q "$WINDOWS"/dist/*.zip && mv gridpuzzle-*/* . || exit 1

# in_windows PROGRAM ARGUMENT...   Leaves $status. Python cannot start with Unix's files for its streams.
in_windows() {
    true | { wine "$@" 2>&1; echo $? >status.txt; } | tr -d '\r'
    status=$(cat status.txt)
}
