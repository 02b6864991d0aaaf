#include "core/base/text.h"

#include <stdio.h>

#include "core/base/unicode.h"

enum { SLICE = 4096 }; /* bytes searched between two accounts of effort */

static bool is_blank(int32_t c) {
    enum {
        NO_BREAK_SPACE = 0xA0,
        EN_QUAD = 0x2000,
        ZERO_WIDTH_SPACE = 0x200B,
        NARROW_NO_BREAK_SPACE = 0x202F,
        IDEOGRAPHIC_SPACE = 0x3000,
        BYTE_ORDER_MARK = 0xFEFF,
    };
    if (c < NO_BREAK_SPACE) return is_space((char)c);
    return c == NO_BREAK_SPACE || (c >= EN_QUAD && c <= ZERO_WIDTH_SPACE) ||
           c == NARROW_NO_BREAK_SPACE || c == IDEOGRAPHIC_SPACE || c == BYTE_ORDER_MARK;
}

/* Most text has no blank at either end, and this sees that without decoding it. */
static bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

void text_skip_blanks(Work *work, Span *text) {
    if (text->size && is_visible_ascii(*text->at)) return;
    for (Span rest = *text; rest.size && is_blank(utf8_take(&rest));) {
        *text = rest;
        if (!work_spend(work, 3)) return;
    }
}

/* The size of the blank that ends the text, or 0. */
static size_t final_blank_size(Span text) {
    enum { LONGEST_BLANK = 3 };
    if (text.size && is_visible_ascii(span_end(text)[-1])) return 0;
    for (size_t size = 1; size <= LONGEST_BLANK && size <= text.size; size++) {
        Span tail = {span_end(text) - size, size};
        const int32_t c = utf8_take(&tail);
        if (c != NOT_UTF8) return is_blank(c) && !tail.size ? size : 0;
    }
    return 0;
}

Span text_trim(Work *work, Span text) {
    text_skip_blanks(work, &text);
    for (size_t size; (size = final_blank_size(text)) && work_spend(work, 3);) text.size -= size;
    return text;
}

/* Takes the text before the first `one` or `other`. */
static Span take_until(Work *work, Span *text, char one, char other) {
    const char *start = text->at, *at = start, *end = span_end(*text);
    for (bool is_found = false; !is_found && at < end;) {
        const char *slice = at, *slice_end = at + smaller(SLICE, end - at);
        while (at < slice_end && *at != one && *at != other) at++;
        is_found = at < slice_end;
        if (!work_spend(work, 8 + at - slice)) at = end;
    }
    *text = span_between(at, end);
    return span_between(start, at);
}

Span text_take_line(Work *work, Span *text) {
    const Span line = take_until(work, text, '\r', '\n');
    span_take(text, "\r");
    span_take(text, "\n");
    return line;
}

Span text_take_piece(Work *work, Span *text, const char *separator) {
    /* Look for its first byte, and step over that if the rest does not follow. */
    for (const char *start = text->at;; span_skip(text, 1)) {
        const char *end = span_end(take_until(work, text, *separator, *separator));
        if (!text->size || span_take(text, separator)) return span_between(start, end);
    }
}

static bool is_visible(int32_t c) {
    static const struct {
        int32_t first, last;
    } invisible[] = {
        {0x00, 0x1F},       {0x7F, 0xA0},     /* controls, the no-break space */
        {0xAD, 0xAD},       {0x2000, 0x200F}, /* the soft hyphen, spaces, joiners */
        {0x2028, 0x202F},   {0x205F, 0x206F}, /* separators, marks of direction */
        {0x3000, 0x3000},   {0x3164, 0x3164}, /* the ideographic space, the Hangul filler */
        {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF}, /* variation selectors, the byte order mark */
        {0xE0000, 0xE0FFF}, {0xFFF9, 0xFFFF}, /* tags, specials */
    };
    for (int i = 0; i < COUNT_OF(invisible); i++)
        if (c >= invisible[i].first && c <= invisible[i].last) return false;
    return true;
}

/* Takes a character, and returns it as a message shows it. */
static Message take_shown(Span *text) {
    if (span_take(text, "\r\n") || span_take(text, "\n") || span_take(text, "\r"))
        return (Message){"<line break>"};
    if (span_take(text, "\t")) return (Message){"<tab>"};

    const char *from = text->at;
    const int32_t c = utf8_take(text);
    if (c == NOT_UTF8) return message_format("<0x%02X>", (uint8_t)*from);
    if (!is_visible(c)) return message_format("<U+%04X>", (unsigned)c);

    Message shown = {""};
    memcpy(shown.text, from, (size_t)(text->at - from));
    return shown;
}

/* Shows about `most` bytes, and then "..." if there are more. */
static Message show_start(Span text, size_t most) {
    Message all = {""};
    size_t size = 0;
    while (text.size && size < most)
        size +=
            (size_t)snprintf(all.text + size, sizeof all.text - size, "%s", take_shown(&text).text);
    if (text.size) snprintf(all.text + size, sizeof all.text - size, "...");
    return all;
}

Quoted text_quote(Span text) {
    enum { BYTES_SHOWN = 40, MOST_BYTES = BYTES_SHOWN + sizeof "<line break>..." };
    Quoted quoted;
    snprintf(quoted.text, sizeof quoted.text, "'%.*s'", MOST_BYTES,
             show_start(text, BYTES_SHOWN).text);
    return quoted;
}

Quoted text_quote_first(Span text) {
    Span rest = text;
    utf8_take(&rest);
    return text_quote(span_between(text.at, rest.at));
}

bool text_add_shown(Buffer *out, Span text, const char *kept) {
    while (text.size && work_spend(out->work, 20)) {
        if (*text.at && strchr(kept, *text.at)) {
            buffer_add_char(out, *text.at);
            span_skip(&text, 1);
        } else {
            buffer_add_text(out, take_shown(&text).text);
        }
    }
    return buffer_ok(out);
}

Message text_shown(Span text) {
    enum { BYTES_SHOWN = 200 };
    return show_start(text, BYTES_SHOWN);
}

Span text_copy(Work *work, Span text) {
    char *copy = work_alloc(work, text.size + 1);
    if (!copy) return span_of("");
    copy[text.size] = '\0';
    return (Span){memcpy(copy, text.at, text.size), text.size};
}

Span text_keep(Buffer *buffer) {
    const Span copy = text_copy(buffer->work, buffer_span(buffer));
    buffer_free(buffer);
    return copy;
}
