/* The frame of a page, and text that stays text inside it. */
#ifndef GRIDPUZZLE_PAGES_HTML_H
#define GRIDPUZZLE_PAGES_HTML_H

#include "core/base/buffer.h"

/* A page is html_begin, its title as text, html_begin_body, its content, and html_end. */
void html_begin(Buffer *html, const char *language);
void html_begin_body(Buffer *html);
void html_end(Buffer *html);

/* Any bytes, in an element or in a quoted attribute. */
void html_add_text(Buffer *html, Span text);

/* A file's path, as a link has it. */
void html_add_path(Buffer *html, Span path);

/* Paragraphs, from prose as a Statement has it. */
void html_add_prose(Buffer *html, Span prose);

#endif
