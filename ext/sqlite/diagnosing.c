/* puzzle_diagnose and puzzle_suspects. */
#include "core/puzzle/diagnosis.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

/* What an aggregate of this file has gathered. It starts as zeros. */
typedef struct {
    int rows;
    Evidence evidence;
    Work memory; /* owns the evidence, which outlives each row's call */
} Diagnosis;

/* A row with no answer, or with no grid that can be used, is no evidence. An unknown kind, or a k
 * that contradicts the grid, is the query's fault, and not the row's. */
static bool add_evidence(Call *call, Diagnosis *diagnosis) {
    enum { KIND, GRID, K, GOT };
    Work *work = &call->work;
    Problem problem;
    Number got;
    if (argument_is_null(call, GRID) || !argument_puzzle(call)) return work_ok(work);
    if (!argument_problem(call, &problem) || !plain_search_check_problem(work, &problem))
        return work_forgive(work);
    if (!problem_check_stated_k(work, &problem)) return false;
    if (!argument_number(call, GOT, "got", &got) || got.kind == NUMBER_ABSENT) return work_ok(work);

    Evidence *evidence = &diagnosis->evidence;
    if (!evidence->puzzle) {
        work_begin(&diagnosis->memory, work->host);
        *evidence = evidence_new(&diagnosis->memory, problem.puzzle);
    }
    if (problem.puzzle != evidence->puzzle)
        return work_fail(work, "one diagnosis cannot cover both %s and %s; group by the kind too",
                         evidence->puzzle->kind, problem.puzzle->kind);
    return evidence_add(work, evidence, &problem, got);
}

/* Both are aggregates of (kind, grid, k, got). */
static void diagnose_step(Call *call) {
    Diagnosis *diagnosis = sqlite3_aggregate_context(call->context, sizeof *diagnosis);
    if (!diagnosis) {
        work_stop(&call->work, WORK_NO_MEMORY);
        return;
    }

    diagnosis->rows++;
    if (add_evidence(call, diagnosis)) return;
    work_locate(&call->work, "answer %d", diagnosis->rows);

    /* SQLite still calls the last step, which must not then start a long search. */
    diagnosis->evidence.answers.count = 0;
}

static void diagnose_final(Call *call) {
    Diagnosis *diagnosis = sqlite3_aggregate_context(call->context, 0);
    if (!diagnosis || !diagnosis->evidence.puzzle) return;
    const Mistake *mistake = evidence_diagnose(&call->work, &diagnosis->evidence, NO_FAMILY);
    if (mistake) result_message(call->context, mistake->name);
    work_end(&diagnosis->memory);
}

/* No name or description holds a character that JSON must escape. */
static void suspects_final(Call *call) {
    Diagnosis *diagnosis = sqlite3_aggregate_context(call->context, 0);
    if (!diagnosis || !diagnosis->evidence.puzzle) return;
    const Suspects suspects = evidence_suspects(&call->work, &diagnosis->evidence, NO_FAMILY);
    work_end(&diagnosis->memory);

    Buffer json = buffer_new(&call->work);
    buffer_add_char(&json, '[');
    for (int i = 0; i < suspects.count; i++) {
        const Mistake *mistake = suspects.each[i].mistake;
        buffer_printf(&json, "%s{\"mistake\":\"%s\",\"family\":\"%s\",\"description\":\"%s\"}",
                      i ? "," : "", mistake->name, family_name(mistake->family),
                      mistake->description);
    }
    if (buffer_add_char(&json, ']')) result_text(call->context, buffer_span(&json));
}

void register_diagnosing(Connection *connection) {
    static const Scalar scalars[] = {
        {"puzzle_diagnose", 4, 4, diagnose_step, .flags = PURE_FUNCTION, .finish = diagnose_final},
        {"puzzle_suspects", 4, 4, diagnose_step, .flags = PURE_FUNCTION, .finish = suspects_final},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
