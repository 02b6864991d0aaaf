#include "core/base/text.h"
#include "course/roster.h"

static Span name_for_page(Work *work, const Download *download) {
    const Span mark = span_between(span_end(download->folders), download->rest.at);
    Buffer name = buffer_new(work);
    buffer_printf(&name, "%.*s%sfeedback.html", SPAN_ARGUMENTS(mark),
                  span_starts(download->rest, "/") ? "/" : "");
    return text_keep(&name);
}

typedef struct {
    Return page;     /* its student's `at` is NULL if the file is nobody's */
    bool is_latest;  /* of its student's */
    Span account;    /* the system's own number for the sender */
    Span attachment; /* as in a Download */
    bool is_shared;  /* so that a page for it would reach another student */
} Sent;

static int compare_accounts(const void *a, const void *b) {
    return span_compare(((const Sent *)a)->account, ((const Sent *)b)->account);
}

static int compare_attachments(const void *a, const void *b) {
    return span_compare(((const Sent *)a)->attachment, ((const Sent *)b)->attachment);
}

/* Canvas gives each member of a group all that is uploaded for any of them. */
static void mark_groups(Sent *each, int count) {
    qsort(each, count, sizeof *each, compare_attachments);
    for (Sent *first = each, *end = first; first < each + count; first = end) {
        bool has_two_accounts = false;
        for (; end < each + count && !compare_attachments(first, end); end++)
            has_two_accounts |= compare_accounts(first, end) != 0;
        for (Sent *sent = first; sent < end; sent++)
            sent->is_shared |= has_two_accounts && sent->attachment.size;
    }
}

/* An account that is in a group, or has sent several students' work, gets no page. */
static void keep_sole_senders(Sent *each, int count, Returns *returns) {
    qsort(each, count, sizeof *each, compare_accounts);
    for (Sent *first = each, *end = first; first < each + count; first = end) {
        const Sent *owned = NULL, *latest = NULL;
        bool is_shared = false;
        for (; end < each + count && !compare_accounts(first, end); end++) {
            is_shared |= end->is_shared;
            if (!end->page.student.at) continue;
            is_shared |= owned && !span_equals(owned->page.student, end->page.student);
            owned = end;
            if (end->is_latest) latest = end;
        }
        if (latest && !is_shared) ARRAY_ADD(returns, latest->page);
    }
}

bool returns_find(Call *call, const Roster *roster, Span exercise, Returns *returns) {
    enum { STUDENT, FILE_NAME, HAS_LOOKALIKE, IS_LATEST };
    ARRAY_OF(Sent) all = {.work = &call->work};
    sqlite3_stmt *files = query_start(call, SQL_COMMANDS_EXERCISE_PATHS,
                                      PARAMETERS(text_parameter(":exercise", exercise)));
    while (query_next(call, files)) {
        const Origin origin = origin_of(roster, query_copy_text(call, files, FILE_NAME).at);
        const Download *download = &origin.download;
        if (!download->takes_feedback) continue;
        Sent sent = {.is_latest = sqlite3_column_int(files, IS_LATEST),
                     .account = download->is_anonymous ? download->owner : download->number,
                     download->attachment,
                     origin.has_other_name && download->system == CANVAS};
        if (sqlite3_column_type(files, STUDENT) != SQLITE_NULL)
            sent.page = (Return){query_copy_text(call, files, STUDENT),
                                 sqlite3_column_int(files, HAS_LOOKALIKE),
                                 name_for_page(&call->work, download), download->system == MOODLE};
        if (sent.page.student.at && origin.sender)
            sent.is_shared |= !span_equals(origin.sender->student, sent.page.student);
        ARRAY_ADD(&all, sent);
    }

    if (all.count) {
        mark_groups(all.each, all.count);
        keep_sole_senders(all.each, all.count, returns);
    }
    ARRAY_FREE(&all);
    return work_ok(&call->work);
}
