/* From a program's bytes to files that a compiler takes. */
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/import/csv/encoding.h"
#include "runner/habits.h"
#include "runner/listing.h"
#include "runner/notebook.h"
#include "runner/tokens.h"

/* As in "# -*- coding: euc-kr -*-". Python then decodes the file itself. */
static bool declares_encoding(Work *work, Span source) {
    for (int i = 0; i < 2; i++) {
        Span line = text_trim(work, text_take_line(work, &source));
        if (!span_take(&line, "#")) continue;
        text_take_piece(work, &line, "coding");
        if (!span_take(&line, ":") && !span_take(&line, "=")) continue;

        text_skip_blanks(work, &line);
        return !span_is((Span){line.at, (size_t)smaller(3, (int64_t)line.size)}, "utf");
    }
    return false;
}

bool source_decode(Work *work, const Language *language, Span *source) {
    if (source->size > MOST_SOURCE_BYTES)
        return work_fail(work, "the file is longer than %d MiB, which is the limit",
                         MOST_SOURCE_BYTES >> 20);
    if (!unicode_decode(work, source)) return false;
    if (memchr(source->at, '\0', source->size)) return work_fail(work, "the file is not text");
    return (language->has_hash_comments && declares_encoding(work, *source)) ||
           encoding_guess(work, source);
}

static bool read_files(Work *work, const Language *language, Span source, Files *files) {
    if (is_listing(source)) return listing_read(source, files);
    return (!language->has_hash_comments || notebook_to_program(work, &source)) &&
           files_add(files, PLAIN_FILE, span_of(language->source_name), source);
}

/* Only the file with the entry point may not be empty. */
static bool decode_file(Work *work, const Language *language, Sources *sources, size_t index) {
    File *file = sources_file(sources, index);
    if (source_decode(work, language, &file->bytes)) file->bytes = text_copy(work, file->bytes);
    if (index == 0 && !text_trim(work, file->bytes).size) work_fail(work, "the file is empty");
    return work_ok(work) ||
           (is_project(sources) && work_locate(work, "%s", text_shown(span_of(file->name)).text));
}

bool sources_prepare(Work *work, const Language *language, Span source, bool stay_in_folder,
                     Sources *sources) {
    *sources =
        (Sources){{buffer_new(work)}, buffer_new(work), {buffer_new(work)}, buffer_new(work)};
    if (!read_files(work, language, source, &sources->files)) return false;
    for (size_t i = 0; i < files_count(&sources->files); i++) {
        if (!decode_file(work, language, sources, i)) return false;
        find_input_files(language, sources_file(sources, i), stay_in_folder, &sources->inputs);
    }

    language->adapt(language, sources);
    return work_ok(work);
}

void sources_add_word(Sources *sources, const char *word) {
    const char *const *words = sources->others.data;
    for (size_t i = 0; i < sources->others.size / sizeof *words; i++)
        if (strcmp(words[i], word) == 0) return;

    const char *copy = text_copy(sources->others.work, span_of(word)).at;
    buffer_add(&sources->others, &copy, sizeof copy);
}

/* Within a subscript, another run of them may start and end. */
static int count_subscripts(const Language *language, Span source) {
    enum { DEEPEST = 8 };
    int runs[DEEPEST + 1] = {0}, depth = 0, most = 0;
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN;) {
        int *run = &runs[smaller(depth, DEEPEST)];
        if (token_is(token, "[")) {
            most = (int)larger(most, ++*run);
            runs[smaller(++depth, DEEPEST)] = 0;
        } else if (token_is(token, "]")) {
            depth -= depth > 0;
        } else {
            *run = 0;
        }
    }
    return most;
}

int sources_table_depth(const Language *language, const Sources *sources) {
    int64_t depth = 0;
    for (size_t i = 0; i < files_count(&sources->files); i++)
        depth = larger(depth, count_subscripts(language, sources_file(sources, i)->bytes));
    return (int)depth;
}
