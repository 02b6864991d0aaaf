/* gradebook_handout, gradebook_feedback and gradebook_overview. */
#include "gradebook/functions.h"

#include "gradebook/pages/pages.h"
#include "gradebook/schema.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

/* Text such as 'no' must not count as true, nor 'yes' as false. */
static bool read_reveal(Call *call, int index, bool *reveals) {
    Number number;
    if (!argument_number(call, index, "reveal", &number)) return false;
    *reveals = number.kind == NUMBER_WHOLE && number.value == 1;
    return number.kind == NUMBER_ABSENT || *reveals ||
           (number.kind == NUMBER_WHOLE && number.value == 0) ||
           work_fail(&call->work, "reveal must be true or false, not %s",
                     number_quote(number).text);
}

static bool read_assignment(Page *page, int index) {
    if (!argument_assignment(page->call, index, &page->assignment)) return false;
    page->is_whole_course = !page->assignment.at;
    return true;
}

static void give(Page *page, PageWriter *write) {
    if (write(page)) result_text(page->call->context, buffer_span(&page->html));
}

static void give_handout(Call *call, void *unused) {
    (void)unused;
    Page page = page_new(call);
    if (argument_student(call, 0, &page.student) && argument_assignment(call, 1, &page.assignment))
        give(&page, write_handout);
}

static void give_feedback(Call *call, void *unused) {
    (void)unused;
    Page page = page_new(call);
    if (argument_student(call, 0, &page.student) && read_assignment(&page, 1) &&
        read_reveal(call, 2, &page.reveals))
        give(&page, write_feedback);
}

static void give_overview(Call *call, void *unused) {
    (void)unused;
    Page page = page_new(call);
    if (read_assignment(&page, 0)) give(&page, write_overview);
}

/* gradebook_handout(student, assignment) */
static void handout(Call *call) { read_current(call, give_handout, NULL); }

/* gradebook_feedback(student [, assignment [, reveal]]) */
static void feedback(Call *call) { read_current(call, give_feedback, NULL); }

/* gradebook_overview([assignment]) */
static void overview(Call *call) { read_current(call, give_overview, NULL); }

void register_pages(Connection *connection) {
    static const Scalar scalars[] = {
        {"gradebook_handout", 2, 2, handout, .flags = SQLITE_DIRECTONLY},
        {"gradebook_feedback", 1, 3, feedback, .flags = SQLITE_DIRECTONLY},
        {"gradebook_overview", 0, 1, overview, .flags = SQLITE_DIRECTONLY},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
