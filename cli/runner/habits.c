/* The habits of each language. Java's are in java_classes.c. */
#include "runner/habits.h"

#include "core/base/text.h"
#include "runner/language.h"
#include "system/disk.h"

/* C and C++ ------------------------------------------------------------------------------------ */

/* How the project spells a file's or a folder's name, if only its case differs. Else NULL. */
static const char *spelling_of(const Sources *sources, Span written) {
    Work *work = sources->notes.work;
    const Message wanted = message_format("%.*s", SPAN_ARGUMENTS(written));
    const char *spelling = NULL;
    FOR_EACH (const File, file, &sources->files)
        for (Span path = span_of(file->name); path.size && work_ok(work);) {
            const Span part = text_take_piece(work, &path, "/");
            if (span_equals(part, written)) return part.at;
            if (!spelling && span_is(part, wanted.text)) spelling = part.at;
        }
    return spelling;
}

/* Windows heeds no case, and takes \ for /. The system's own headers are all in lower case. Returns
 * whether it has changed the path. */
static bool respell_include(const Sources *sources, Span path) {
    Work *work = sources->notes.work;
    const Span before = text_copy(work, path);
    char *letters = (char *)path.at;
    for (size_t i = 0; i < path.size; i++)
        if (letters[i] == '\\') letters[i] = '/';

    for (Span rest = path; rest.size && work_ok(work);) {
        const Span part = text_take_piece(work, &rest, "/");
        const char *spelling = spelling_of(sources, part);
        letters = (char *)part.at;
        if (spelling) memmove(letters, spelling, part.size);
        for (size_t i = 0; i < part.size && !spelling && path.at[-1] == '<'; i++)
            letters[i] = to_lower(letters[i]);
    }
    return !span_equals(before, path);
}

static bool forgive_includes(const Language *language, const Sources *sources, Span text) {
    bool is_changed = false;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &text)).kind != NO_TOKEN;
         before = token) {
        if (!token_is(before, "#") || !token_is(token, "include")) continue;
        const Token start = token_take(language, &text);
        Span line = text_take_line(sources->notes.work, &text);
        if (start.kind == STRING) is_changed |= respell_include(sources, start.text);
        if (token_is(start, "<"))
            is_changed |=
                respell_include(sources, text_take_piece(sources->notes.work, &line, ">"));
    }
    return is_changed;
}

/* Visual Studio takes `void main`. Not every compiler does, so it gets another word of its length.
 * A helper's own `main` gets another name. */
static void mend_main(const Language *language, Sources *sources, int index) {
    Span text = sources->files.each[index].bytes;
    for (Token token, before = {NO_TOKEN, span_of("")};
         (token = token_take(language, &text)).kind != NO_TOKEN; before = token) {
        if (!token_is(token, "main")) continue;
        if (index > 0)
            memcpy((char *)token.text.at, message_format("m%03d", index).text, token.text.size);
        if (index > 0 || !token_is(before, "void")) continue;
        memcpy((char *)before.text.at, "int ", before.text.size);
        sources->has_void_main = true;
    }
}

/* A header may be included by its path from any folder above it, and hides none of the system's
 * from an #include <…>. */
static void add_folders_above(Sources *sources, const char *path) {
    do {
        path = path_folder(sources->others.work, path);
        sources_add_word(sources, message_format("-iquote./%s", path).text);
        sources_add_word(sources, message_format("-idirafter./%s", path).text);
    } while (*path);
}

/* All the sources of its project are linked. */
void adapt_c(const Language *language, Sources *sources) {
    bool is_respelt = false;
    for (int i = 0; i < sources->files.count; i++) {
        const File *file = &sources->files.each[i];
        is_respelt |= forgive_includes(language, sources, file->bytes);
        mend_main(language, sources, i);
        if (i > 0) add_folders_above(sources, file->name);
        if (i > 0 && !is_header(file->name)) sources_add_word(sources, file->name);
    }
    if (is_respelt)
        ARRAY_ADD(&sources->notes,
                  phrase("it spells an #include in a way that only Windows takes"));
    if (sources->has_void_main)
        ARRAY_ADD(&sources->notes,
                  phrase("its main returns void, which a real judge would refuse"));
}

/* Python --------------------------------------------------------------------------------------- */

void adapt_python(const Language *language, Sources *sources) {
    (void)language;
    if (span_starts(sources->files.each[0].bytes, NOTEBOOK_HEADING))
        ARRAY_ADD(&sources->notes,
                  phrase("it is a notebook, and a real judge takes only its code"));
}

/* JavaScript ----------------------------------------------------------------------------------- */

void adapt_javascript(const Language *language, Sources *sources) {
    if (!sources->way.standard) return;
    const Message package =
        message_format("{\"type\": \"%s\"}", language->standards[sources->way.standard].word);
    files_add(&sources->files, PLAIN_FILE, span_of("package.json"),
              text_copy(sources->notes.work, span_of(package.text)));
}
