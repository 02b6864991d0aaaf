/* gradebook_overview: how the whole class did, for staff. */
#include "gradebook/ids.h"
#include "gradebook/pages/functions.h"
#include "gradebook/pages/page.h"
#include "gradebook/reading.h"
#include "sqlite/scalar.h"

static const List attention = {"<ul>\n", "<li><b>{problem}:</b> {detail}</li>\n", "</ul>\n",
                               "<p>Nothing.</p>\n"};

/* Each assignment has a row for every band, from the top one down. */
static void add_band(Page *page, sqlite3_stmt *row) {
    if (row_integer(page, row, "is_top"))
        page_fill(page, row,
                  "<section>\n<h3><bdi>{title}</bdi></h3>\n"
                  "<p>Mean {mean} of {possible}, from {lowest} to {highest}.</p>\n"
                  "<table>\n<tr><th class='number'>Score</th>"
                  "<th class='number'>Students</th><th></th></tr>\n");
    page_fill(page, row,
              "<tr><td class='number'>{band}</td><td class='number'>{students}</td>"
              "<td><div class='bar' style='width:{percent}%'></div></td></tr>\n");
    if (row_integer(page, row, "is_bottom")) page_add(page, "</table>\n</section>\n");
}

static const List hardest = {
    "<table>\n<tr><th>Task</th>"
    "<th class='number'>Tried by</th><th class='number'>Solved by</th></tr>\n",
    "<tr><td><bdi>{task}</bdi>[ <span class='aside'>in <bdi>{assignment}</bdi></span>]</td>"
    "<td class='number'>{tried}</td><td class='number'>{solved} ({percent}%)</td></tr>\n",
    "</table>\n", "<p>Nothing has been graded.</p>\n"};

static const List mistakes = {
    "<p>A mistake is likely if it explains a student's program, or their numbers for two puzzles. "
    "For one number it is only possible.</p>\n<ul>\n",
    "<li><code>{mistake}</code>: <b>likely for {likely}</b>, possible for {possible}."
    "<br>{description}</li>\n",
    "</ul>\n", "<p>No known mistake fits anyone's work.</p>\n"};

static void write_overview(Call *call) {
    Page page = page_new(call);
    if (!argument_assignment(call, 0, &page.assignment)) return;
    page.is_whole_course = !page.assignment.at;

    page_begin(&page,
               "SELECT count(*) AS students, :assignment AS assignment FROM main.gradebook_student",
               "Class overview[: {assignment}]",
               "<h1>Class overview[: <bdi>{assignment}</bdi>]</h1>\n"
               "<p class='aside'>For staff only. Students on the roster: {students}.</p>\n");
    page_add(&page, "<h2>Needs attention</h2>\n");
    page_add_list(&page, "SELECT * FROM main.gradebook_attention", &attention);
    page_add(&page, "<h2>Scores</h2>\n");
    if (!page_for_each(&page, SQL_PAGES_SPREAD, add_band))
        page_add(&page, "<p>No points are possible yet.</p>\n");
    page_add(&page, "<h2>The hardest tasks</h2>\n");
    page_add_list(&page, SQL_PAGES_HARDEST, &hardest);
    page_add(&page, "<h2>The commonest mistakes</h2>\n");
    page_add_list(&page, SQL_PAGES_MISTAKES, &mistakes);
    page_end(&page);
}

/* gradebook_overview([assignment]) */
static void overview(Call *call) { read_current(call, write_overview); }

int register_overview(sqlite3 *db, const Host *host) {
    static const Scalar scalar = {"gradebook_overview", 0, 1, overview, .flags = SQLITE_DIRECTONLY};
    return scalars_register(db, host, &scalar, 1);
}
