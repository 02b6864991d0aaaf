/* Finds a Java file's package, its public class, and the class that has `main`. */
#include "runner/habits.h"
#include "runner/tokens.h"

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

static bool declares_class(Token token) {
    return token_is(token, "class") || token_is(token, "enum") || token_is(token, "interface") ||
           token_is(token, "record");
}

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

void name_java_classes(const Language *language, Span source, Names *names) {
    Outline outline = {.main_rank = 0};
    Token before = {NO_TOKEN};
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN; before = token) {
        /* "record" is also a fine name for a variable, and Foo.class declares nothing. */
        const Token next = token_take(language, &(Span){source.at, source.size});
        const bool names_class = declares_class(token) && next.kind == WORD &&
                                 !token_is(before, ".") && !token_is(next, "instanceof");

        if (token_is(token, "package"))
            outline.package = take_package(language, &source);
        else if (token_is(token, "public"))
            outline.is_public = true;
        else if (names_class)
            open_class(&outline, next.text);
        else if (token_is(before, "void") && token_is(token, "main") && token_is(next, "("))
            note_main(&outline);
        else
            note_mark(&outline, token);
    }

    const Span file = outline.public_class;
    if (file.size) names->source = message_format("%.*s.java", SPAN_ARGUMENTS(file));
    names->main = outline.main_rank ? outline.main : message_format("%sMain", outline.package.text);
}
