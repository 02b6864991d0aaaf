/* Many programs still read the file that their author tried them on. */
#include "core/base/text.h"
#include "runner/habits.h"
#include "runner/tokens.h"
#include "system/disk.h"
#include "system/machine.h"

enum { MOST_LITERALS = 32 };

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
    bool is_folder;    /* in which the program may look for any of its files */
} Literal;

/* Baekjoon's advice for Node is to read /dev/stdin, which Windows lacks. Since programs there run
 * in the root, these other spellings work too. */
static bool is_missing_stdin(Span name) {
    if (span_equals(name, span_of("/dev/stdin"))) return this_system == WINDOWS;
    while (span_take(&name, "./") || span_take(&name, "../")) continue;
    return span_equals(name, span_of("dev/stdin"));
}

/* Such as "C:\work", on its author's own computer. */
static bool may_be_own_folder(Span name) {
    const bool has_drive = name.size > 2 && is_letter(name.at[0]) && name.at[1] == ':' &&
                           (name.at[2] == '/' || name.at[2] == '\\');
    return (has_drive || starts_with(name, "/Users/") || starts_with(name, "/home/")) &&
           !looks_like_data(name, false) && name.size < MOST_NAME;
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
        const bool is_folder = may_be_own_folder(token.text);
        if (is_folder || is_missing_stdin(token.text) ||
            (looks_like_data(token.text, is_opened) && may_be_input(token.text)))
            literals[count++] = (Literal){token.text, is_written, token_is(before, "+"), is_folder};
        since_reader = since_writer = REACH;
    }
    return count;
}

static void add_copy(Files *files, Span name, const char *as_written) {
    if (!name.size || name.size > MOST_NAME || !files_add(files, COPY_OF_INPUT, name, span_of("")))
        return;
    ((File *)files->each.data)[files_count(files) - 1].as_written = as_written;
}

/* On POSIX, a Windows path is one file with backslashes in its name, which the source may double.
 */
static void add_spellings(Files *files, Span name, const char *as_written) {
    char plain[MESSAGE_SIZE];
    size_t size = 0;
    for (Span rest = name; rest.size; span_skip(&rest, 1)) {
        if (span_starts(rest, "\\\\")) span_skip(&rest, 1);
        plain[size++] = *rest.at;
    }
    add_copy(files, name, as_written);
    if (size != name.size) add_copy(files, (Span){plain, size}, as_written);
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

/* Adds each name that a literal can come to. Most are never opened, and do no harm. `folders` is an
 * array of Span. */
static void add_literal(Files *files, const Literal *literal, bool stays_in_folder,
                        const Buffer *folders) {
    /* To read stdin by a name is no habit that a real judge would refuse, so it gets no note. */
    const Span written = is_missing_stdin(literal->name) ? span_of("") : literal->name;
    const char *as_written = text_copy(files->each.work, written).at;
    if (stays_in_folder) respell(literal);
    Span name = literal->name;
    add_spellings(files, name, as_written);

    /* As in __dirname + "/input.txt", or `${__dirname}/input.txt`. */
    if (starts_with(name, "${")) text_take_piece(files->each.work, &name, "}");
    if (span_take(&name, "/")) add_spellings(files, name, as_written);

    const Span *each = folders->data;
    for (size_t i = 0; i < folders->size / sizeof *each; i++) {
        const Message path =
            message_format("%.*s/%.*s", SPAN_ARGUMENTS(each[i]), SPAN_ARGUMENTS(name));
        add_spellings(files, span_of(path.text), as_written);
    }
}

void find_input_files(const Language *language, const File *source, bool stay_in_folder,
                      Files *inputs) {
    Literal literals[MOST_LITERALS];
    const int count = find_literals(language, source->bytes, literals);

    /* A file that the program writes anywhere is its own. If it names no file, a path that may be a
     * folder is the file. */
    bool names_a_file = false;
    for (Literal *literal = literals; literal < literals + count; literal++) {
        for (const Literal *other = literals; other < literals + count; other++)
            literal->is_written |= other->is_written && span_equals(other->name, literal->name);
        names_a_file |= !literal->is_folder && !literal->is_written;
    }

    Work *work = inputs->each.work;
    Buffer folders = buffer_new(work);
    const Span own_folder = span_of(path_folder(work, source->name));
    if (own_folder.size) buffer_add(&folders, &own_folder, sizeof own_folder);
    for (Literal *literal = literals; literal < literals + count; literal++) {
        literal->is_folder &= names_a_file;
        if (literal->is_folder && stay_in_folder) respell(literal);
        if (literal->is_folder) buffer_add(&folders, &literal->name, sizeof literal->name);
    }

    for (const Literal *literal = literals; literal < literals + count; literal++)
        if (!literal->is_written && !literal->is_folder)
            add_literal(inputs, literal, stay_in_folder, &folders);
    buffer_free(&folders);
}
