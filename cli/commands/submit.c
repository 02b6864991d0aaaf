/* gridpuzzle submit DB EXERCISE FOLDER */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "base/unicode.h"
#include "commands/commands.h"
#include "commands/files.h"
#include "commands/table.h"
#include "course/senders.h"
#include "gradebook/schema.h"
#include "gradebook/time_settings.h"
#include "puzzle/kinds.h"

typedef struct {
    const SourceFile *file;
    Span name;            /* to store it under */
    const Sender *sender; /* or NULL */
} Delivery;

typedef struct {
    Call *call;
    Span exercise, time;
    bool is_time_given;
    Delivery *deliveries;
    int count;
} Intake;

static bool find_exercise(Call *call, const char *written, Span *id) {
    sqlite3_stmt *query = query_prepare(call, SQL_PROGRAMS_FIND_EXERCISE);
    query_bind(call, query, PARAMETERS(text_parameter(":written", span_of(written))));
    if (!query_next(call, query))
        work_fail(&call->work,
                  "the gradebook has no exercise %s; add it to gradebook_exercise first",
                  text_quote(span_of(written)).text);
    else if (puzzle_named(&call->work, query_text(call, query, 1)))
        *id = query_copy_text(call, query, 0);
    else
        work_locate(&call->work, "the exercise %s", text_quote(span_of(written)).text);
    sqlite3_finalize(query);
    return work_ok(&call->work);
}

/* `written` is NULL for now. */
static bool read_time(Call *call, const char *written, Span *time) {
    Work *work = &call->work;
    if (!written) {
        sqlite3_stmt *query = query_prepare(call, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', 'now')");
        if (query_next(call, query)) *time = query_copy_text(call, query, 0);
        sqlite3_finalize(query);
        return work_ok(work);
    }

    TimeSettings settings;
    IsoTime iso;
    if (!time_settings_read(call, FORMAT_VERSION, &settings) ||
        !time_to_iso(work, span_of(written), &settings, &iso))
        return work_locate(work, "--at");
    *time = text_copy(work, span_of(iso.text));
    return time->size || work_fail(work, "--at takes a time such as '2026-03-09 23:00', not %s",
                                   text_quote(span_of(written)).text);
}

/* Whose each file is ----------------------------------------------------------------------------
 */

static Span last_part(Span path) {
    while (path.size && span_end(path)[-1] == '/') path.size--;
    const char *slash = memrchr(path.at, '/', path.size);
    return slash ? span_between(slash + 1, span_end(path)) : path;
}

/* For one student's own folder, whose files are then named as if its parent had been given. */
static void match_folder(Intake *intake, const Buffer *senders, Span folder) {
    const Sender *owner = sender_named(senders, folder);
    for (int i = 0; owner && i < intake->count; i++) {
        Delivery *delivery = &intake->deliveries[i];
        Buffer name = buffer_new(&intake->call->work);
        buffer_printf(&name, "%.*s/%s", (int)folder.size, folder.at, delivery->file->name);
        *delivery = (Delivery){delivery->file, buffer_span(&name), owner};
    }
}

static bool match_files(Intake *intake, const char *folder) {
    Work *work = &intake->call->work;
    Buffer files = buffer_new(work), senders = buffer_new(work);
    if (!source_files_add(&files, folder, true) || !senders_read(intake->call, &senders))
        return false;
    intake->count = (int)(files.size / sizeof(SourceFile));
    intake->deliveries = work_alloc(work, (size_t)intake->count * sizeof(Delivery));
    if (!intake->deliveries) return false;

    bool names_anyone = false;
    for (int i = 0; i < intake->count; i++) {
        const SourceFile *file = (const SourceFile *)files.data + i;
        const Span name = span_of(file->name);
        intake->deliveries[i] = (Delivery){file, name, sender_of_path(&senders, name)};
        names_anyone |= intake->deliveries[i].sender != NULL;
    }
    if (!names_anyone) match_folder(intake, &senders, last_part(span_of(folder)));
    return work_ok(work);
}

/* A file in no language is mostly a receipt or a README. But if it is all that a student sent, it
 * is kept, so that they do not get nothing unnoticed. */
static bool is_worth_keeping(const Intake *intake, const Delivery *delivery) {
    if (delivery->file->language) return true;
    if (!delivery->sender) return false;
    for (const Delivery *other = intake->deliveries; other < intake->deliveries + intake->count;
         other++)
        if (other->file->language && other->sender &&
            span_equals(other->sender->student, delivery->sender->student))
            return false;
    return true;
}

/* Storing them ----------------------------------------------------------------------------------
 */

static Parameter source_parameter(Span source) {
    bool is_text = true;
    for (Span rest = source; is_text && rest.size;) is_text = utf8_take(&rest) > 0;
    return (Parameter){":source", is_text ? AS_TEXT : AS_BLOB, .text = source};
}

static bool store(const Intake *intake, const Delivery *delivery) {
    int64_t is_added;
    script_run(intake->call, SQL_PROGRAMS_ADD,
               PARAMETERS(text_parameter(":student", delivery->sender ? delivery->sender->name
                                                                      : delivery->name),
                          text_parameter(":exercise", intake->exercise),
                          text_parameter(":file_name", delivery->name),
                          source_parameter(delivery->file->source),
                          text_parameter(":time", intake->time),
                          integer_parameter(":is_time_given", intake->is_time_given)),
               &is_added);
    return is_added;
}

static void tell_outcome(const Intake *intake, int64_t last_before, int added, int repeated) {
    Call *call = intake->call;
    const Parameter *range =
        PARAMETERS(integer_parameter(":after", last_before), integer_parameter(":added", added));
    if (added) print_table(call, SQL_PROGRAMS_ADDED, range);
    printf("%d program%s added, and %d there already\n", added, plural(added), repeated);

    int64_t late;
    script_run(call,
               "SELECT count(*) FROM gradebook_program_earning "
               "WHERE program BETWEEN :after + 1 AND :after + :added AND late",
               range, &late);
    if (late && !intake->is_time_given)
        printf("They count as handed in now, which makes %" PRId64
               " late. If they came earlier, run this "
               "again with --at TIME.\n",
               late);
}

/* All of the folder lands, or none of it. */
static void store_all(const Intake *intake, const char *folder) {
    Call *call = intake->call;
    int64_t last_before;
    script_run(call, "BEGIN IMMEDIATE; SELECT ifnull(max(id), 0) FROM gradebook_program", NULL,
               &last_before);

    int added = 0, repeated = 0;
    for (int i = 0; i < intake->count && work_ok(&call->work); i++) {
        const Delivery *delivery = &intake->deliveries[i];
        if (!is_worth_keeping(intake, delivery))
            tell_passed_over(delivery->file->path, "its name tells no language");
        else if (store(intake, delivery))
            added++;
        else
            repeated++;
    }

    if (added + repeated == 0)
        work_fail(&call->work, "there is no program in %s", text_shown(span_of(folder)).text);
    if (senders_match_again(call) && script_run(call, "COMMIT", NULL, NULL))
        tell_outcome(intake, last_before, added, repeated);
}

int submit_command(Work *work, const Options *options) {
    const char *path = options->operands[0], *exercise = options->operands[1],
               *folder = options->operands[2];
    Call call;
    Intake intake = {&call, .is_time_given = options->time != NULL};
    if (course_open(&call, path) && schema_open_for_writing(&call) &&
        find_exercise(&call, exercise, &intake.exercise) &&
        read_time(&call, options->time, &intake.time) && match_files(&intake, folder))
        store_all(&intake, folder);
    course_close(&call, work);
    return 0;
}
