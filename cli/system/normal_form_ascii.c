/* In the place of normal_form.c, where there is no utf8proc to build it with. */
#include "system/normal_form.h"

const char *composed(Work *work, const char *text) {
    (void)work;
    return text;
}

bool add_letters(Buffer *out, Span text) {
    for (const char *c = text.at; c < span_end(text); c++)
        if (is_letter(*c))
            buffer_add_char(out, (char)(to_upper(*c) - 'A' + 'a'));
        else
            buffer_add(out, is_digit(*c) || (uint8_t)*c >= 0x80 ? c : " ", 1);
    return buffer_ok(out);
}
