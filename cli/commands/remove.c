/* gridpuzzle remove DB WHAT FIELD=VALUE... */
#include <stdio.h>

#include "commands/commands.h"
#include "course/course.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/fields.h"
#include "gradebook/schema.h"

enum { DB, WHAT, FIRST_FIELD };

/* The fields that name a row. */
static const struct {
    const char *parameter;
    unsigned needed_by, allowed_in;
} keys[] = {
    {":id", OF_STUDENTS | OF_ASSIGNMENTS | OF_TASKS},
    {":student", OF_EXCEPTIONS, OF_PUZZLES},
    {":assignment", OF_EXCEPTIONS},
    {":what", OF_ALIASES},
    {":alias", OF_ALIASES},
};
enum { KEYS = COUNT_OF(keys) };

/* Leaves a parameter for each key, in order. */
static bool read_key(Work *work, const Options *options, FileKind kind, Parameter *parameters) {
    for (int key = 0; key < KEYS; key++) parameters[key] = (Parameter){keys[key].parameter};
    for (int i = FIRST_FIELD; i < options->operand_count; i++) {
        Span name, value;
        if (!options_field(work, options->operands[i], &name, &value)) return false;
        int key = 0;
        while (key < KEYS && !span_is(name, keys[key].parameter + 1)) key++;
        if (key == KEYS || !((keys[key].needed_by | keys[key].allowed_in) & kind) ||
            parameters[key].type)
            return work_fail(work, "%s is not needed to name the %s; leave it out",
                             text_quote(span_of(options->operands[i])).text, file_kind_name(kind));
        parameters[key] = text_parameter(keys[key].parameter, text_trim(work, value));
    }

    for (int key = 0; key < KEYS; key++)
        if (keys[key].needed_by & kind && !parameters[key].text.size)
            return work_fail(work, "to name the %s, give %s=VALUE", file_kind_name(kind),
                             keys[key].parameter + 1);
    return true;
}

static void remove_row(Call *call, FileKind kind, Parameter *parameters) {
    schema_open_for_writing(call);
    const Span id = kind == OF_STUDENTS ? student_find(call, parameters->text) : (Span){NULL, 0};
    if (id.at) parameters->text = id;

    script_run(call, "BEGIN IMMEDIATE;" SQL_COMMANDS_REMOVE_CHECK, parameters, NULL);
    const int changes = sqlite3_total_changes(call->db);
    script_run(call, SQL_COMMANDS_REMOVE, parameters, NULL);
    if (sqlite3_total_changes(call->db) == changes)
        work_fail(&call->work, "there is no such %s", file_kind_name(kind));
    if (script_run(call, "COMMIT", NULL, NULL)) printf("1 %s removed\n", file_kind_name(kind));
}

int remove_command(Call *call, const Options *options) {
    Work *work = &call->work;
    FileKind kind;
    Parameter parameters[KEYS + 2] = {0};
    if (!file_kind_named(work, span_of(options->operands[WHAT]), &kind)) return EXIT_TROUBLE;
    if (kind == OF_SETTINGS) work_fail(work, "a setting is never removed; set it to another value");
    if (kind == OF_SUBMISSIONS)
        work_fail(work, "a submission is never removed; add it to gradebook_withdrawal");
    if (!work_ok(work) || !read_key(work, options, kind, parameters)) return EXIT_TROUBLE;
    parameters[KEYS] = word_parameter(":table", file_kind_name(kind));

    if (course_open(call, options->operands[DB])) remove_row(call, kind, parameters);
    tell_of_attention(call, options->operands[DB]);
    return 0;
}
