#include "course/intake.h"

#include "core/base/text.h"
#include "core/base/unicode.h"

typedef ARRAY_OF(int64_t) Ids;

static const Span no_text = {NULL, 0};

Parameter source_parameter(Span source) {
    return (Parameter){":source", utf8_is_text(source) ? AS_TEXT : AS_BLOB, .text = source};
}

static sqlite3_stmt *query_file(Intake *intake, const char *sql, const HandIn *hand_in,
                                Span meant) {
    return query_start(
        intake->call, sql,
        PARAMETERS(text_parameter(":student", hand_in->written), text_parameter(":meant", meant),
                   text_parameter(":exercise", intake->exercise),
                   text_parameter(":file_name", hand_in->file_name),
                   source_parameter(hand_in->source), text_parameter(":time", hand_in->time)));
}

static void run_on_file(Intake *intake, const char *sql, const HandIn *hand_in) {
    query_next(intake->call, query_file(intake, sql, hand_in, no_text));
}

/* The copy takes each part of `changes` that has an `at`. */
static int64_t copy_program(Call *call, int64_t old, HandIn changes) {
    int64_t copy;
    script_run(call, SQL_COMMANDS_COPY_PROGRAM,
               PARAMETERS(integer_parameter(":old", old),
                          text_parameter(":student", changes.written),
                          text_parameter(":time", changes.time),
                          text_parameter(":file_name", changes.file_name),
                          source_parameter(changes.source)),
               &copy);
    return copy;
}

static bool supersede(Call *call, int64_t old, int64_t successor) {
    return script_run(
        call, SQL_COMMANDS_SUPERSEDE,
        PARAMETERS(integer_parameter(":old", old), integer_parameter(":new", successor)), NULL);
}

bool intake_give_to(Call *call, int64_t program, Span student) {
    return supersede(call, program, copy_program(call, program, (HandIn){.written = student}));
}

/* What is stored of one file ------------------------------------------------------------------- */

/* The columns of SQL_COMMANDS_VERSIONS. */
enum {
    ID,
    STUDENT,
    IS_IDENTICAL,
    IS_WITHDRAWN,
    IS_SUPERSEDED,
    HAS_MAPPED_STUDENT,
    HAS_MAPPED_TIME,
    HAS_OWN_TIME,
    DAYS_AFTER,
    IS_IGNORED,
    SINGLE_PROGRAM,
};

Stored intake_recall(Intake *intake, const HandIn *file) {
    Call *call = intake->call;
    Stored stored = {.single_programs.work = &call->work};
    sqlite3_stmt *row = query_file(intake, SQL_COMMANDS_VERSIONS, file, file->student);
    while (query_next(call, row)) {
        stored.is_ignored |=
            sqlite3_column_int(row, IS_IDENTICAL) && sqlite3_column_int(row, IS_IGNORED);
        if (sqlite3_column_type(row, SINGLE_PROGRAM) == SQLITE_NULL) continue;
        ARRAY_ADD(&stored.single_programs,
                  text_copy(&call->work, query_bytes(call, row, SINGLE_PROGRAM)));
    }
    return stored;
}

/* A copy has the same content. */
typedef struct {
    int64_t copy;      /* the newest that has not been superseded, or 0 */
    double days_after; /* its time, less the file's */
    bool outranks;     /* a map has said of it what none says of the file */
    bool has_own_time; /* that no folder's --at may change */
    bool was_replaced; /* by other content, after that copy and before the file's time */
    bool is_settled;   /* some copy is withdrawn, or has the file's very time */
    bool was_superseded;
    bool was_retimed; /* some copy had that time, and has been given another */
} History;

static void add_version(History *history, sqlite3_stmt *row, const HandIn *hand_in) {
    const bool is_withdrawn = sqlite3_column_int(row, IS_WITHDRAWN);
    const double days_after = sqlite3_column_double(row, DAYS_AFTER);
    if (!sqlite3_column_int(row, IS_IDENTICAL)) {
        history->was_replaced |= !history->copy && !is_withdrawn && days_after < 0;
    } else if (sqlite3_column_int(row, IS_SUPERSEDED)) {
        history->was_superseded = true;
        history->was_retimed |= days_after == 0;
    } else {
        history->is_settled |= is_withdrawn || days_after == 0;
        if (history->copy) return;
        history->copy = sqlite3_column_int64(row, ID);
        history->days_after = days_after;
        history->has_own_time = sqlite3_column_int(row, HAS_OWN_TIME);
        history->outranks =
            sqlite3_column_int(row, HAS_MAPPED_STUDENT) > hand_in->has_mapped_student ||
            sqlite3_column_int(row, HAS_MAPPED_TIME) > hand_in->has_mapped_time;
    }
}

/* A map may give one path to several students, and then each has a history of their own. */
static History read_history(Intake *intake, const HandIn *hand_in) {
    Call *call = intake->call;
    History history = {0};
    sqlite3_stmt *row = query_file(intake, SQL_COMMANDS_VERSIONS, hand_in, hand_in->student);
    while (query_next(call, row))
        if (!hand_in->has_mapped_student ||
            span_equals(query_text(call, row, STUDENT), hand_in->student))
            add_version(&history, row, hand_in);
    return history;
}

static IntakeOutcome decide(const History *history, const HandIn *hand_in) {
    const TimeWeight weight = hand_in->weight;
    if (!history->copy) /* a copy that was superseded has gone to another student */
        return history->was_superseded && !hand_in->has_mapped_student ? THERE_ALREADY : ADDED;
    if (history->is_settled || (history->was_retimed && weight != TIME_IS_EXACT))
        return THERE_ALREADY;

    /* With no time, a student who goes back to an old version looks just like an old folder. */
    if (history->was_replaced) return weight == TIME_IS_NOW ? OLD_VERSION : ADDED;
    if (weight == TIME_IS_NOW) return THERE_ALREADY;
    if (weight != TIME_IS_EXACT && history->days_after < 0) return CAME_EARLIER;
    if (history->outranks) return WAS_MAPPED;
    return history->has_own_time && weight != TIME_IS_EXACT ? HAS_OWN : RETIMED;
}

/* Storing -------------------------------------------------------------------------------------- */

static void note_evidence(Intake *intake, int64_t program, const HandIn *hand_in,
                          bool has_this_time) {
    query_run(intake->call, SQL_COMMANDS_NOTE_EVIDENCE,
              PARAMETERS(integer_parameter(":program", program),
                         integer_parameter(":has_this_time", has_this_time),
                         integer_parameter(":has_mapped_student", hand_in->has_mapped_student),
                         integer_parameter(":has_mapped_time", hand_in->has_mapped_time),
                         word_parameter(":time_doubt", hand_in->time_doubt)));
    if (has_this_time && hand_in->is_own_time)
        query_run(intake->call, "INSERT OR IGNORE INTO gradebook_own_time VALUES (:program)",
                  PARAMETERS(integer_parameter(":program", program)));
}

/* If the student has no copy, they get one of `model`, or else the file is added. A copy keeps the
 * time that the model was given. `*program` is what stands for the file afterwards. */
static IntakeOutcome store(Intake *intake, const HandIn *hand_in, int64_t model, int64_t *program) {
    Call *call = intake->call;
    History history = read_history(intake, hand_in);
    const bool is_copied = !history.copy && model && hand_in->weight != TIME_IS_EXACT;
    if (is_copied && copy_program(call, model, (HandIn){.written = hand_in->written}))
        history = read_history(intake, hand_in);

    const IntakeOutcome outcome = decide(&history, hand_in);
    *program = history.copy;
    if (outcome == ADDED) {
        run_on_file(intake, SQL_COMMANDS_ADD, hand_in);
        *program = sqlite3_last_insert_rowid(call_db(call));
    } else if (outcome == RETIMED) {
        *program = copy_program(call, history.copy,
                                (HandIn){.written = hand_in->written, .time = hand_in->time});
        supersede(call, history.copy, *program);
    }

    if (*program)
        note_evidence(intake, *program, hand_in,
                      outcome == ADDED || outcome == RETIMED || history.days_after == 0);
    return is_copied ? ADDED : outcome;
}

static bool is_of_any(Span student, const HandIn *each, int count) {
    for (int i = 0; i < count; i++)
        if (span_equals(student, each[i].student)) return true;
    return false;
}

/* Appends the ids of the file's copies that stand, and are not those of its students. Returns any
 * that stands, or 0. */
static int64_t find_strays(Intake *intake, const HandIn *each, int count, Span by_path,
                           Ids *strays) {
    Call *call = intake->call;
    int64_t standing = 0;
    sqlite3_stmt *row = query_file(intake, SQL_COMMANDS_VERSIONS, each, by_path);
    while (query_next(call, row)) {
        if (!sqlite3_column_int(row, IS_IDENTICAL) || sqlite3_column_int(row, IS_WITHDRAWN))
            continue;
        const int64_t program = sqlite3_column_int64(row, ID);
        if (!standing) standing = program;
        if (!is_of_any(query_text(call, row, STUDENT), each, count)) ARRAY_ADD(strays, program);
    }
    return standing;
}

/* Unless the hand-in is there already, each student who has `former` gets it, with their time.
 * Returns whether any has. */
static bool derive(Intake *intake, const HandIn *former, const HandIn *hand_in) {
    Ids copies = {.work = &intake->call->work};
    if (!read_history(intake, hand_in).copy)
        find_strays(intake, former, 0, former->student, &copies);
    for (int i = 0; i < copies.count; i++)
        copy_program(intake->call, copies.each[i], (HandIn){hand_in->file_name, hand_in->source});
    return copies.count > 0;
}

IntakeOutcome intake_store(Intake *intake, const HandIn *each, int count, Span by_path,
                           const HandIn *former) {
    const bool is_derived = former && derive(intake, former, each);
    Ids strays = {.work = &intake->call->work};
    const int64_t model =
        each->has_mapped_student ? find_strays(intake, each, count, by_path, &strays) : 0;
    run_on_file(intake, SQL_COMMANDS_FORGET_PASSED_OVER, each);

    IntakeOutcome outcome = THERE_ALREADY;
    int64_t program = 0;
    for (int i = 0; i < count; i++) {
        outcome = store(intake, &each[i], model, &program);
        intake->outcomes[is_derived ? ADDED : outcome]++;
    }

    for (int i = 0; i < strays.count; i++, intake->taken_back++)
        supersede(intake->call, strays.each[i], program);
    ARRAY_FREE(&strays);
    return outcome;
}

/* Stores it and then withdraws it, so that submitting the folder again does not add it. */
void intake_ignore(Intake *intake, const HandIn *hand_in, bool is_program) {
    run_on_file(intake, SQL_COMMANDS_FORGET_PASSED_OVER, hand_in);
    if (!is_program) return;
    const History history = read_history(intake, hand_in);
    if (!history.copy && !history.was_superseded) run_on_file(intake, SQL_COMMANDS_ADD, hand_in);

    Ids copies = {.work = &intake->call->work};
    find_strays(intake, hand_in, 0, hand_in->student, &copies);
    FOR_EACH (const int64_t, one, &copies) supersede(intake->call, *one, *one);
    ARRAY_FREE(&copies);
}

void intake_pass_over(Intake *intake, const HandIn *each, int count) {
    if (each->student.at) run_on_file(intake, SQL_COMMANDS_FORGET_PASSED_OVER, each);
    for (int i = 0; i < count; i++) run_on_file(intake, SQL_COMMANDS_PASS_OVER, &each[i]);
}
