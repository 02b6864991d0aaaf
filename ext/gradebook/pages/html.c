#include "gradebook/pages/html.h"

#include "core/base/text.h"
#include "core/base/unicode.h"

static const unsigned char style[] = {
#include "style.inc"
    0};

/* The policy is a second guard: if markup ever got in, it could neither run nor fetch anything. */
void html_begin(Buffer *html, const char *language) {
    buffer_printf(html, "<!DOCTYPE html>\n<html lang='%s'>\n", language);
    buffer_add_text(html, "<head>\n<meta charset='utf-8'>\n"
                          "<meta http-equiv='Content-Security-Policy' "
                          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                          "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                          "<title>");
}

void html_begin_body(Buffer *html) {
    buffer_printf(html, "</title>\n<style>\n%s\n</style>\n</head>\n<body>\n", (const char *)style);
}

void html_end(Buffer *html) { buffer_add_text(html, "</body>\n</html>\n"); }

/* Names need their joiners and wide spaces, so fewer characters are spelt out than in a message:
 * only the controls, and those that turn the direction of what follows. */
static bool must_be_spelt(int32_t c) {
    return (c < ' ' && c != '\t' && c != '\n') || (c >= 0x7F && c < 0xA0) ||
           (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

static void add_escaped(Buffer *html, Span text) {
    static const char marks[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (; text.size; span_skip(&text, 1)) {
        const char *mark = strchr(marks, *text.at);
        if (mark)
            buffer_add_text(html, entities[mark - marks]);
        else
            buffer_add_char(html, *text.at);
    }
}

void html_add_text(Buffer *html, Span text) {
    while (text.size && work_spend(html->work, 20)) {
        if (span_take(&text, "\r\n") || span_take(&text, "\r")) {
            buffer_add_char(html, '\n');
            continue;
        }

        const char *start = text.at;
        const int32_t c = utf8_take(&text);
        const Span character = span_between(start, text.at);
        if (must_be_spelt(c))
            add_escaped(html, span_of(text_shown(character).text));
        else
            add_escaped(html, character);
    }
}

void html_add_path(Buffer *html, Span path) {
    for (; path.size; span_skip(&path, 1)) {
        const char c = *path.at;
        if (is_letter(c) || is_digit(c) || (c && strchr("/._-", c)))
            buffer_add_char(html, c);
        else
            buffer_printf(html, "%%%02X", (uint8_t)c);
    }
}

void html_add_prose(Buffer *html, Span prose) {
    for (Span rest = prose; rest.size && buffer_ok(html);) {
        buffer_add_text(html, "<p>");
        Span paragraph = text_take_line(html->work, &rest);
        for (bool is_code = false; paragraph.size; is_code = !is_code) {
            buffer_add_text(html, is_code ? "<code>" : "");
            html_add_text(html, text_take_piece(html->work, &paragraph, "`"));
            buffer_add_text(html, is_code ? "</code>" : "");
        }
        buffer_add_text(html, "</p>\n");
    }
}
