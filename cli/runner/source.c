/* From a source file's bytes to text that a compiler takes. */
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/import/csv/encoding.h"
#include "runner/habits.h"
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
    if (!text_trim(work, *source).size) return work_fail(work, "the file is empty");

    return (language->has_hash_comments && declares_encoding(work, *source)) ||
           encoding_guess(work, source);
}

void name_javascript_module(const Language *language, Span source, Names *names) {
    bool has_import = false, has_require = false, is_module = false;
    Token before = {NO_TOKEN};
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN; before = token) {
        has_require |= token_is(token, "require");
        if (!token_is(token, "import") || token_is(before, ".")) continue;

        /* Any script may call import(…), or have a property of that name. */
        const Token next = token_take(language, &(Span){source.at, source.size});
        has_import |= token_is(next, "(");
        is_module |= !token_is(next, "(") && !token_is(next, ":");
    }
    if (is_module || (has_import && !has_require)) names->source = message_format("main.mjs");
}
