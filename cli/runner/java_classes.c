/* Finds a Java file's package, its classes, and the one that has `main`. Each file is then put
 * where javac's source path looks for it, wherever its author kept it. */
#include "core/base/text.h"
#include "runner/built_in.h"
#include "runner/habits.h"
#include "runner/language.h"

enum {
    DEEPEST_CLASS = 8,
    MOST_OUTER_CLASSES = 16,
    LONGEST_NAME = 200, /* bytes; a longer one could be no file's */
};

typedef struct {
    Span name;
    int depth; /* of the braces round its members */
} Class;

typedef struct {
    Message package; /* with a dot after it, or empty */
    Span public_class;
    Span outer[MOST_OUTER_CLASSES];
    int outer_count;
    bool is_compact; /* its `main` stands in no class, as Java 25 allows */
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
    if (outline->depth == 0 && outline->outer_count < MOST_OUTER_CLASSES)
        outline->outer[outline->outer_count++] = name;
    outline->open[outline->open_count++] = (Class){name, outline->depth + 1};
}

/* If several classes have a `main`, the likeliest is the public one, and then one with a judge's
 * name. */
static void note_main(Outline *outline) {
    outline->is_compact |= outline->depth == 0;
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

Span java_package_of(Work *work, Span source) {
    return text_copy(work, span_of(read_outline(language_of_file(".java"), source).package.text));
}

static void add_as_class(Files *files, const Outline *outline, Span class, Span bytes) {
    Message path = outline->package;
    for (char *c = path.text; (c = strchr(c, '.'));) *c = '/';
    path = message_format("%s%.*s.java", path.text, SPAN_ARGUMENTS(class));
    for (int i = 0; i < files->count; i++)
        if (span_is(span_of(files->each[i].name), path.text)) return;
    if (strlen(path.text) <= MOST_NAME) files_add(files, PLAIN_FILE, span_of(path.text), bytes);
}

/* A file with no public class is found under the name of each of its classes. Once javac has read
 * one of those copies it knows them all, and looks for no other. */
static void add_part(Files *files, const Outline *outline, Span bytes) {
    if (outline->is_compact) return;
    if (outline->public_class.size) add_as_class(files, outline, outline->public_class, bytes);
    for (int i = 0; !outline->public_class.size && i < outline->outer_count; i++)
        add_as_class(files, outline, outline->outer[i], bytes);
}

/* A compact file is itself the class, and takes its name from the file's. */
static Span class_of_file(const Outline *outline) {
    if (!outline->is_compact)
        return outline->public_class.size ? outline->public_class : span_of("Main");
    for (int i = 0; i < outline->outer_count; i++)
        if (span_is(outline->outer[i], "Main")) return span_of("CompactMain");
    return span_of("Main");
}

void adapt_java(const Language *language, Sources *sources) {
    const Files given = sources->files;
    const Outline own = read_outline(language, given.each[0].bytes);
    const Span class = class_of_file(&own);
    sources->main_class = own.main_rank && !own.is_compact
                              ? own.main
                              : message_format("%s%.*s", own.package.text, SPAN_ARGUMENTS(class));
    sources->files = (Files){.work = given.work};
    add_as_class(&sources->files, &own, class, given.each[0].bytes);
    if (!sources->files.count) work_fail(given.work, "its package's name is too long");

    for (int i = 1; i < given.count; i++) {
        const Outline outline = read_outline(language, given.each[i].bytes);
        add_part(&sources->files, &outline, given.each[i].bytes);
    }

    /* RunEach can stand in only for System.in and System.out. */
    if (sources->way.files == STREAMS_ALONE)
        sources->run_each = (File){PLAIN_FILE, "gridpuzzle/RunEach.java",
                                   built_in_content("cli/runner/starters/RunEach.java")};
}
