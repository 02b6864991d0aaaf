#include "course/returns.h"

#include "core/base/text.h"
#include "course/downloads.h"

static Span name_for_page(Work *work, const Download *download) {
    const Span mark = span_between(span_end(download->folders), download->rest.at);
    Buffer name = buffer_new(work);
    buffer_printf(&name, "%.*s%sfeedback.html", SPAN_ARGUMENTS(mark),
                  span_starts(download->rest, "/") ? "/" : "");
    const Span copy = text_copy(work, buffer_span(&name));
    buffer_free(&name);
    return copy;
}

static int compare_accounts(const void *a, const void *b) {
    return span_compare(((const Return *)a)->account, ((const Return *)b)->account);
}

static void keep_sole_senders(const Buffer *all, Buffer *kept) {
    Return *each = all->data;
    const size_t count = all->size / sizeof *each;
    if (count) qsort(each, count, sizeof *each, compare_accounts);
    for (size_t i = 0; i < count; i++)
        if ((i == 0 || compare_accounts(&each[i - 1], &each[i]) != 0) &&
            (i + 1 == count || compare_accounts(&each[i], &each[i + 1]) != 0))
            buffer_add(kept, &each[i], sizeof *each);
}

bool returns_find(Call *call, const Roster *roster, Span exercise, Buffer *returns) {
    Buffer all = buffer_new(&call->work);
    sqlite3_stmt *files = query_prepare(call, SQL_COMMANDS_LATEST_FILES);
    query_bind(call, files, PARAMETERS(text_parameter(":exercise", exercise)));
    while (query_next(call, files)) {
        const Download download = download_of(roster, query_copy_text(call, files, 1));
        if (!download.takes_feedback) continue;
        const Return found = {query_copy_text(call, files, 0), sqlite3_column_int(files, 2),
                              download.is_anonymous ? download.owner : download.number,
                              name_for_page(&call->work, &download)};
        buffer_add(&all, &found, sizeof found);
    }
    sqlite3_finalize(files);

    keep_sole_senders(&all, returns);
    buffer_free(&all);
    return work_ok(&call->work);
}
