/* gridpuzzle import DB WHAT FILE, and gridpuzzle set DB WHAT FIELD=VALUE..., which makes a file of
 * one row from its words. */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "course/course.h"
#include "gradebook/file.h"
#include "gradebook/schema.h"
#include "system/system.h"

enum { DB, WHAT, FIRST_DATUM };

static bool make_gradebook_if_none(Call *call) {
    int64_t format;
    return read_format(call, &format) && (format || schema_make(call));
}

static void tell_outcome(Call *call, FileKind kind, GivenCsv csv, int64_t added) {
    const bool updates = !added && !(kind & (OF_SETTINGS | OF_SUBMISSIONS));
    if (updates && csv.is_typed)
        printf("1 %s updated\n", file_kind_name(kind));
    else
        printf("%" PRId64 " %s%s %s%s\n", added, file_kind_name(kind),
               kind == OF_ALIASES && added != 1 ? "es" : plural(added),
               kind == OF_SETTINGS ? "changed" : "added",
               updates ? "; any that were there are updated" : "");
    fflush(stdout);

    sqlite3_stmt *left_out = query_start(call,
                                         "SELECT line, name, reason FROM gradebook_left_out "
                                         "WHERE upload = (SELECT max(id) FROM gradebook_upload)",
                                         NULL);
    while (query_next(call, left_out))
        tell_user("line %d, %s, is left out: %s\n", sqlite3_column_int(left_out, 0),
                  text_quote(query_text(call, left_out, 1)).text, query_text(call, left_out, 2).at);
}

static void add_cell(Buffer *row, Span text) {
    buffer_add_text(row, row->size ? ",\"" : "\"");
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '"') buffer_add_char(row, '"');
        buffer_add_char(row, text.at[i]);
    }
    buffer_add_char(row, '"');
}

static bool read_words(Work *work, const Options *options, FileKind kind, GivenCsv *csv) {
    Buffer header = buffer_new(work), row = buffer_new(work);
    for (int i = FIRST_DATUM; i < options->operand_count; i++) {
        Span name, value;
        if (!options_field(work, options->operands[i], &name, &value)) return false;

        /* time_zone=UTC is short for key=time_zone value=UTC. */
        const bool is_short = kind == OF_SETTINGS && options->operand_count == FIRST_DATUM + 1 &&
                              !span_is(name, "key");
        if (is_short) add_cell(&header, span_of("key"));
        if (is_short) add_cell(&row, name);
        add_cell(&header, is_short ? span_of("value") : name);
        add_cell(&row, value);
    }
    buffer_printf(&header, "\n%.*s", SPAN_ARGUMENTS(buffer_span(&row)));
    *csv = (GivenCsv){buffer_span(&header), .is_text = true, .is_typed = true};
    return work_ok(work);
}

/* The words and the file are read before this, so that a mistyped one makes no gradebook. */
static int take_in(Call *call, const Options *options, FileKind kind, GivenCsv csv) {
    Work *work = &call->work;
    char *const *operands = options->operands;
    int64_t added;
    const bool needs_course = csv.is_typed && kind & (OF_EXCEPTIONS | OF_SUBMISSIONS | OF_ALIASES);
    if (needs_course ? course_open(call, operands[DB])
                     : database_make(call, operands[DB]) && make_gradebook_if_none(call)) {
        if (import_csv(call, kind, csv, &added))
            tell_outcome(call, kind, csv, added);
        else if (!csv.is_typed)
            work_locate(work, "%s", text_shown(span_of(operands[FIRST_DATUM])).text);
        tell_of_attention(call, operands[DB]);
    }
    return 0;
}

int import_command(Call *call, const Options *options) {
    Work *work = &call->work;
    FileKind kind;
    GivenCsv csv = {0};
    return file_kind_named(work, span_of(options->operands[WHAT]), &kind) &&
                   course_file_read(work, options->operands[FIRST_DATUM], &csv.bytes)
               ? take_in(call, options, kind, csv)
               : EXIT_TROUBLE;
}

int set_command(Call *call, const Options *options) {
    Work *work = &call->work;
    FileKind kind;
    GivenCsv csv;
    if (file_kind_named(work, span_of(options->operands[WHAT]), &kind) &&
        read_words(work, options, kind, &csv))
        take_in(call, options, kind, csv);

    /* The user has typed no lines. */
    Span error = span_of(work->error.text);
    if (span_take(&error, "line 1: ") || span_take(&error, "line 2: "))
        work->error = message_format("%s", error.at);
    return 0;
}
