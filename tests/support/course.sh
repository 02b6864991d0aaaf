# shellcheck shell=sh disable=SC2034 # the tests use the variables
# A small course, in course.db. The answer to grove is 8, for 2 points, and to hall 3, for 1.
# shellcheck source=tests/support/tap.sh
. "$SOURCE/tests/support/tap.sh"

database=course.db
grade="CREATE TEMP TABLE graded AS SELECT gradebook_grade(); DROP TABLE graded"
points="$grade; SELECT group_concat(points, ' ') FROM gradebook_scores"
problems="$grade; SELECT ifnull(group_concat(problem, ', '), 'none') FROM gradebook_attention"

# import WHAT LINE...   The SQL that imports these lines as a file.
import() {
    what=$1
    shift
    echo "SELECT gradebook_import('$what', '$(lines "$@" | sed "s/'/''/g")')"
}

# setting KEY VALUE
setting() {
    echo "UPDATE gradebook_setting SET value = $2 WHERE key = '$1'"
}

# course [SQL]   Starts afresh. It is due at the end of 9 March 2026, in +09:00.
course() {
    [ -f template.db ] || database=template.db sql "SELECT gradebook_init();
        $(setting utc_offset "'+09:00'"); $(setting date_order "'mdy'");
        $(import student id,name,email 00101,A,a@example.com 00102,B,b@example.com 00103,C,c@example.com);
        INSERT INTO gradebook_assignment (id, due_at) VALUES ('week1', '2026-03-09');
        INSERT INTO gradebook_puzzle (id, assignment, kind, k, points, grid)
        VALUES ('grove', 'week1', 'tree_cut', 1, 2, 'GTX/TGG/YTT'), ('hall', 'week1', 'laser', NULL, 1, 'C..*./.*.../...*C');" >/dev/null
    database=course.db
    cp template.db course.db
    sql "${1:-};" | grep '^Error' >&2
}
