#include "course/backlog.h"

#include "core/base/text.h"
#include "core/judge/story.h"
#include "core/puzzle/puzzle.h"
#include "sources/sources.h"

/* A row of SQL_COMMANDS_DUE_EXERCISES. */
typedef struct {
    SuiteKey key;
    Span setup;
    Exercise exercise;
} Assigned;

typedef ARRAY_OF(Assigned) Exercises;

static void read_exercises(Call *call, Span assignment, Exercises *all) {
    enum { ID, KIND, SEED, SETUP, CPU_MS, MEMORY_KB, HAS_WEIGHTS };
    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_DUE_EXERCISES,
                                      PARAMETERS(text_parameter(":assignment", assignment)));
    while (query_next(call, query)) {
        const Assigned assigned = {
            {query_copy_text(call, query, ID), query_copy_text(call, query, KIND),
             query_copy_text(call, query, SEED)},
            query_copy_text(call, query, SETUP),
            .exercise.limits = {.cpu_ms = sqlite3_column_int64(query, CPU_MS),
                                .memory_kb = sqlite3_column_int64(query, MEMORY_KB)},
            .exercise.judges_each_group = sqlite3_column_int(query, HAS_WEIGHTS),
        };
        ARRAY_ADD(all, assigned);
    }
}

static void read_programs(Backlog *backlog, const Assigned *assigned) {
    enum { PROGRAM, FILE_NAME, SOURCE };
    Call *call = backlog->call;
    sqlite3_stmt *query =
        query_start(call, SQL_COMMANDS_DUE, PARAMETERS(text_parameter(":setup", assigned->setup)));
    while (query_next(call, query)) {
        stored_hand_in_submit(query_copy_text(call, query, FILE_NAME).at,
                              text_copy(&call->work, query_bytes(call, query, SOURCE)),
                              &assigned->exercise, &backlog->submissions);
        const Ticket ticket = {sqlite3_column_int64(query, PROGRAM), assigned->setup};
        while (backlog->tickets.count < backlog->submissions.count && work_ok(&call->work))
            ARRAY_ADD(&backlog->tickets, ticket);
    }
}

/* Gives a judge_error to the programs from `first` on, and drops them. */
static void refuse_rest(Backlog *backlog, int first) {
    Work *work = &backlog->call->work;
    const Result refusal = result_new(work, PROGRAM_JUDGE_ERROR, work->cause);
    for (int i = first; i < backlog->tickets.count; i++) backlog_settle(backlog, i, &refusal);
    backlog->submissions.count = backlog->tickets.count = first;
}

static void add_exercise(Backlog *backlog, Assigned *assigned) {
    Work *work = &backlog->call->work;
    const int first = backlog->tickets.count;
    read_programs(backlog, assigned);
    if (!work_ok(work)) return;

    assigned->exercise.puzzle = puzzle_named(work, assigned->key.kind);
    if (assigned->exercise.puzzle)
        suite_fetch(backlog->call, &assigned->key, &assigned->exercise);
    else if (work_forgive(work))
        refuse_rest(backlog, first);
}

bool backlog_read(Call *call, Span assignment, Backlog *backlog) {
    Work *work = &call->work;
    *backlog = (Backlog){call, {.work = work}, {.work = work}};
    script_run(call, "BEGIN IMMEDIATE;" SQL_COMMANDS_COPY_VERDICTS "COMMIT", NULL,
               &backlog->settled);

    Exercises exercises = {.work = work};
    read_exercises(call, assignment, &exercises);
    FOR_EACH (Assigned, assigned, &exercises) add_exercise(backlog, assigned);
    return work_ok(work);
}

static void store_groups(Call *call, const Exercise *exercise, const Ticket *ticket,
                         const Result *result) {
    for (Group group = BASICS; group < GROUPS; group++) {
        const GroupResult *own = &result->groups[group];
        const Span verdict =
            result->has_groups ? span_of(program_verdict_name(own->verdict)) : (Span){NULL, 0};
        const Message hint = own->verdict == PROGRAM_CORRECT
                                 ? (Message){""}
                                 : hint_for_test(&call->work, exercise, own->test, &own->reason);
        script_run(call, SQL_COMMANDS_STORE_GROUP_VERDICT,
                   PARAMETERS(integer_parameter(":program", ticket->program),
                              text_parameter(":setup", ticket->setup),
                              word_parameter(":group", group_name(group)),
                              text_parameter(":verdict", verdict),
                              word_parameter(":hint", hint.text)),
                   NULL);
    }
}

static void store_phrases(Call *call, const Ticket *ticket, const char *part, const Phrase *each,
                          int count) {
    for (int i = 0; i < count; i++)
        query_run(call, SQL_COMMANDS_STORE_PHRASE,
                  PARAMETERS(integer_parameter(":program", ticket->program),
                             text_parameter(":setup", ticket->setup), word_parameter(":part", part),
                             integer_parameter(":position", i),
                             word_parameter(":format", each[i].format.text),
                             {":arguments", AS_BLOB, .text = {each[i].arguments, each[i].size}}));
}

bool backlog_settle(Backlog *backlog, int index, const Result *result) {
    Call *call = backlog->call;
    const Submission *submission = &backlog->submissions.each[index];
    const Ticket *ticket = &backlog->tickets.each[index];
    const Mark mark = call->work.mark;

    script_run(call, "BEGIN IMMEDIATE", NULL, NULL);
    if (submission->exercise->judges_each_group)
        store_groups(call, submission->exercise, ticket, result);
    const Parameter *key = PARAMETERS(integer_parameter(":program", ticket->program),
                                      text_parameter(":setup", ticket->setup));
    query_run(call, SQL_COMMANDS_FORGET_PHRASES, key);
    store_phrases(call, ticket, "reason",
                  result->has_run ? &result->transcript.reason : &result->reason.phrase, 1);
    store_phrases(call, ticket, "fact", result->finding.facts.each, result->finding.facts.count);
    store_phrases(call, ticket, "note", result->notes.each, result->notes.count);
    query_next(call, result_query(call, SQL_COMMANDS_STORE_STORY, submission, result, key));
    query_next(call, result_query(call, SQL_COMMANDS_STORE_VERDICT, submission, result, key));
    work_rewind(&call->work, mark);

    if (work_ok(&call->work)) backlog->settled += sqlite3_changes(call->db);
    return script_run(call, "COMMIT", NULL, NULL);
}
