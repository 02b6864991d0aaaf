#include "gradebook/pages/html.h"

#include "core/base/text.h"
#include "core/base/unicode.h"

/* Colour only repeats what a word or a mark says, and bars are borders, which printers keep. */
static const char style[] =
    "body{font:16px/1.5 system-ui,sans-serif;color:#111;background:#fff;max-width:46rem;"
    "margin:0 auto;padding:1rem;overflow-wrap:anywhere}\n"
    "h1{font-size:1.6rem;margin:.5rem 0 0}\n"
    "h2{font-size:1.3rem;margin:2rem 0 .5rem;border-bottom:2px solid #111}\n"
    "h3{font-size:1.1rem;margin:0 0 .5rem}\n"
    "h4{font-size:1rem;margin:1rem 0 .25rem}\n"
    "h2,h3{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 1rem}\n"
    "h2,h3,h4{break-after:avoid}\n"
    "p,ul{margin:.5rem 0}\n"
    "ul{padding-left:1.25rem}\n"
    "section{border:1px solid #999;border-radius:6px;padding:.75rem;margin:1rem 0}\n"
    "pre,code{font-family:ui-monospace,monospace;font-size:.9rem;font-variant-ligatures:none}\n"
    "code{background:#f1f2f4;padding:0 .2em}\n"
    "pre{background:#f1f2f4;padding:.5rem;margin:.5rem 0;line-height:1.3;white-space:pre-wrap}\n"
    "pre.grid{white-space:pre;overflow-x:auto}\n"
    "svg{display:block;max-width:100%;height:auto;break-inside:avoid}\n"
    "table{border-collapse:collapse;width:100%}\n"
    "th,td{text-align:left;vertical-align:top;padding:.2rem .5rem .2rem 0;"
    "border-bottom:1px solid #ddd}\n"
    "tr{break-inside:avoid}\n"
    ".number{text-align:right;white-space:nowrap;width:1%}\n"
    ".bar{border-top:.9rem solid #0b5fd0;margin-top:.3rem}\n"
    ".aside{color:#555}\n"
    ".good{color:#17692f}.good:before{content:'\\2713\\a0'}\n"
    ".bad{color:#b3200f}.bad:before{content:'\\2717\\a0'}\n"
    "@media print{body{font-size:11pt;max-width:none;padding:0}section{break-inside:avoid}"
    "pre.wide{font-size:8pt}}\n";

/* The policy is a second guard: if markup ever got in, it could neither run nor fetch anything. */
void html_begin(Buffer *html) {
    buffer_add_text(html, "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
                          "<meta http-equiv='Content-Security-Policy' "
                          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                          "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                          "<title>");
}

void html_begin_body(Buffer *html) {
    buffer_printf(html, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", style);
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

void html_add_prose(Buffer *html, const char *prose) {
    for (Span rest = span_of(prose); rest.size;) {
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
