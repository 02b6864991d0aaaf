/* The frame of a page, and text that stays text inside it. */
#ifndef GRIDPUZZLE_PAGES_HTML_H
#define GRIDPUZZLE_PAGES_HTML_H

#include "core/base/buffer.h"

/* A page is html_begin, its title as text, html_begin_body, its content, and html_end. */
void html_begin(Buffer *html);
void html_begin_body(Buffer *html);
void html_end(Buffer *html);

/* Any bytes, in an element or in a quoted attribute. */
void html_add_text(Buffer *html, Span text);

/* Paragraphs, from prose as a Statement has it. */
void html_add_prose(Buffer *html, const char *prose);

#endif
