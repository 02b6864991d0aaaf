/* The overview: how the whole class did, and who needs help, for staff. */
#include "gradebook/pages/pages.h"

/* All but `sql` are templates. Where rows come in sections, the query marks the ends of each by
 * `is_first` and `is_last`. */
typedef struct {
    const char *head;
    const char *sql, *row;
    const char *foot, *if_empty;
} Part;

#define STUDENT "<a href='{&student}'><bdi>{name}</bdi></a>"

/* For a row of @in_lists. */
#define LIST_OF_STUDENTS                                                                           \
    "[{?starts_list}<p><b>{list} ({listed}):</b> ]" STUDENT "[{?has_next}, ][{?ends_list}</p>\n]"

static const Part attention = {
    "<h2>Needs attention</h2>\n<ul>\n",
    "SELECT upper(substr(problem, 1, 1)) || substr(problem, 2) AS problem, detail FROM "
    "main.gradebook_attention",
    "<li><b>{problem}:</b> {detail}</li>\n",
    "</ul>\n",
    "<p>Nothing.</p>\n",
};

static const Part scores = {
    "<h2 id='scores'>Scores</h2>\n",
    SQL_PAGES_SPREAD,
    "[{?is_first}<section class='together'>\n<h3><bdi>{title}</bdi></h3>\n"
    "<p>Mean {mean} of {possible}, from {lowest} to {highest}.</p>\n"
    "<table>\n<tr><th class='number'>Score</th><th class='number'>Students</th><th></th></tr>\n]"
    "<tr><td class='number'>{band}</td><td class='number'>{students}</td>"
    "<td><div class='bar' style='width:{percent}%'></div></td></tr>\n"
    "[{?is_last}</table>\n</section>\n]",
    "",
    "<p>Nothing that earns points is due and graded yet.</p>\n",
};

static const Part hardest = {
    "<h2 id='tasks'>The hardest tasks</h2>\n",
    SQL_PAGES_HARDEST,
    "[{?is_first}<section>\n<h3><bdi>{task}</bdi> <bdi class='aside'>{title}</bdi></h3>\n"
    "<p>Tried by {tried}. Solved on time by {on_time} ({percent}%), and late by "
    "{late}.</p>\n]" LIST_OF_STUDENTS "[{?is_last}</section>\n]",
    "",
    "<p>Nobody is stuck on a task that is due and graded.</p>\n",
};

static const Part mistakes = {
    "<h2 id='mistakes'>The commonest mistakes</h2>\n"
    "<p class='aside'>Only the attempt that counts is read. A mistake is likely if it was found in "
    "a student's program, or explains "
    "their numbers best, on two puzzles or more. Otherwise it is only possible.</p>\n",
    SQL_PAGES_MISTAKES,
    "[{?is_first}<section>\n<p>{description}</p>\n]" LIST_OF_STUDENTS "[{?is_last}</section>\n]",
    "",
    "<p>No known mistake fits anyone's work.</p>\n",
};

static const Part students = {
    "<h2 id='students'>Students</h2>\n"
    "<p class='aside'>The lowest score comes first. Work that is not due yet, or waits to be "
    "graded, is not counted.</p>\n"
    "<table>\n",
    SQL_PAGES_STUDENTS,
    "<tr><td><p>" STUDENT "[ <bdi class='aside'>{id}</bdi>]</p>[<p class='aside'>{scores}</p>]"
    "[<p class='aside'><b>Missing:</b> {missing}</p>]"
    "[<p class='aside'><b>Likely mistake:</b> {mistake}</p>]</td>"
    "<td class='number'>{points} of {possible}</td></tr>\n",
    "</table>\n",
    "<p>The roster is empty.</p>\n",
};

static void add_part(Page *page, const Part *part) {
    page_add(page, part->head);
    const int rows = page_fill_each(page, part->sql, part->row);
    page_add(page, part->foot);
    if (!rows) page_add(page, part->if_empty);
}

bool write_overview(Page *page) {
    page_begin(page, FOR_STAFF,
               "SELECT count(*) AS students, :assignment AS assignment FROM main.gradebook_student",
               "Class overview[: {assignment}]",
               "<h1>Class overview[: <bdi>{assignment}</bdi>]</h1>\n"
               "<p class='aside'>For staff only. Students on the roster: {students}.</p>\n"
               "<p><a href='#scores'>Scores</a> · <a href='#tasks'>Hard tasks</a> · "
               "<a href='#mistakes'>Mistakes</a> · <a href='#students'>Students</a></p>\n");
    add_part(page, &attention);
    add_part(page, &scores);
    add_part(page, &hardest);
    add_part(page, &mistakes);
    add_part(page, &students);
    return page_end(page);
}
