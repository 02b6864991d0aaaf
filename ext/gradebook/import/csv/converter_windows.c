/* Windows has numbered code pages, where iconv has names. */
#include "gradebook/import/csv/encoding.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "core/base/unicode.h"
#include "gradebook/import/csv/fields.h"

enum { UTF16_LE = 1200, UTF16_BE = 1201, BEFORE_ISO_8859_1 = 28590 };

static const struct {
    const char *names;
    UINT code_page;
} code_pages[] = {
    {"euckr|uhc", 949},
    {"shiftjis|sjis", 932},
    {"eucjp", 20932},
    {"gbk|gb2312", 936},
    {"gb18030", 54936},
    {"big5", 950},
    {"koi8r", 20866},
    {"latin1", 28591},
    {"latin2", 28592},
    {"mac|macintosh", 10000},
    {"utf8", CP_UTF8},
    {"ascii|usascii", 20127},
    {"utf16|utf16le", UTF16_LE},
    {"utf16be", UTF16_BE},
};

/* 0 if the name is not known. */
static UINT code_page_of(Work *work, Span name) {
    for (int i = 0; i < COUNT_OF(code_pages); i++)
        if (matches_any(work, name, code_pages[i].names)) return code_pages[i].code_page;

    enum { SMALLEST_CODE_PAGE = 37 }; /* smaller numbers stand for the user's own settings */
    const char *digits = span_end(name);
    while (digits > name.at && is_digit(digits[-1])) digits--;
    const UINT number = (UINT)strtoul(digits, NULL, 10);
    if (matches_any(work, name, "iso8859%")) return BEFORE_ISO_8859_1 + number;
    return matches_any(work, name, "cp%|windows%|ms%|ibm%") && number >= SMALLEST_CODE_PAGE ? number
                                                                                            : 0;
}

/* In no code page is the byte of a line's end part of another character. */
static Span take_line_with_its_end(Span *text) {
    const char *start = text->at;
    while (text->size && !span_take(text, "\n") && !span_take(text, "\r")) span_skip(text, 1);
    return span_between(start, text->at);
}

/* Appends UTF-16. No byte becomes more than one unit of it. */
static bool add_wide(UINT code_page, Span text, Buffer *wide) {
    while (text.size && work_spend(wide->work, 100)) {
        const Span line = take_line_with_its_end(&text);
        WCHAR *room = buffer_reserve(wide, line.size * sizeof *room);
        const int units = room ? MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, line.at,
                                                     (int)line.size, room, (int)line.size)
                               : 0;
        if (!units) return false;
        wide->size += (size_t)units * sizeof *room;
    }
    return true;
}

Conversion convert_to_utf8(const char *encoding, Span text, Buffer *out) {
    const UINT code_page = code_page_of(out->work, span_of(encoding));
    const bool is_wide = code_page == UTF16_LE || code_page == UTF16_BE;
    if (!is_wide && !(code_page && IsValidCodePage(code_page))) return UNKNOWN_ENCODING;

    Buffer wide = buffer_new(out->work);
    buffer_add_text(&wide, code_page == UTF16_BE ? "\xFE\xFF" : "\xFF\xFE");
    const bool is_sound =
        is_wide ? buffer_add(&wide, text.at, text.size) : add_wide(code_page, text, &wide);

    Span converted = buffer_span(&wide);
    if (unicode_decode(out->work, &converted)) buffer_add(out, converted.at, converted.size);
    buffer_free(&wide);
    return is_sound ? CONVERTED : NOT_IN_ENCODING;
}
