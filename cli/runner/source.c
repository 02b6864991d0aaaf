/* From a program's bytes to files that a compiler takes. */
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/import/csv/encoding.h"
#include "runner/habits.h"
#include "runner/language.h"
#include "system/disk.h"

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
    return (language->declares_encoding && declares_encoding(work, *source)) ||
           encoding_guess(work, source);
}

bool source_may_start(Work *work, const Language *language, Span source) {
    if (!language->needs_main) return true;
    const Mark mark = work->mark;
    bool has_main = !unicode_decode(work, &source);
    for (Token token; !has_main && (token = token_take(language, &source)).kind != NO_TOKEN;)
        has_main = token_is(token, "main") && token_is(token_peek(language, source), "(");
    work_forgive(work);
    work_rewind(work, mark);
    return has_main;
}

static bool add_decoded(const Language *language, const char *name, Span bytes, Sources *sources) {
    Work *work = sources->notes.work;
    return (!language->unwrap || language->unwrap(work, &bytes)) &&
           source_decode(work, language, &bytes) &&
           files_add(&sources->files, PLAIN_FILE, span_of(name), text_copy(work, bytes));
}

bool sources_prepare(Work *work, const Candidate *candidate, Way way, Sources *sources) {
    const Language *language = candidate->language;
    *sources = (Sources){way, {.work = work}, {.work = work}, {.work = work}, {.work = work}};

    /* Node goes by these two extensions. */
    const char *name = candidate->file.name;
    if (!way.has_project)
        name = has_extension(name, "mjs")   ? "main.mjs"
               : has_extension(name, "cjs") ? "main.cjs"
                                            : language->source_name;

    /* A script may look for its input in the folder above its own. */
    sources->is_respelt = !language->needs_main && !way.has_project && way.files != STREAMS_ALONE;
    if (sources->is_respelt) name = path_join(work, "src", name);
    if (!add_decoded(language, name, candidate->file.bytes, sources)) return false;
    if (!text_trim(work, sources->files.each[0].bytes).size)
        return work_fail(work, "the file is empty");

    /* A part that cannot be read is only missed if it is used. */
    for (int i = 0; way.has_project && i < candidate->project.count; i++) {
        const File *part = &candidate->project.each[i];
        if (!add_decoded(language, part->name, part->bytes, sources)) work_forgive(work);
    }

    if (work_ok(work)) language->adapt(language, sources);
    if (work_ok(work) && way.files != STREAMS_ALONE) find_input_files(language, sources);
    return work_ok(work);
}

void sources_add_word(Sources *sources, const char *word) {
    for (int i = 0; i < sources->others.count; i++)
        if (strcmp(sources->others.each[i], word) == 0) return;
    ARRAY_ADD(&sources->others, text_copy(sources->others.work, span_of(word)).at);
}

Span sources_listing(const Sources *sources) {
    Buffer listing = buffer_new(sources->notes.work);
    FOR_EACH (const File, file, &sources->files) listing_add(&listing, file->name, file->bytes);
    return buffer_span(&listing);
}
