#include "commands/own_tests.h"

#include <stdlib.h>
#include <unistd.h>

#include "core/base/text.h"
#include "core/generate/suite.h"
#include "core/verdict/checker.h"
#include "core/verdict/validate.h"
#include "gradebook/import/csv/encoding.h"
#include "runner/habits.h"
#include "sources/sources.h"
#include "system/disk.h"
#include "system/system.h"

/* Which files ---------------------------------------------------------------------------------- */

/* How people name an answer after its input: the last of one word gives way to the other. */
static const char *const pairs[][2] = {
    {"input", "output"}, {"input", "answer"}, {"input", "expected"}, {"in", "ans"},
    {"in", "out"},       {".txt", ".ans"},    {".txt", ".out"},      {"", ".a"},
};

static const char *find_last(const char *text, const char *word) {
    for (size_t start = strlen(text) + 1; start-- > 0;)
        if (strncmp(text + start, word, strlen(word)) == 0) return text + start;
    return NULL;
}

/* `name` is the input's path from `folder`. */
static Node *named_after(Node *folder, const char *name, const char *old, const char *new) {
    const char *word = find_last(name, old);
    if (!word) return NULL;
    const Message path =
        message_format("%.*s%s%s", (int)(word - name), name, new, word + strlen(old));
    Node *file = node_follow(folder, span_of(path.text));
    return file && file->kind == FILE_ENTRY ? file : NULL;
}

static Node *answer_of(Node *folder, const char *name) {
    Node *answer = NULL;
    for (int i = 0; i < COUNT_OF(pairs) && !answer; i++)
        answer = named_after(folder, name, pairs[i][0], pairs[i][1]);
    return answer;
}

static Node *top_of(Work *work, const SourceFile *file) {
    Node *top = file->node;
    while (top->parent) top = top->parent;
    if (top != file->node) return top;
    return node_new(work, NULL, strchr(file->path, '/') ? path_folder(work, file->path) : ".",
                    FOLDER_ENTRY);
}

static bool may_be_input(const SourceFile *file) {
    const char *name = file->node->name;
    return file->was_named || file->node->fault ||
           (file->node->kind == FILE_ENTRY && !strstr(name, "output") &&
            (!strchr(name, '.') || has_extension(name, "in") || has_extension(name, "inp") ||
             has_extension(name, "txt") || has_extension(name, "dat")));
}

typedef struct {
    const SourceFile *input;
    Node *answer, *description; /* or NULL */
} Pair;

typedef ARRAY_OF(Pair) Pairs;

static int compare_names(const void *one, const void *other) {
    return compare_naturally(((const Pair *)one)->input->name, ((const Pair *)other)->input->name);
}

static bool is_an_answer(const Pairs *found, const Node *file) {
    FOR_EACH (const Pair, pair, found)
        if (pair->answer == file) return true;
    return false;
}

/* One test ------------------------------------------------------------------------------------- */

static bool read_text(Work *work, Node *file, Span *text) {
    const bool is_read = node_load(file);
    *text = file->bytes;
    if (!is_read) return work_fail(work, "%s", file->fault ? file->fault : "");
    if (text->size > MOST_SOURCE_BYTES)
        work_fail(work, "it is longer than %d MiB, which is the limit", MOST_SOURCE_BYTES >> 20);
    return (work_ok(work) && encoding_guess(work, text)) ||
           work_locate(work, "%s", text_shown(span_of(file->path)).text);
}

static void check_rules(Work *work, const Puzzle *puzzle, const char *path, const Test *test,
                        Strictness strictness) {
    Validation validation;
    if (strictness == TRUST_INPUTS ||
        !validation_begin(work, puzzle, buffer_span(&test->input), &validation) ||
        !validation_next(&validation))
        return;

    const Message name = text_shown(span_of(path));
    const char *breach = validation.breach->problem.text;
    if (strictness == REFUSE_BREACH)
        work_fail(work, "%s breaks the contest's rules: %s", name.text, breach);
    else
        tell_user("%s\n",
                  say(work, "%s breaks the contest's rules, so a right program may fail it: %s",
                      name.text, breach)
                      .text);
}

/* A test whose path names no group must not cost a slow program its traps. */
static Group group_for(Work *work, const Puzzle *puzzle, const char *path, const Test *test) {
    const Group named = group_named_in(span_of(path));
    if (named != GROUPS) return named;

    Cases cases;
    Sketch sketch;
    if (!cases_begin(work, puzzle, buffer_span(&test->input), &cases)) return SPEED;
    while (cases_next(&cases))
        if (!sketch_from_problem(work, NULL, &cases.problem, &sketch) ||
            !yields_to_brute_force(&sketch))
            return SPEED;
    return TRAPS;
}

static void describe(Work *work, Node *description, Test *test) {
    Span text;
    if (read_text(work, description, &text))
        test->purpose = text_copy(work, span_of(text_shown(text_take_line(work, &text)).text)).at;
}

static void check_answers(Work *work, const Puzzle *puzzle, Span input, Node *file) {
    Span answers;
    Checker checker;
    if (!read_text(work, file, &answers) || !checker_begin(work, puzzle, input, answers, &checker))
        return;

    while (checker_next(&checker)) {
        if (checker.grade.verdict == CORRECT) continue;
        const Message place = checker.case_number > 0
                                  ? message_format("case %d: ", checker.case_number)
                                  : (Message){""};
        tell_user("%s disagrees with our answer, which is the one that counts: %s%s\n",
                  text_shown(span_of(file->path)).text, place.text,
                  grade_detail(&checker.grade).text);
        return;
    }
}

static bool add_pair(Tests *tests, const Puzzle *puzzle, const Pair *pair, Strictness strictness) {
    Work *work = tests->work;
    const int first = tests->count;
    Span text;
    if (!read_text(work, pair->input->node, &text)) return false;
    if (!tests_from_input(tests, puzzle, pair->input->name, text))
        return work_locate(work, "%s", text_shown(span_of(pair->input->path)).text);
    if (tests->count > MOST_OWN_TESTS)
        return work_fail(work, "there are more than %d tests, which is the limit", MOST_OWN_TESTS);

    for (int i = first; i < tests->count; i++) {
        Test *test = &tests->each[i];
        check_rules(work, puzzle, pair->input->path, test, strictness);
        test->group = group_for(work, puzzle, pair->input->path, test);
        if (pair->description) describe(work, pair->description, test);
    }
    if (pair->answer) check_answers(work, puzzle, text, pair->answer);
    return work_ok(work);
}

/* All of them ---------------------------------------------------------------------------------- */

static bool add_stdin(SourceFiles *files) {
    enum { PIECE = 1 << 16 };
    Buffer text = buffer_new(files->work);
    for (char *room; text.size <= MOST_SOURCE_BYTES && (room = buffer_reserve(&text, PIECE));) {
        const ssize_t got = read(STDIN_FILENO, room, PIECE);
        if (got < 0) return fail_with_errno(text.work, "read stdin");
        if (got == 0) break;
        text.size += (size_t)got;
    }
    return source_files_add_bytes(files, "stdin", buffer_span(&text));
}

bool own_tests_read(Work *work, const char *typed, Strictness strictness, Exercise *exercise) {
    const bool is_stdin = strcmp(typed, "-") == 0;
    SourceFiles files = {.work = work};
    if (!(is_stdin ? add_stdin(&files) : source_files_add(&files, typed))) return false;

    Pairs found = {.work = work};
    Tests tests = {.work = work};
    FOR_EACH (const SourceFile, file, &files) {
        if (!may_be_input(file)) continue;
        Node *top = is_stdin ? NULL : top_of(work, file);
        const Pair pair = top ? (Pair){file, answer_of(top, file->name),
                                       named_after(top, file->name, ".in", ".desc")}
                              : (Pair){file};
        ARRAY_ADD(&found, pair);
    }

    ARRAY_SORT(&found, compare_names);
    FOR_EACH (const Pair, pair, &found)
        if (work_ok(work) && !is_an_answer(&found, pair->input->node))
            add_pair(&tests, exercise->puzzle, pair, strictness);

    exercise->tests = tests.each;
    exercise->count = tests.count;
    return work_ok(work) &&
           (exercise->count ||
            work_fail(work, "there is no input in %s; name them as in 1.in or input1.txt",
                      text_shown(span_of(typed)).text));
}
