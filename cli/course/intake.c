#include "course/intake.h"

#include "core/base/unicode.h"

static const Span no_text = {NULL, 0};

static Parameter source_parameter(Span source) {
    bool is_text = true;
    for (Span rest = source; is_text && rest.size;) is_text = utf8_take(&rest) > 0;
    return (Parameter){":source", is_text ? AS_TEXT : AS_BLOB, .text = source};
}

static void supersede(Call *call, int64_t old, Span student, Span time) {
    script_run(call, SQL_COMMANDS_COPY_PROGRAM,
               PARAMETERS(integer_parameter(":old", old), text_parameter(":student", student),
                          text_parameter(":time", time)),
               NULL);
}

/* What is stored of one file, by the rows of SQL_COMMANDS_VERSIONS. A copy has the same content. */
typedef struct {
    int64_t copy;      /* the newest that has not been superseded, or 0 */
    bool is_later;     /* its time, than the file's */
    bool was_replaced; /* by other content, after that copy and before the file's time */
    bool is_settled;   /* some copy is withdrawn, or has the file's very time */
    bool was_retimed;  /* some copy had that time, and has been given another */
} History;

static void add_version(History *history, sqlite3_stmt *row) {
    enum { ID, IS_IDENTICAL, IS_WITHDRAWN, IS_SUPERSEDED, DAYS_AFTER };
    const bool is_withdrawn = sqlite3_column_int(row, IS_WITHDRAWN);
    const double days_after = sqlite3_column_double(row, DAYS_AFTER);
    if (!sqlite3_column_int(row, IS_IDENTICAL)) {
        history->was_replaced |= !history->copy && !is_withdrawn && days_after < 0;
    } else if (sqlite3_column_int(row, IS_SUPERSEDED)) {
        history->was_retimed |= days_after == 0;
    } else {
        history->is_settled |= is_withdrawn || days_after == 0;
        if (history->copy) return;
        history->copy = sqlite3_column_int64(row, ID);
        history->is_later = days_after > 0;
    }
}

static History read_history(Call *call, const Parameter *file) {
    History history = {0};
    sqlite3_stmt *query = query_prepare(call, SQL_COMMANDS_VERSIONS);
    for (query_bind(call, query, file); query_next(call, query);) add_version(&history, query);
    sqlite3_finalize(query);
    return history;
}

static IntakeOutcome decide(const History *history, TimeWeight weight) {
    if (!history->copy) return ADDED;
    if (history->is_settled || (history->was_retimed && weight != TIME_IS_EXACT))
        return THERE_ALREADY;

    /* With no time, a student who goes back to an old version looks just like an old folder. */
    if (history->was_replaced) return weight == TIME_IS_NOW ? OLD_VERSION : ADDED;
    if (weight == TIME_IS_NOW) return THERE_ALREADY;
    return weight == TIME_IS_EXACT || history->is_later ? RETIMED : CAME_EARLIER;
}

IntakeOutcome intake_store(Call *call, const HandIn *hand_in) {
    const Sender *sender = hand_in->sender;
    const Parameter *file =
        PARAMETERS(text_parameter(":student", sender ? sender->written : no_text),
                   text_parameter(":meant", sender ? sender->student : no_text),
                   text_parameter(":exercise", hand_in->exercise),
                   text_parameter(":file_name", hand_in->file_name),
                   source_parameter(hand_in->source), text_parameter(":time", hand_in->time));

    const History history = read_history(call, file);
    const IntakeOutcome outcome = decide(&history, hand_in->weight);
    if (outcome == ADDED) script_run(call, SQL_COMMANDS_ADD, file, NULL);
    if (outcome == RETIMED)
        supersede(call, history.copy, sender ? sender->written : no_text, hand_in->time);
    return outcome;
}

typedef struct {
    int64_t program;
    const char *path;
} Unmatched;

bool intake_match_again(Call *call) {
    Buffer all = buffer_new(&call->work);
    sqlite3_stmt *query = query_prepare(call, SQL_COMMANDS_UNMATCHED);
    while (query_next(call, query)) {
        const Unmatched unmatched = {sqlite3_column_int64(query, 0),
                                     query_copy_text(call, query, 1).at};
        buffer_add(&all, &unmatched, sizeof unmatched);
    }
    sqlite3_finalize(query);

    Roster roster;
    if (!all.size || !roster_read(call, &roster)) return work_ok(&call->work);
    const Unmatched *each = all.data;
    for (size_t i = 0; i < all.size / sizeof *each; i++) {
        const Sender *sender = origin_of(&roster, each[i].path).sender;
        if (sender) supersede(call, each[i].program, sender->written, no_text);
    }
    return work_ok(&call->work);
}
