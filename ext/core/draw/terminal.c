/* A scene as text. The grid is all ASCII, which every terminal gives one column a character. */
#include "core/draw/scene.h"

static int digits_of(int number) {
    int digits = 1;
    for (; number >= 10; number /= 10) digits++;
    return digits;
}

/* Column numbers read downward, a digit to a line. */
static void draw_ruler(const Grid *grid, Buffer *out) {
    int power = 1;
    while (power * 10 <= grid->cols) power *= 10;

    for (; power; power /= 10) {
        buffer_repeat(out, ' ', (size_t)digits_of(grid->rows) + 1);
        for (int col = 1; col <= grid->cols; col++) {
            buffer_add_char(out, ' ');
            buffer_add_char(out, (char)(col < power ? ' ' : '0' + col / power % 10));
        }
        buffer_add_char(out, '\n');
    }
}

static char glyph(const Scene *scene, int index) {
    static const char arrows[HEADINGS] = {'^', '>', 'v', '<'};
    const uint8_t exits = scene->exits[index];
    if (scene->board[index] != scene->puzzle->syntax.open) return scene->board[index];
    if (!exits) return '.';
    return (char)(count_bits(exits) > 1 ? '+' : arrows[first_bit(exits)]);
}

static void draw_row(const Scene *scene, int row, Buffer *out) {
    const Grid *grid = scene->grid;
    const int first = grid_index(grid, (Place){row, 0}), end = first + grid->cols;
    buffer_printf(out, "%*d ", digits_of(grid->rows), row + 1);

    /* A space stands before each cell. Round the failure, brackets take the spaces' places. */
    for (int index = first; index < end; index++) {
        const bool follows_failure = index > first && index - 1 == scene->marked;
        buffer_add_char(out, (char)(index == scene->marked ? '[' : follows_failure ? ']' : ' '));
        buffer_add_char(out, glyph(scene, index));
    }
    buffer_add_text(out, end - 1 == scene->marked ? "]\n" : "\n");
}

static void draw_legend(const Scene *scene, Buffer *out) {
    const Work *work = scene->work;
    buffer_printf(out, "\n. %s", in_words(work, "open"));
    for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++)
        if (scene_has(scene, sprite))
            buffer_printf(out, "   %c %s", sprite->cell, in_words(work, sprite->name));
    if (scene->has_path) buffer_printf(out, "   ^>v< %s", in_words(work, "path"));
    if (scene->marked != NO_MARK) buffer_printf(out, "   [ ] %s", in_words(work, scene->mark_name));
}

bool scene_draw_text(const Scene *scene, Buffer *out) {
    draw_ruler(scene->grid, out);
    for (int row = 0; row < scene->grid->rows; row++) draw_row(scene, row, out);

    draw_legend(scene, out);
    if (*scene->rule.text) buffer_printf(out, "\n%s", scene->rule.text);
    buffer_printf(out, "\n%s", scene->caption.text);
    return buffer_ok(out);
}
