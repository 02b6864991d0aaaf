# shellcheck shell=sh
# For tests of the gradebook's pages, on the course of course.sh.
# shellcheck source=tests/support/course.sh
. "$SOURCE/tests/support/course.sh"

command -v python3 >/dev/null || skip_all "it needs Python"

# Leaves the text of page.html in page.txt, and prints what is wrong with the page.
faults() {
    python3 "$SOURCE/tests/support/page_text.py" <page.html >page.txt || echo "it cannot be read"
    grep -o 'FAULT: .*' page.txt
}

# page FUNCTION-CALL
page() {
    shown=$1
    sql "SELECT gradebook_$1;" >page.html
    same "$shown is a sound page" "$(head -c 15 page.html; faults)" "<!DOCTYPE html>"
}

# Prints whether the page's text has this in it.
finds() {
    [ -s page.txt ] || { echo "no text" && return; }
    grep -qF -- "$1" page.txt && echo yes || echo no
}

# says TEXT... and hides TEXT...
says() {
    for text; do same "$shown says: $text" "$(finds "$text")" yes; done
}
hides() {
    for text; do same "$shown hides: $text" "$(finds "$text")" no; done
}
