/* Many programs still read the file that their author tried them on. */
#include "core/base/text.h"
#include "runner/habits.h"
#include "runner/tokens.h"
#include "system/machine.h"

enum { MOST_LITERALS = 32 };

#define IS_ONE_OF(token, ...) is_one_of(token, (const char *const[]){__VA_ARGS__, NULL})

static bool is_one_of(Token token, const char *const *words) {
    while (*words && !token_is(token, *words)) words++;
    return *words;
}

static bool starts_with(Span text, const char *start) { return span_take(&text, start); }

/* A name with the extension of a data file counts wherever it stands, as in a variable. One with no
 * extension counts only where it is opened. */
static bool looks_like_data(Span name, bool is_opened) {
    const Span base = span_after_last(name, '/'), extension = span_after_last(base, '.');
    if (extension.size == base.size) return is_opened && base.size;
    return span_is(extension, "txt") || span_is(extension, "in") || span_is(extension, "inp") ||
           span_is(extension, "input") || span_is(extension, "dat");
}

/* A program that looks for some other file far from its folder should find nothing there. */
static bool may_be_input(Span name) {
    if (name.size >= MOST_NAME || memchr(name.at, '\n', name.size) || starts_with(name, "/dev/"))
        return false;

    const Span base = span_after_last(name, '/');
    const bool is_far =
        starts_with(name, "../") || (starts_with(name, "/") && base.size + 1 < name.size);
    return !is_far || starts_with(name, "/Users/") || starts_with(base, "in.") ||
           span_is(span_after_last(base, '.'), "in") || span_holds(name, "nput") ||
           span_holds(base, "ample");
}

/* Whether a mode for writing comes next, as after the name in fopen("x", "w"). */
static bool is_opened_to_write(const Language *language, Span rest) {
    if (!token_is(token_take(language, &rest), ",")) return false;
    const Token mode = token_take(language, &rest);
    if (mode.kind == STRING)
        return mode.text.size && mode.text.size <= 3 && strchr("wax", *mode.text.at);
    return IS_ONE_OF(mode, "O_WRONLY", "O_RDWR", "O_CREAT");
}

typedef struct {
    Span name;
    bool is_written;
    bool follows_plus; /* and so is the end of a longer path */
} Literal;

/* Baekjoon's advice for Node is to read this file, which Windows lacks. */
static bool is_missing_stdin(Span name) {
    return this_system == WINDOWS && span_equals(name, span_of("/dev/stdin"));
}

/* Returns how many it has found. */
static int find_literals(const Language *language, Span source, Literal literals[MOST_LITERALS]) {
    enum { REACH = 4 }; /* tokens from a reader or a writer to its literal, as in Paths.get("…") */
    int since_reader = REACH, since_writer = REACH, count = 0;
    for (Token token, before = {NO_TOKEN};
         count < MOST_LITERALS && (token = token_take(language, &source)).kind != NO_TOKEN;
         before = token) {
        const bool is_reader = IS_ONE_OF(token, "open", "fopen", "freopen", "ifstream", "fstream",
                                         "File", "FileInputStream", "FileReader", "Path", "Paths",
                                         "readFileSync", "readFile", "createReadStream");
        const bool is_writer =
            IS_ONE_OF(token, "creat", "ofstream", "FileOutputStream", "FileWriter", "PrintStream",
                      "PrintWriter", "writeFileSync");
        since_reader = is_reader ? 0 : since_reader + 1;
        since_writer = is_writer ? 0 : since_writer + 1;
        if (token.kind != STRING) continue;

        const bool is_opened = since_reader <= REACH || since_writer <= REACH;
        const bool is_written = since_writer <= REACH || is_opened_to_write(language, source);
        if (is_missing_stdin(token.text) ||
            (looks_like_data(token.text, is_opened) && may_be_input(token.text)))
            literals[count++] = (Literal){token.text, is_written, token_is(before, "+")};
        since_reader = since_writer = REACH;
    }
    return count;
}

/* Adds each name that a literal can come to. Most are never opened, and do no harm. */
static void add_spellings(Files *files, Span literal) {
    const Span nothing = span_of("");
    files_add(files, COPY_OF_INPUT, literal, nothing);

    /* A Windows path is, here, one file with backslashes in its name. */
    char plain[MOST_NAME];
    size_t size = 0;
    for (Span rest = literal; rest.size; span_skip(&rest, 1)) {
        if (rest.size > 1 && rest.at[0] == '\\' && rest.at[1] == '\\') span_skip(&rest, 1);
        plain[size++] = *rest.at;
    }
    if (size != literal.size) files_add(files, COPY_OF_INPUT, (Span){plain, size}, nothing);

    /* As in __dirname + "/input.txt", or `${__dirname}/input.txt`. */
    if (starts_with(literal, "${")) text_take_piece(files->each.work, &literal, "}");
    if (span_take(&literal, "/") && literal.size) files_add(files, COPY_OF_INPUT, literal, nothing);
}

/* Changes the name where it stands, so that it stays in the working folder: C:\in.txt becomes
 * C_\in.txt. Else the program would read its author's own sample on their own computer. It becomes
 * ASCII too, since on Windows C does not take a name as UTF-8. */
static void respell(const Literal *literal) {
    char *name = (char *)literal->name.at;
    const size_t size = literal->name.size;
    if (*name == '/' && memchr(name + 1, '/', size - 1) && !literal->follows_plus) name[0] = '_';
    if (size > 1 && name[1] == ':') name[1] = '_';
    for (size_t i = 0; i < size; i++) {
        if (i + 1 < size && name[i] == '.' && name[i + 1] == '.') name[i] = name[i + 1] = '_';
        if ((uint8_t)name[i] > 127) name[i] = '_';
    }
}

static void add_literal(Files *files, const Literal *literal, bool stays_in_folder) {
    const Span written = text_copy(files->each.work, literal->name);
    if (stays_in_folder) respell(literal);
    const size_t first = files_count(files);
    add_spellings(files, literal->name);
    if (span_equals(written, literal->name)) return;

    /* To read /dev/stdin is no habit that a real judge would refuse, so it gets no note. */
    for (size_t i = first; i < files_count(files); i++)
        ((File *)files->each.data)[i].as_written = is_missing_stdin(written) ? "" : written.at;
}

bool find_input_files(const Language *language, bool stay_in_folder, Span *source, Files *files) {
    *source = text_copy(files->each.work, *source);
    Literal literals[MOST_LITERALS];
    const int count = find_literals(language, *source, literals);

    /* A file that the program writes anywhere is its own. */
    for (int i = 0; i < count; i++)
        for (const Literal *other = literals; other < literals + count; other++)
            literals[i].is_written |=
                other->is_written && span_equals(other->name, literals[i].name);

    for (int i = 0; i < count; i++)
        if (!literals[i].is_written) add_literal(files, &literals[i], stay_in_folder);
    return buffer_ok(&files->each);
}
