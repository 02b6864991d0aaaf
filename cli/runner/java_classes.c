/* Finds a Java file's package, its public class, and the class that has `main`. */
#include "core/base/text.h"
#include "runner/built_in.h"
#include "runner/habits.h"
#include "runner/tokens.h"
#include "system/disk.h"

enum {
    DEEPEST_CLASS = 8,
    LONGEST_NAME = 200, /* bytes; a longer one could be no file's */
};

typedef struct {
    Span name;
    int depth; /* of the braces round its members */
} Class;

typedef struct {
    Message package; /* with a dot after it, or empty */
    Span public_class;
    Message main;
    int main_rank;

    /* Where the reading stands. */
    Class open[DEEPEST_CLASS];
    int open_count;
    int depth;
    bool is_public; /* the declaration at hand */
} Outline;

static Message take_package(const Language *language, Span *source) {
    Message package = {""};
    for (Token token; (token = token_take(language, source)).kind == WORD || token_is(token, ".");)
        if (token.kind == WORD)
            package = message_format("%s%.*s.", package.text, (int)token.text.size, token.text.at);
    return package;
}

static void open_class(Outline *outline, Span name) {
    if (outline->open_count == DEEPEST_CLASS || name.size > LONGEST_NAME) return;
    if (outline->depth == 0 && outline->is_public && !outline->public_class.size)
        outline->public_class = name;
    outline->open[outline->open_count++] = (Class){name, outline->depth + 1};
}

/* If several classes have a `main`, the likeliest is the public one, and then one with a judge's
 * name. */
static void note_main(Outline *outline) {
    if (!outline->open_count) return;
    const Token outer = {WORD, outline->open[0].name};
    const bool is_public = outer.text.at == outline->public_class.at;
    const int rank = 1 + 4 * is_public +
                     2 * (token_is(outer, "Main") || token_is(outer, "Solution")) +
                     (outline->open_count == 1);
    if (rank <= outline->main_rank) return;

    outline->main_rank = rank;
    outline->main = outline->package;
    for (int i = 0; i < outline->open_count; i++) {
        const Span name = outline->open[i].name;
        outline->main =
            message_format("%s%s%.*s", outline->main.text, i ? "$" : "", SPAN_ARGUMENTS(name));
    }
}

static void note_mark(Outline *outline, Token mark) {
    if (token_is(mark, "{")) outline->depth++;
    if (token_is(mark, ";") || token_is(mark, "}")) outline->is_public = false;
    if (!token_is(mark, "}")) return;

    if (outline->open_count && outline->open[outline->open_count - 1].depth == outline->depth)
        outline->open_count--;
    outline->depth--;
}

static Outline read_outline(const Language *language, Span source) {
    Outline outline = {.main_rank = 0};
    Token before = {NO_TOKEN};
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN; before = token) {
        const Token next = token_peek(language, source);
        if (token_is(token, "package"))
            outline.package = take_package(language, &source);
        else if (token_is(token, "public"))
            outline.is_public = true;
        else if (declares_java_class(before, token, next))
            open_class(&outline, next.text);
        else if (token_is(before, "void") && token_is(token, "main") && token_is(next, "("))
            note_main(&outline);
        else
            note_mark(&outline, token);
    }
    return outline;
}

/* javac wants a file to be named after its public class, and its name to end in lower case. */
static void name_file(Work *work, File *file, Span public_class) {
    const char *name = path_name(file->name);
    const Span stem = {name,
                       strlen(name) - (size_t)smaller((int64_t)strlen(name), sizeof ".java" - 1)};
    const Span chosen = public_class.size ? public_class : stem;
    const Message path = message_format("%.*s%.*s.java", (int)(name - file->name), file->name,
                                        SPAN_ARGUMENTS(chosen));
    if (strlen(path.text) <= MOST_NAME) file->name = text_copy(work, span_of(path.text)).at;
}

/* RunEach can stand in only for System.in and System.out, and cannot outlive an exit. */
static bool can_share_process(const Language *language, Span source) {
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN;)
        if (IS_ONE_OF(token, "exit", "halt", "File", "Files", "FileDescriptor", "FileInputStream",
                      "FileReader"))
            return false;
    return true;
}

void adapt_java(const Language *language, Sources *sources) {
    bool can_share = true;
    for (size_t i = 0; i < files_count(&sources->files); i++) {
        File *file = sources_file(sources, i);
        const Outline outline = read_outline(language, file->bytes);
        name_file(sources->others.work, file, outline.public_class);
        can_share &= can_share_process(language, file->bytes);
        if (i > 0)
            sources_add_word(sources, file->name);
        else
            sources->main_class =
                outline.main_rank ? outline.main : message_format("%sMain", outline.package.text);
    }
    if (can_share)
        sources->run_each = (File){PLAIN_FILE, "gridpuzzle/RunEach.java",
                                   built_in_content("cli/runner/starters/RunEach.java")};
}
