/* Many programs still read the file that their author tried them on. One that has failed without it
 * gets a copy of the input under every name that its string literals could make. Most of those are
 * never opened, and do no harm. */
#include "core/base/text.h"
#include "runner/habits.h"
#include "runner/language.h"
#include "system/disk.h"
#include "system/system.h"

enum { MOST_LITERALS = 12 }; /* of each sort */

typedef struct {
    Span text;
    const char *as_written; /* before it was respelt */
} Literal;

typedef struct {
    Literal each[MOST_LITERALS];
    int count;
} Literals;

typedef struct {
    Literals names;  /* "res/input.txt", or only its end: ".in" */
    Literals starts; /* that could stand before such a name: "C:\work", "lasers" */
    bool has_likely_name;
} Found;

/* Baekjoon's advice for Node is to read /dev/stdin, which Windows lacks. Since programs there run
 * in the root, other spellings work too. */
static bool is_stdin(Span name) {
    while (span_take(&name, "./") || span_take(&name, "../") || span_take(&name, "/")) continue;
    return span_equals(name, span_of("dev/stdin"));
}

static bool could_be_in_a_path(Span text) {
    bool has_word = false;
    for (const char *c = text.at; c < span_end(text); c++) {
        if ((uint8_t)*c < ' ' || strchr("%*?<>|\"#", *c)) return false;
        has_word |= is_letter(*c) || is_digit(*c) || (uint8_t)*c > 127;
    }
    return has_word && text.size > 1 && text.size < MOST_NAME &&
           (!span_starts(text, "/dev/") || (is_stdin(text) && this_system == WINDOWS));
}

/* A file of that name would hide the module from an import. */
static bool names_a_source(const Sources *sources, Span text) {
    const Span last = span_after_last(text, '/');
    for (int i = 0; i < sources->files.count; i++) {
        const char *name = sources->files.each[i].name, *file = path_name(name);
        if (span_is(last, file) || span_equals(last, stem_of(file))) return true;
        if (span_is(last, path_name(path_folder(sources->notes.work, name)))) return true;
    }
    return false;
}

static bool has_a_folder(Span text) { return span_holds(text, "/") || span_holds(text, "\\"); }

static bool has_an_extension(Span text) {
    const Span extension = span_after_last(text, '.');
    return extension.size < text.size && extension.size && is_letter(*extension.at) &&
           !has_a_folder(extension) && !span_holds(extension, " ");
}

/* Most paths from the root are the system's, and to respell one could only hide a fault. */
static bool is_likely(Span name) {
    const Token extension = {WORD, span_after_last(name, '.')};
    return *name.at != '/' || IS_ONE_OF(extension, "txt", "in", "inp", "dat") ||
           span_holds(name, "input") || is_digit(span_end(name)[-1]) || is_stdin(name);
}

/* Changes the name where it stands, so that it stays in the working folder: C:\in.txt becomes
 * C_\in.txt. Else the program would read its author's own sample on their own computer. It becomes
 * ASCII too, since on Windows C does not take a name as UTF-8. */
static void respell(Span literal, bool is_an_end) {
    char *name = (char *)literal.at;
    if (*name == '/' && memchr(name + 1, '/', literal.size - 1) && !is_an_end) name[0] = '_';
    if (name[1] == ':') name[1] = '_';
    for (size_t i = 0; i < literal.size; i++) {
        if (i + 1 < literal.size && name[i] == '.' && name[i + 1] == '.')
            name[i] = name[i + 1] = '_';
        if ((uint8_t)name[i] > 127) name[i] = '_';
    }
}

static void keep(Literals *literals, Literal literal) {
    for (int i = 0; i < literals->count; i++)
        if (span_equals(literals->each[i].text, literal.text)) return;
    if (literals->count < MOST_LITERALS) literals->each[literals->count++] = literal;
}

static void find_literals(const Language *language, Span source, Sources *sources, Found *found) {
    Work *work = sources->notes.work;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &source)).kind != NO_TOKEN;
         before = token) {
        Span text = token.text;
        if (token.kind != STRING || token_is(before, "include")) continue;

        /* As in `${__dirname}/input.txt`, or in __dirname + "/input.txt". */
        text = span_after_last(text, '}');
        const bool is_an_end = token_is(before, "+") || text.size < token.text.size;
        if (!could_be_in_a_path(text) || names_a_source(sources, text)) continue;

        /* To read stdin by a name is no habit that a real judge would refuse, so it gets no note.
         */
        const bool is_device = is_stdin(text);
        const Literal literal = {text, is_device ? "" : text_copy(work, text).at};
        const bool is_name = has_an_extension(text) || has_a_folder(text) || span_is(text, "input");
        found->has_likely_name |= is_name && is_likely(text);
        if (is_name) respell(text, is_an_end);
        sources->is_respelt |= !span_equals(text, span_of(literal.as_written));
        if (is_name) keep(&found->names, literal);
        if (!has_an_extension(text) && !is_device) keep(&found->starts, literal);
    }
}

/* On POSIX, a Windows path is one file with backslashes in its name, which the source may double.
 */
static void add_copy(Files *inputs, Message path, const char *as_written) {
    Message plain = {""};
    char *end = plain.text;
    for (const char *c = path.text; *c; c++) {
        if (c[0] == '\\' && c[1] == '\\') c++;
        *end++ = *c;
    }

    const char *const spellings[] = {path.text, plain.text};
    for (int i = 0; i < 1 + (strcmp(path.text, plain.text) != 0); i++) {
        const Span name = span_of(spellings[i] + strspn(spellings[i], "/"));
        if (name.size <= MOST_NAME && files_add(inputs, COPY_OF_INPUT, name, span_of("")))
            inputs->each[inputs->count - 1].as_written = as_written;
    }
}

void find_input_files(const Language *language, Sources *sources) {
    Work *work = sources->notes.work;
    Found found = {0};

    for (int i = 0; i < sources->files.count; i++)
        find_literals(language, sources->files.each[i].bytes, sources, &found);
    if (!found.has_likely_name) return;

    /* The longer paths come first, since a name that could be a folder's cannot be a file's too. */
    for (const Literal *name = found.names.each; name < found.names.each + found.names.count;
         name++) {
        const bool is_extension = *name->text.at == '.' && !has_a_folder(name->text);
        for (int i = 0; i < found.starts.count && has_an_extension(name->text); i++)
            add_copy(&sources->inputs,
                     message_format("%.*s%s%.*s", SPAN_ARGUMENTS(found.starts.each[i].text),
                                    is_extension ? "" : "/", SPAN_ARGUMENTS(name->text)),
                     is_extension ? NULL : name->as_written);
    }
    for (const Literal *name = found.names.each; name < found.names.each + found.names.count;
         name++)
        add_copy(&sources->inputs, message_format("%.*s", SPAN_ARGUMENTS(name->text)),
                 name->as_written);

    /* A program may look beside its own file, too. */
    const char *own_folder = path_folder(work, sources->files.each[0].name);
    for (int i = 0, count = sources->inputs.count; *own_folder && i < count; i++) {
        const File *copy = &sources->inputs.each[i];
        add_copy(&sources->inputs, message_format("%s/%s", own_folder, copy->name),
                 copy->as_written);
    }
}
