#include "gradebook/import/csv/encoding.h"

#include "core/base/text.h"
#include "core/base/unicode.h"

/* How many bytes are UTF-8 text. A NUL is not: it betrays UTF-16 with no byte order mark. */
static size_t utf8_prefix(Work *work, Span text) {
    for (Span rest = text; rest.size && work_spend(work, 2);) {
        const char *at = rest.at;
        if (utf8_take(&rest) <= 0) return (size_t)(at - text.at);
    }
    return text.size;
}

/* The number of the line that the text ends in. */
static int last_line(Span text) {
    int line = 1;
    for (size_t i = 0; i < text.size; i++)
        line += text.at[i] == '\r' || (text.at[i] == '\n' && (i == 0 || text.at[i - 1] != '\r'));
    return line;
}

static bool convert(Work *work, Span encoding, Span *text) {
    Buffer out = buffer_new(work);
    const char *name = text_copy(work, encoding).at;
    if (!work_ok(work)) return false;
    const Conversion conversion = convert_to_utf8(name, *text, &out);
    if (conversion == UNKNOWN_ENCODING)
        return work_fail(work, "the setting 'encoding' is %s, which this system does not know",
                         text_quote(encoding).text);

    *text = buffer_span(&out);
    if (conversion == NOT_IN_ENCODING)
        return work_fail(work,
                         "line %d is neither UTF-8 nor %s, which the setting 'encoding' names",
                         last_line(*text), text_quote(encoding).text);
    return work_ok(work) && unicode_decode(work, text);
}

static size_t count_characters(Span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) count += !is_utf8_tail(text.at[i]);
    return count;
}

/* Two-byte letters of CP949 and its like can happen to be UTF-8 too. Yet one course has files of
 * both kinds. Real UTF-8 falls into more characters when it is read as anything else, or loses its
 * line ends. So the setting wins unless it does one of those. */
static bool convert_if_meant(Work *work, Span encoding, Span *text) {
    const size_t characters = count_characters(*text);
    Span converted = *text;
    if (characters == text->size) return true; /* all ASCII */
    if (!convert(work, encoding, &converted)) return work_forgive(work);

    if (count_characters(converted) <= characters && last_line(converted) == last_line(*text))
        *text = converted;
    return true;
}

bool encoding_decode(Work *work, Span encoding, bool is_said_to_be_utf8, Span *text) {
    const Span file = *text;
    if (span_starts(file, "PK\3\4"))
        return work_fail(work, "this is a workbook or a zip file; save the sheet as CSV");
    if (!unicode_decode(work, text)) return false;

    const bool has_byte_order_mark = text->at != file.at;
    size_t good = utf8_prefix(work, *text);
    if (encoding.size && good < text->size) {
        if (!convert(work, encoding, text)) return false;
        good = utf8_prefix(work, *text);
    } else if (encoding.size && !has_byte_order_mark && !is_said_to_be_utf8) {
        return convert_if_meant(work, encoding, text) && work_ok(work);
    }
    if (good == text->size) return work_ok(work);

    const bool is_nul = !text->at[good];
    return work_fail(work,
                     "line %d %s; save the file as UTF-8, or give its encoding, such as %s, as "
                     "'encoding' in gradebook_setting",
                     last_line((Span){text->at, good}),
                     is_nul ? "holds a NUL byte" : "is not UTF-8 text",
                     is_nul ? "UTF-16LE" : "CP949");
}

bool encoding_guess(Work *work, Span *text) {
    static const char *const encodings[] = {"", "CP949", "ISO-8859-1"};
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        Span decoded = *text;
        if (encoding_decode(work, span_of(encodings[i]), true, &decoded)) {
            *text = decoded;
            return true;
        }
        if (!work_forgive(work)) return false;
    }
    return work_fail(work, "the file is not text");
}
