#include <stdlib.h>
#include <utf8proc.h>

#include "core/base/text.h"
#include "system/system.h"

/* Empty if the text is no UTF-8. */
static Span mapped(Work *work, Span text, utf8proc_option_t options) {
    utf8proc_uint8_t *made;
    const utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)text.at,
                                               (utf8proc_ssize_t)text.size, &made, options);
    if (size == UTF8PROC_ERROR_NOMEM) work_stop(work, WORK_NO_MEMORY);
    const Span copy = size > 0 ? text_copy(work, (Span){(char *)made, (size_t)size}) : span_of("");
    free(made);
    return copy;
}

const char *composed(Work *work, const char *text) {
    if (span_is_ascii(span_of(text))) return text;
    const Span normal = mapped(work, span_of(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    return normal.size ? normal.at : text;
}

bool add_letters(Buffer *out, Span text) {
    Span rest = mapped(out->work, text,
                       UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    while (rest.size) {
        utf8proc_int32_t code;
        const size_t size = (size_t)utf8proc_iterate((const utf8proc_uint8_t *)rest.at,
                                                     (utf8proc_ssize_t)rest.size, &code);

        /* Unicode's categories of letters, marks and numbers start with these. */
        if (strchr("LMN", *utf8proc_category_string(code)))
            buffer_add(out, rest.at, size);
        else
            buffer_add_char(out, ' ');
        span_skip(&rest, size);
    }
    return buffer_ok(out);
}
