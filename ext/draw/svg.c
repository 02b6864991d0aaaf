/* A scene as a standalone SVG. Everything has a shape of its own, so it also reads in grey. */
#include "draw/scene.h"

enum {
    CELL = 32,
    MARGIN = 32,     /* round the grid; holds the row and column numbers */
    LINE = 18,       /* the height of a line of the caption */
    LETTER = 7,      /* a safe guess at the width of its letters */
    NARROWEST = 320, /* the least width that the caption gets */
};

#define PATH_COLOUR "#0b5fd0"

static const char failure_svg[] =
    "<g fill='none'><path d='M-14-14h28v28h-28zl28 28m0-28l-28 28' stroke='#fff' stroke-width='5'/>"
    "<path d='M-14-14h28v28h-28zl28 28m0-28l-28 28' stroke='#d1241b' stroke-width='2.5'/></g>";

typedef struct {
    int x, y;
} Point;

static Point centre_of(const Scene *scene, int index) {
    const Place place = grid_place(scene->grid, index);
    return (Point){MARGIN + place.col * CELL + CELL / 2, MARGIN + place.row * CELL + CELL / 2};
}

static void add_escaped(Buffer *out, Span text) {
    for (; text.size; span_skip(&text, 1)) {
        if (*text.at == '<' || *text.at == '>' || *text.at == '&')
            buffer_printf(out, "&#%d;", *text.at);
        else
            buffer_add_char(out, *text.at);
    }
}

/* Ids name the puzzle, so that several pictures can stand in one page. */
static void use(const Scene *scene, int id, Point at, Buffer *out) {
    buffer_printf(out, "<use xlink:href='#%s-%d' x='%d' y='%d'/>\n", scene->puzzle->kind, id, at.x,
                  at.y);
}

/* A move has its Heading as its id, and a sprite its cell. */
static void define_shapes(const Scene *scene, Buffer *out) {
    buffer_add_text(out, "<defs>\n");
    for (Heading heading = UP; heading < HEADINGS; heading++)
        buffer_printf(out,
                      "<g id='%s-%d'><g transform='rotate(%d)' fill='" PATH_COLOUR "'>"
                      "<path d='M-1.5 1.5v-35h3v35z'/><path d='M0-22l5.5 10h-11z'/></g></g>\n",
                      scene->puzzle->kind, heading, 90 * (int)heading);
    for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++)
        buffer_printf(out, "<g id='%s-%d'>%s</g>\n", scene->puzzle->kind, sprite->cell,
                      sprite->svg);
    buffer_add_text(out, "</defs>\n");
}

static void draw_ruled_paper(const Grid *grid, Buffer *out) {
    buffer_add_text(out, "<path fill='none' stroke='#c3c9cf' d='");
    for (int row = 0; row <= grid->rows; row++)
        buffer_printf(out, "M%d %dh%d", MARGIN, MARGIN + row * CELL, grid->cols * CELL);
    for (int col = 0; col <= grid->cols; col++)
        buffer_printf(out, "M%d %dv%d", MARGIN + col * CELL, MARGIN, grid->rows * CELL);
    buffer_add_text(out, "'/>\n<g font-size='11' fill='#56606b' text-anchor='middle'>\n");
    for (int row = 0; row < grid->rows; row++)
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>\n", MARGIN / 2 + 2,
                      MARGIN + row * CELL + 20, row + 1);
    for (int col = 0; col < grid->cols; col++)
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>\n", MARGIN + col * CELL + CELL / 2,
                      MARGIN - 8, col + 1);
    buffer_add_text(out, "</g>\n");
}

/* The start is a light disc, and the goal a dark one. */
static void draw_end(const Scene *scene, Place place, bool is_goal, Buffer *out) {
    const int index = grid_index(scene->grid, place);
    const Point at = centre_of(scene, index);
    buffer_printf(
        out,
        "<circle cx='%d' cy='%d' r='10' fill='%s' stroke='#111' stroke-width='1.5'/>"
        "<text x='%d' y='%d' fill='%s' font-weight='bold' text-anchor='middle'>%c</text>\n",
        at.x, at.y, is_goal ? "#111" : "#fff", at.x, at.y + 5, is_goal ? "#fff" : "#111",
        scene->board[index]);
}

static void draw_failure(Point at, Buffer *out) {
    buffer_printf(out, "<g transform='translate(%d %d)'>%s</g>\n", at.x, at.y, failure_svg);
}

static void draw_cells(const Scene *scene, Buffer *out) {
    const Grid *grid = scene->grid;
    for (int index = 0; index < grid->size && work_spend(scene->work, 200); index++)
        for (uint64_t exits = scene->exits[index]; exits; exits &= exits - 1)
            use(scene, first_bit(exits), centre_of(scene, index), out);
    for (int index = 0; index < grid->size && work_spend(scene->work, 200); index++)
        for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++)
            if (scene->board[index] == sprite->cell)
                use(scene, sprite->cell, centre_of(scene, index), out);
    draw_end(scene, grid->start, false, out);
    draw_end(scene, grid->goal, true, out);
    if (scene->failure >= 0) draw_failure(centre_of(scene, scene->failure), out);
}

/* Writes a name after the symbol at `*at`, and moves on to the next symbol's place. */
static void name_symbol(const char *name, Point *at, Buffer *out) {
    buffer_printf(out, "<text x='%d' y='%d'>%s</text>\n", at->x + CELL / 2 + 4, at->y + 5, name);
    at->x += CELL + 12 + LETTER * (int)strlen(name);
}

/* Returns the x at which it ends. Sprites that follow one another under one name get one entry. */
static int draw_legend(const Scene *scene, int y, Buffer *out) {
    Point at = {MARGIN + CELL / 2, y};
    const char *named = "";
    for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++) {
        if (!scene_has(scene, sprite) || strcmp(sprite->name, named) == 0) continue;
        use(scene, sprite->cell, at, out);
        name_symbol(named = sprite->name, &at, out);
    }
    if (scene->has_path) {
        use(scene, RIGHT, (Point){at.x - CELL / 2 - 2, y}, out);
        name_symbol("path", &at, out);
    }
    if (scene->failure >= 0) {
        draw_failure(at, out);
        name_symbol("fails here", &at, out);
    }
    return at.x - CELL / 2;
}

/* Breaks it between words. Returns the y at which it ends. */
static int draw_caption(Span caption, int y, int width, Buffer *out) {
    for (; caption.size; y += LINE) {
        size_t size = (size_t)smaller((int64_t)caption.size, width / LETTER);
        while (size > 1 && size < caption.size && caption.at[size - 1] != ' ') size--;
        buffer_printf(out, "<text x='%d' y='%d'>", MARGIN, y + LINE);
        add_escaped(out, (Span){caption.at, size});
        buffer_add_text(out, "</text>\n");
        span_skip(&caption, size);
    }
    return y;
}

bool scene_draw_svg(const Scene *scene, Buffer *out) {
    const Grid *grid = scene->grid;
    const Span caption = span_of(scene->caption);
    const int legend_y = MARGIN + grid->rows * CELL + 12 + CELL / 2;
    Buffer notes = buffer_new(scene->work);
    int right = (int)larger(MARGIN + grid->cols * CELL, draw_legend(scene, legend_y, &notes));
    right = (int)larger(right, MARGIN + smaller(NARROWEST, LETTER * (int64_t)caption.size));
    const int bottom = draw_caption(caption, legend_y + CELL / 2 + 4, right - MARGIN, &notes);

    const int width = right + MARGIN / 2, height = bottom + MARGIN / 2;
    buffer_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
        "width='%d' height='%d' viewBox='0 0 %d %d' font-family='sans-serif' font-size='13'>\n"
        "<title>%s, %d by %d</title>\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
        width, height, width, height, scene->puzzle->kind, grid->rows, grid->cols);
    define_shapes(scene, out);
    draw_ruled_paper(grid, out);
    draw_cells(scene, out);
    buffer_add(out, buffer_span(&notes).at, notes.size);
    buffer_add_text(out, "</svg>\n");
    return buffer_ok(out);
}
