#include "commands/results.h"
#include "core/base/text.h"
#include "core/judge/story.h"
#include "system/system.h"

static int name_width(const char *name) {
    return text_width(span_of(text_shown(span_of(name)).text));
}

void style_make_room(Style *style, const char *name) {
    enum { WIDEST_NAME = 50 }; /* one that is longer does not push all the other lines out */
    style->name_width = (int)larger(style->name_width, smaller(WIDEST_NAME, name_width(name)));
}

static const char *colour_of(ProgramVerdict verdict) {
    if (verdict == PROGRAM_CORRECT) return "\033[32m";
    return verdict == PROGRAM_JUDGE_ERROR ? "\033[33m" : "\033[31m";
}

static void add_padded(Buffer *out, Span text, int width) {
    buffer_add(out, text.at, text.size);
    buffer_repeat(out, ' ', (size_t)larger(0, width - text_width(text)));
}

/* In English a verdict goes by its name, which is what scripts and the manual know. */
bool result_write_line(const Judged *judged, Style style, Buffer *out) {
    enum { VERDICT_WIDTH = 13 };
    const Work *work = out->work;
    const Result *result = judged->result;
    const Exercise *exercise = judged->submission->exercise;
    const Span verdict = span_of(program_verdict_name(result->verdict));
    add_padded(out, span_of(text_shown(span_of(judged->label)).text), style.name_width);
    buffer_printf(out, "  %s", style.has_colour ? colour_of(result->verdict) : "");
    add_padded(out, work->catalog ? span_of(title_of_name(work, verdict)) : verdict, VERDICT_WIDTH);
    buffer_add_text(out, style.has_colour ? "\033[0m" : "");

    if (result->has_run)
        buffer_printf(out, "  %*d/%d  %5.2f s  %3d MiB", exercise->count > 99 ? 3 : 2,
                      result->passed, exercise->count, (double)result->cpu_ms / 1000,
                      (int)((result->memory_kb + 1023) / 1024));
    if (result->verdict != PROGRAM_CORRECT)
        buffer_printf(out, "  %s", result_hint(work, exercise, result).text);
    return buffer_add_char(out, '\n');
}

/* The story ------------------------------------------------------------------------------------ */

typedef struct {
    Buffer *out;
    bool can_save;
    Telling last;
} Sheet;

static void add_indented(Buffer *out, Span text) {
    while (text.size && buffer_ok(out)) {
        const Span line = text_take_line(out->work, &text);
        buffer_printf(out, "%s%.*s\n", line.size ? "    " : "", SPAN_ARGUMENTS(line));
    }
}

static void add_wrapped(Buffer *out, Span sentence) {
    enum { WIDTH = 76 };
    for (int column = 0; sentence.size && buffer_ok(out);) {
        const Span word = text_take_piece(out->work, &sentence, " ");
        if (column && column + text_width(word) >= WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        buffer_printf(out, "%s%.*s", column ? " " : "    ", SPAN_ARGUMENTS(word));
        column += text_width(word) + 1;
    }
    buffer_add_char(out, '\n');
}

/* Of two, the first has only its grid. One that would not fit a screen is left out. */
static void add_picture(Buffer *out, const Passage *passage) {
    enum { LARGEST_SIDE = 36 };
    const Grid *grid = passage->scene->grid;
    if (larger(grid->rows, grid->cols) > LARGEST_SIDE) return;

    Buffer left = buffer_new(out->work), right = left;
    if (passage->before) scene_draw_text(passage->before, &left);
    scene_draw_text(passage->scene, &right);
    buffer_add_char(out, '\n');
    Span beside = buffer_span(&left), own = buffer_span(&right);
    for (Span line; (line = text_take_line(out->work, &beside)).size;) {
        add_padded(out, span_of(message_format("    %.*s", SPAN_ARGUMENTS(line)).text),
                   2 * grid->cols + 10);
        add_indented(out, text_take_line(out->work, &own));
    }
    add_indented(out, own);
    buffer_free(&left);
    buffer_free(&right);
}

static void lay_out(const Story *story, const Passage *passage) {
    enum { LARGEST_INPUT = 1500 }; /* bytes, which hold any test of ten small cases */
    Sheet *sheet = story->context;
    Buffer *out = sheet->out;
    const bool goes_on = passage->kind == TELLS_SENTENCE && sheet->last <= TELLS_SENTENCE;
    if (!goes_on && passage->kind != TELLS_PICTURE) buffer_add_char(out, '\n');
    sheet->last = passage->kind;

    if (passage->kind == TELLS_INTRO)
        buffer_printf(out, "%.*s\n", SPAN_ARGUMENTS(passage->text));
    else if (passage->kind == TELLS_SENTENCE)
        add_wrapped(out, passage->text);
    else if (passage->kind == TELLS_PICTURE)
        add_picture(out, passage);
    else if (passage->kind == TELLS_TEXT || passage->text.size <= LARGEST_INPUT)
        add_indented(out, passage->text);
    else
        add_wrapped(
            out,
            span_of(
                say(out->work,
                    sheet->can_save
                        ? "It has %s bytes, too many to show. --save FOLDER writes it to a file."
                        : "It has %s bytes, too many to show.",
                    with_commas((int64_t)passage->text.size).text)
                    .text));
}

bool result_write_story(const Judged *judged, Buffer *out) {
    const Message name = text_shown(span_of(judged->label));
    Sheet sheet = {out, judged->can_save, TELLS_TEXT};
    return story_tell(&(Story){out->work, judged->submission->exercise->puzzle, name.text,
                               judged->result, judged->shows_output, judged->guards_tests,
                               .has_hint = !judged->guards_tests, lay_out, &sheet});
}
