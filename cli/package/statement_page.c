#include "package/statement_page.h"

#include "core/draw/scene.h"
#include "core/puzzle/problem.h"
#include "gradebook/pages/html.h"

static void add_section(Buffer *html, const char *title, const char *prose) {
    buffer_printf(html, "<h2>%s</h2>\n", title);
    html_add_prose(html, span_of(prose));
}

static void add_file(Buffer *html, const char *title, const Buffer *text) {
    buffer_printf(html, "<div>\n<h4>%s</h4>\n<pre>", title);
    html_add_text(html, buffer_span(text));
    buffer_add_text(html, "</pre>\n</div>\n");
}

bool statement_page_write(const Puzzle *puzzle, const Statement *statement, const char *scoring,
                          const Buffer *samples, Buffer *html) {
    html_begin(html, "en");
    buffer_add_text(html, statement->title);
    html_begin_body(html);
    buffer_printf(html, "<h1>%s</h1>\n", statement->title);
    html_add_prose(html, span_of(statement->rules));

    Problem example;
    Scene scene;
    if (problem_example(html->work, puzzle, &example) &&
        scene_build(html->work, &example, NULL, &scene))
        scene_draw_svg(&scene, html);
    buffer_printf(html, "<p class='aside'>This puzzle follows %s.</p>\n", statement->source);
    html_add_prose(html, span_of("Read standard input, and write standard output."));
    add_section(html, "Input", statement->input);
    add_section(html, "Output", statement->output);
    if (scoring) add_section(html, "Scoring", scoring);

    buffer_add_text(html, "<h2>Samples</h2>\n");
    const Test *each = samples->data;
    for (size_t i = 0; i < samples->size / sizeof *each; i++) {
        buffer_add_text(html, "<div class='beside together'>\n");
        add_file(html, "Input", &each[i].input);
        add_file(html, "Output", &each[i].output);
        buffer_add_text(html, "</div>\n");
    }
    html_end(html);
    return buffer_ok(html);
}
