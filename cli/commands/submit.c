/* gridpuzzle submit DB EXERCISE FOLDER */
#include <stdio.h>

#include "commands/commands.h"
#include "commands/deliveries.h"
#include "commands/table.h"
#include "core/base/text.h"
#include "core/puzzle/kinds.h"
#include "course/course.h"
#include "course/intake.h"
#include "gradebook/schema.h"
#include "gradebook/time_settings.h"

typedef struct {
    Call *call;
    Span exercise;
    TimeSettings time_settings;
    Span given_time, now; /* the first is empty without --at */
    Deliveries deliveries;

    int64_t last_before; /* the id of the last program that was there */
    int outcomes[OUTCOMES_OF_INTAKE];
    bool has_used_now;
} Submitting;

static bool find_exercise(Call *call, const char *written, Span *id) {
    sqlite3_stmt *query = query_prepare(call, SQL_COMMANDS_FIND_EXERCISE);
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

/* Empty if it cannot be read. */
static Span read_time(const Submitting *submitting, const char *written) {
    Work *work = &submitting->call->work;
    IsoTime iso;
    return time_to_iso(work, span_of(written), &submitting->time_settings, &iso)
               ? text_copy(work, span_of(iso.text))
               : span_of("");
}

/* `at` is the option's value, or NULL. */
static bool set_times(Submitting *submitting, const char *at) {
    Call *call = submitting->call;
    sqlite3_stmt *query = query_prepare(call, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', 'now')");
    if (query_next(call, query)) submitting->now = query_copy_text(call, query, 0);
    sqlite3_finalize(query);
    if (!time_settings_read(call, newest_format, &submitting->time_settings) || !at)
        return work_ok(&call->work);

    submitting->given_time = read_time(submitting, at);
    if (!work_ok(&call->work)) return work_locate(&call->work, "--at");
    return submitting->given_time.size ||
           work_fail(&call->work, "--at takes a time such as '2026-03-09 23:00', not %s",
                     text_quote(span_of(at)).text);
}

/* A time in a file's own name is better known than one for a whole folder. */
static HandIn hand_in_of(const Submitting *submitting, const Delivery *delivery) {
    const Origin *origin = &delivery->origin;
    const Span named_time = download_is_timed(&origin->download)
                                ? read_time(submitting, download_time(&origin->download).text)
                                : span_of("");
    HandIn hand_in = {submitting->exercise, span_of(delivery->name), delivery->file->source,
                      origin->sender,       submitting->given_time,  TIME_IS_LATEST};
    if (hand_in.time.size && submitting->deliveries.is_one_file) {
        hand_in.weight = TIME_IS_EXACT;
    } else if (named_time.size) {
        hand_in.time = named_time;
    } else if (!hand_in.time.size) {
        hand_in.time = submitting->now;
        hand_in.weight = TIME_IS_NOW;
    }
    return hand_in;
}

/* All of the folder lands, or none of it. */
static bool store_all(Submitting *submitting) {
    Call *call = submitting->call;
    script_run(call, "BEGIN IMMEDIATE; SELECT ifnull(max(id), 0) FROM gradebook_program", NULL,
               &submitting->last_before);
    intake_match_again(call);

    for (int i = 0; i < submitting->deliveries.count && work_ok(&call->work); i++) {
        const Delivery *delivery = &submitting->deliveries.each[i];
        const HandIn hand_in = hand_in_of(submitting, delivery);
        const IntakeOutcome outcome = intake_store(call, &hand_in);
        submitting->outcomes[outcome]++;
        submitting->has_used_now |= outcome == ADDED && hand_in.weight == TIME_IS_NOW;
        if (outcome == OLD_VERSION)
            tell_passed_over(delivery->file->path,
                             "it is an older version; if it was handed in again, give --at");
    }
    return script_run(call, "COMMIT", NULL, NULL);
}

static void tell_outcome(const Submitting *submitting) {
    const int *outcomes = submitting->outcomes;
    const Parameter *since = PARAMETERS(integer_parameter(":after", submitting->last_before));
    print_table(submitting->call, SQL_COMMANDS_ADDED, since);
    printf("%d program%s added, and %d there already\n", outcomes[ADDED], plural(outcomes[ADDED]),
           submitting->deliveries.count - outcomes[ADDED]);
    if (outcomes[RETIMED])
        printf("The time of %d of those is corrected, and they have new numbers.\n",
               outcomes[RETIMED]);
    if (outcomes[CAME_EARLIER])
        printf("The earlier time of %d of those stands. "
               "To make one later, name its file alone with --at.\n",
               outcomes[CAME_EARLIER]);

    int64_t late;
    script_run(submitting->call,
               "SELECT count(*) FROM gradebook_program_earning WHERE program > :after AND late",
               since, &late);
    if (late && submitting->has_used_now)
        printf("They count as handed in now, which makes %d late. "
               "If they came earlier, run this again with --at TIME.\n",
               (int)late);
}

int submit_command(Work *work, const Options *options) {
    enum { DB, EXERCISE, FOLDER };
    char *const *operands = options->operands;
    Call call;
    Submitting submitting = {&call};
    if (course_open(&call, operands[DB]) && schema_open_for_writing(&call) &&
        find_exercise(&call, operands[EXERCISE], &submitting.exercise) &&
        set_times(&submitting, options->time) &&
        deliveries_find(&call, operands[FOLDER], &submitting.deliveries) && store_all(&submitting))
        tell_outcome(&submitting);
    course_close(&call, work);
    return 0;
}
