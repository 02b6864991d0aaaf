/* What a package tells contestants. */
#include "core/draw/scene.h"
#include "core/puzzle/puzzle.h"
#include "gradebook/pages/html.h"
#include "package/package.h"

Statement package_statement(const Package *package) {
    Statement statement = *package->puzzle.statement;
    statement.input = package_with_bounds(package, span_of(statement.input)).at;
    return statement;
}

const char *package_scoring(const Package *package) {
    static const char *const descriptions[GROUPS] = {
        "grids that check the rules, and need no quick search",
        "grids that common mistakes get wrong, and that need no quick search",
        "grids that need a quick search",
    };
    const int *weights = package->weights;
    if (!weights) return NULL;

    Buffer prose = buffer_new(package->work);
    buffer_add_text(
        &prose,
        "You earn a group's points if you pass all its tests. Any group may reach the bounds.");
    for (Group group = BASICS; group < GROUPS; group++)
        buffer_printf(&prose, "\nThe group `%s`, for %d point%s, has %s.", group_name(group),
                      weights[group], plural(weights[group]), descriptions[group]);
    buffer_add_char(&prose, '\0');
    return prose.data;
}

static void add_section(Buffer *html, const char *title, const char *prose) {
    buffer_printf(html, "<h2>%s</h2>\n", title);
    html_add_prose(html, span_of(prose));
}

/* A contest's own system shows its limits. */
static void add_limits(Buffer *html, Limits given) {
    buffer_add_text(html, "<h2>The languages, and their limits for each test</h2>\n");
    for (const LanguageTerms *terms = language_terms; terms < language_terms + LANGUAGES; terms++) {
        const Limits own = limits_scaled(terms, given);
        buffer_printf(html, "<p>%s: %g s, %d MiB</p>\n", terms->title, (double)own.cpu_ms / 1000,
                      (int)(own.memory_kb / 1024));
    }
}

static void add_file(Buffer *html, const char *title, const Buffer *text) {
    buffer_printf(html, "<div>\n<h4>%s</h4>\n<pre>", title);
    html_add_text(html, buffer_span(text));
    buffer_add_text(html, "</pre>\n</div>\n");
}

static void write_page(const Package *package, const Statement *statement, const Test *samples,
                       int count, Buffer *html) {
    const Puzzle *puzzle = &package->puzzle;
    const char *scoring = package_scoring(package);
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

    if (package->format == FOR_GRADESCOPE) add_limits(html, package->limits);

    buffer_add_text(html, "<h2>Samples</h2>\n");
    for (int i = 0; i < count; i++) {
        buffer_add_text(html, "<div class='beside together'>\n");
        add_file(html, "Input", &samples[i].input);
        add_file(html, "Output", &samples[i].output);
        buffer_add_text(html, "</div>\n");
    }
    html_end(html);
}

void package_put_page(Package *package, const Test *samples, int count) {
    const Statement statement = package_statement(package);
    Buffer html = buffer_new(package->work);
    write_page(package, &statement, samples, count, &html);
    package_put(package, (Message){"problem.html"}, buffer_span(&html));
}
