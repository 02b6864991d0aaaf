/* gridpuzzle submit DB EXERCISE FOLDER */
#include "commands/submit.h"

#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "core/puzzle/puzzle.h"
#include "course/course.h"
#include "course/intake.h"
#include "course/roster.h"
#include "gradebook/schema.h"
#include "system/disk.h"

typedef struct {
    Call *call;
    Span exercise;
    TimeSettings time_settings;
    Span given_time, now; /* the first is empty without --at */
    Roster roster;
    Pieces pieces;
    Deliveries deliveries;

    int64_t last_before; /* the id of the last program that was there */
    Intake intake;
    int ignored;
} Submitting;

static bool find_exercise(Call *call, const char *written, Span *id) {
    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_FIND_EXERCISE,
                                      PARAMETERS(word_parameter(":written", written)));
    if (!query_next(call, query))
        work_fail(&call->work, "the gradebook has no exercise %s; import it first",
                  text_quote(span_of(written)).text);
    else if (puzzle_named(&call->work, query_text(call, query, 1)))
        *id = query_copy_text(call, query, 0);
    else
        work_locate(&call->work, "the exercise %s", text_quote(span_of(written)).text);
    sqlite3_reset(query);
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
    submitting->now = query_run(call, "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', 'now')", NULL);
    if (!time_settings_read(call, &submitting->time_settings) || !at) return work_ok(&call->work);

    submitting->given_time = read_time(submitting, at);
    if (!work_ok(&call->work)) return work_locate(&call->work, "--at");
    return submitting->given_time.size ||
           work_fail(&call->work, "--at takes a time such as '2026-03-09 23:00', not %s",
                     text_quote(span_of(at)).text);
}

/* What cannot be read is kept in a form that is no time, so that it needs attention. */
static Span time_in_name(const Submitting *submitting, const Download *download) {
    Work *work = &submitting->call->work;
    const Span time = read_time(submitting, download_time(download).text);
    if (time.size > ISO_DATE_END) return time;
    return text_copy(work, span_of(message_format("? %.*s", SPAN_ARGUMENTS(download->time)).text));
}

/* The map's time is best known, then one for this file alone, then that of its name. */
static void set_time(const Submitting *submitting, const Download *download, HandIn *hand_in) {
    const bool is_exact = submitting->given_time.size && submitting->pieces.is_one_file;
    hand_in->weight = hand_in->has_mapped_time || is_exact ? TIME_IS_EXACT : TIME_IS_LATEST;
    if (hand_in->has_mapped_time) return;
    hand_in->is_own_time = is_exact;

    if (download_is_timed(download) && !is_exact) {
        hand_in->time = time_in_name(submitting, download);
        if (!work_ok(&submitting->call->work))
            work_locate(&submitting->call->work, "%s", text_shown(hand_in->file_name).text);
    } else if (submitting->given_time.size) {
        hand_in->time = submitting->given_time;
        hand_in->time_doubt =
            download->system == CANVAS && !download->is_marked_late ? "not marked late" : NULL;
    } else {
        hand_in->time = submitting->now;
        hand_in->time_doubt = "no time";
        hand_in->weight = TIME_IS_NOW;
    }
}

/* `row` is the map's, or NULL. */
static HandIn hand_in_of(const Submitting *submitting, const Delivery *delivery,
                         const MapRow *row) {
    const Sender *sender = delivery->lead->origin.sender;
    HandIn hand_in = {span_of(delivery->lead->name), delivery->source,
                      .has_mapped_student = row && row->student.size,
                      .has_mapped_time = row && row->time.size};
    if (hand_in.has_mapped_student) {
        hand_in.student = hand_in.written = row->student;
    } else if (sender) {
        hand_in.student = sender->student;
        hand_in.written = sender->written;
    }
    if (hand_in.has_mapped_time) hand_in.time = row->time;
    set_time(submitting, &delivery->lead->origin.download, &hand_in);
    return hand_in;
}

static void store(Submitting *submitting, const Delivery *delivery) {
    const MapRows rows = delivery->rows;
    const int count = rows.count ? rows.count : 1;
    HandIn *each = work_alloc(&submitting->call->work, (size_t)count * sizeof *each);
    if (!each) return;
    for (int i = 0; i < count; i++)
        each[i] = hand_in_of(submitting, delivery, rows.count ? &rows.each[i] : NULL);

    Intake *intake = &submitting->intake;
    if (is_ignored(rows) || delivery->is_retired) {
        intake_ignore(intake, each, delivery->is_kept);
        submitting->ignored += delivery->is_kept && !delivery->is_retired;
        return;
    }

    const HandIn former = delivery->former ? hand_in_of(submitting, delivery->former, NULL) : *each;
    const Sender *sender = delivery->lead->origin.sender;
    if (delivery->is_kept &&
        intake_store(intake, each, count, sender ? sender->student : span_of(""),
                     delivery->former ? &former : NULL) == OLD_VERSION)
        tell_passed_over(&submitting->call->work, delivery->lead->path,
                         "it is an older version; if it was handed in again, give --at");
    if (delivery->is_noted) intake_pass_over(intake, each, count);
}

static bool check_any_kept(const Submitting *submitting, const char *typed) {
    for (int i = 0; i < submitting->deliveries.count; i++)
        if (submitting->deliveries.each[i]->is_kept) return true;
    return work_fail(
        &submitting->call->work, "there is no program in %s%s", text_shown(span_of(typed)).text,
        submitting->pieces.is_one_file ? "; if it is an archive, unpack it first" : "");
}

static bool store_all(Submitting *submitting, const char *typed) {
    Call *call = submitting->call;
    script_run(call, "SELECT ifnull(max(id), 0) FROM gradebook_program", NULL,
               &submitting->last_before);
    review_unmatched(call, &submitting->roster);

    submitting->intake = (Intake){call, submitting->exercise};
    Deliveries *deliveries = &submitting->deliveries;
    if (deliveries_make(&submitting->intake, &submitting->pieces, deliveries))
        check_any_kept(submitting, typed);
    for (int i = 0; i < deliveries->count && work_ok(&call->work); i++)
        store(submitting, deliveries->each[i]);
    return review_doubts(call, &submitting->roster) && review_examples(call);
}

static void tell_outcome(const Submitting *submitting) {
    const int *outcomes = submitting->intake.outcomes, taken_back = submitting->intake.taken_back;
    int others = 0;
    for (int i = 0; i < OUTCOMES_OF_INTAKE; i++) others += i == ADDED ? 0 : outcomes[i];

    const Parameter *since = PARAMETERS(integer_parameter(":after", submitting->last_before));
    print_table(submitting->call, SQL_COMMANDS_ADDED, since);
    printf("%d program%s added, and %d there already\n", outcomes[ADDED], plural(outcomes[ADDED]),
           others);
    if (outcomes[RETIMED])
        printf("The time of %d of those is changed to this one.\n", outcomes[RETIMED]);
    if (outcomes[CAME_EARLIER])
        printf("The earlier time of %d of those stands. "
               "To make one later, name its file alone with --at.\n",
               outcomes[CAME_EARLIER]);
    if (outcomes[HAS_OWN])
        printf(
            "The later time of %d of those stands. To change one, name its file alone with --at.\n",
            outcomes[HAS_OWN]);
    if (outcomes[WAS_MAPPED])
        printf("The time of %d of those stands, since only --map changes what a map gave.\n",
               outcomes[WAS_MAPPED]);
    if (submitting->ignored)
        printf("The map ignores %d more, and none of those counts.\n", submitting->ignored);
    if (taken_back)
        printf("%d program%s that the map gives to other students %s superseded.\n", taken_back,
               plural(taken_back), taken_back == 1 ? "is" : "are");

    int64_t late;
    script_run(
        submitting->call,
        "SELECT count(*) FROM gradebook_program_earning JOIN gradebook_hand_in USING (program) "
        "WHERE program > :after AND late AND time_doubt = 'no time'",
        since, &late);
    if (late)
        printf("They count as handed in now, which makes %d late. "
               "If they came earlier, run this again with --at TIME.\n",
               (int)late);
}

/* All of the folder lands, or none of it. A dry run is the same, but is never committed. */
int submit_command(Call *call, const Options *options) {
    Work *work = &call->work;
    enum { DB, EXERCISE, FOLDER };
    char *const *operands = options->operands;
    const bool writes_map = options->is_dry_run && options->map &&
                            path_kind(path_from_user(work, options->map)) == NO_ENTRY;
    Submitting submitting = {call, .deliveries.work = work};
    Map map = {0};
    if (course_open(call, operands[DB]) && script_run(call, "BEGIN IMMEDIATE", NULL, NULL) &&
        schema_open_for_writing(call) &&
        find_exercise(call, operands[EXERCISE], &submitting.exercise) &&
        set_times(&submitting, options->time) && roster_read(call, &submitting.roster) &&
        (!options->map || writes_map || map_read(call, options->map, operands[FOLDER], &map)) &&
        pieces_find(work, &submitting.roster, &map, operands[FOLDER], &submitting.pieces) &&
        store_all(&submitting, operands[FOLDER]) &&
        (options->is_dry_run || script_run(call, "COMMIT", NULL, NULL)))
        tell_outcome(&submitting);

    if (options->is_dry_run && work_ok(work)) puts("This was a dry run, so nothing is stored.");
    if (writes_map &&
        new_map_write(call, submitting.exercise, &submitting.deliveries, options->map))
        printf("Wrote %s. Edit it, and run this again.\n", text_shown(span_of(options->map)).text);
    return 0;
}
