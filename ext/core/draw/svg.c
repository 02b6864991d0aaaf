/* A scene as a standalone SVG. Everything has a shape of its own, so it also reads in grey. */
#include "core/base/text.h"
#include "core/draw/scene.h"

/* In pixels. */
enum {
    CELL = SVG_CELL,
    MARGIN = SVG_MARGIN, /* round the grid; holds the row and column numbers */
    LINE = 18,           /* the height of a line of the caption */
    LETTER = 7,          /* a safe guess at the width of its letters */
    BASELINE = 5,        /* from the middle of a line of text down to where its letters stand */
    GAP = 12,
    NARROWEST = 320, /* the least width that the notes get */
};

#define PATH_COLOUR "#0b5fd0"

/* A frame, so that the tree or the mirror at fault still shows. */
static const char failure_svg[] =
    "<g fill='none'><path d='M-15-15h30v30h-30z' stroke='#fff' stroke-width='6'/>"
    "<path d='M-15-15h30v30h-30z' stroke='#d1241b' stroke-width='3.5'/></g>";

typedef struct {
    int x, y;
} Point;

static Place place_in_window(const Scene *scene, Place place) {
    return (Place){place.row - scene->window.corner.row, place.col - scene->window.corner.col};
}

static bool is_shown(const Scene *scene, Place in_grid) {
    const Place place = place_in_window(scene, in_grid);
    return place.row >= 0 && place.row < scene->window.rows && place.col >= 0 &&
           place.col < scene->window.cols;
}

static Point centre_of(const Scene *scene, int index) {
    const Place place = place_in_window(scene, grid_place(scene->grid, index));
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

static void draw_ruled_paper(const Window *window, Buffer *out) {
    buffer_add_text(out, "<path fill='none' stroke='#c3c9cf' d='");
    for (int row = 0; row <= window->rows; row++)
        buffer_printf(out, "M%d %dh%d", MARGIN, MARGIN + row * CELL, window->cols * CELL);
    for (int col = 0; col <= window->cols; col++)
        buffer_printf(out, "M%d %dv%d", MARGIN + col * CELL, MARGIN, window->rows * CELL);
    buffer_add_text(out, "'/>\n");

    /* The numbers of the rows and the columns. */
    buffer_add_text(out, "<g font-size='11' fill='#56606b' text-anchor='middle'>\n");
    for (int row = 0; row < window->rows; row++)
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>\n", MARGIN / 2 + 2,
                      MARGIN + row * CELL + 20, window->corner.row + row + 1);
    for (int col = 0; col < window->cols; col++)
        buffer_printf(out, "<text x='%d' y='%d'>%d</text>\n", MARGIN + col * CELL + CELL / 2,
                      MARGIN - 8, window->corner.col + col + 1);
    buffer_add_text(out, "</g>\n");
}

/* The start is a light disc, and the goal a dark one. */
static void draw_end(const Scene *scene, Place place, bool is_goal, Buffer *out) {
    if (!is_shown(scene, place)) return;
    const int index = grid_index(scene->grid, place);
    const Point at = centre_of(scene, index);
    buffer_printf(
        out,
        "<circle cx='%d' cy='%d' r='10' fill='%s' stroke='#111' stroke-width='1.5'/>"
        "<text x='%d' y='%d' fill='%s' font-weight='bold' text-anchor='middle'>%c</text>\n",
        at.x, at.y, is_goal ? "#111" : "#fff", at.x, at.y + BASELINE, is_goal ? "#fff" : "#111",
        scene->board[index]);
}

static void draw_failure(Point at, Buffer *out) {
    buffer_printf(out, "<g transform='translate(%d %d)'>%s</g>\n", at.x, at.y, failure_svg);
}

static void draw_cells(const Scene *scene, Buffer *out) {
    enum { EFFORT = 200 }; /* of a cell */
    const Grid *grid = scene->grid;

    for (int index = 0; scene->is_overlay && index < grid->size; index++)
        if (scene->board[index] != grid->text[index] && grid_is_cell(grid, index))
            buffer_printf(out, "<path d='M%d %dm-15-15h30v30h-30z' fill='#fff'/>\n",
                          centre_of(scene, index).x, centre_of(scene, index).y);

    /* Later shapes lie on top: the path, then the sprites, then the ends and the failure. */
    for (int index = 0; index < grid->size && work_spend(scene->work, EFFORT); index++)
        for (uint64_t exits = scene->exits[index]; exits; exits &= exits - 1)
            if (is_shown(scene, grid_place(grid, index)))
                use(scene, first_bit(exits), centre_of(scene, index), out);

    for (int index = 0; index < grid->size && work_spend(scene->work, EFFORT); index++)
        for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++)
            if (scene->board[index] == sprite->cell &&
                (!scene->is_overlay || sprite->cell != grid->text[index]) &&
                is_shown(scene, grid_place(grid, index)))
                use(scene, sprite->cell, centre_of(scene, index), out);

    draw_end(scene, grid->start, false, out);
    draw_end(scene, grid->goal, true, out);
    if (scene->marked != NO_MARK) draw_failure(centre_of(scene, scene->marked), out);
}

/* The legend and the captions flow below the grid, as text does. */
typedef struct {
    Point at;  /* the top left corner of what comes next */
    int width; /* of a line */
    Buffer svg;
} Notes;

/* Writes the name of a symbol, and returns the centre of the place that it leaves for it. */
static Point add_legend_entry(Notes *notes, const char *english) {
    const char *name = in_words(notes->svg.work, english);
    const int width = CELL + GAP + LETTER * (int)strlen(name);
    if (notes->at.x > MARGIN && notes->at.x + width > MARGIN + notes->width)
        notes->at = (Point){MARGIN, notes->at.y + CELL + GAP / 2};

    const Point centre = {notes->at.x + CELL / 2, notes->at.y + CELL / 2};
    buffer_printf(&notes->svg, "<text x='%d' y='%d'>%s</text>\n", centre.x + CELL / 2 + 4,
                  centre.y + BASELINE, name);
    notes->at.x += width;
    return centre;
}

static void add_legend(const Scene *scene, Notes *notes) {
    /* Sprites that follow one another under one name get one entry. */
    const char *named = "";
    for (const Sprite *sprite = scene->puzzle->sprites; sprite->cell; sprite++) {
        if (!scene_has(scene, sprite) || strcmp(sprite->name, named) == 0) continue;
        named = sprite->name;
        use(scene, sprite->cell, add_legend_entry(notes, named), &notes->svg);
    }

    if (scene->has_path) {
        const Point centre = add_legend_entry(notes, WORDS("path"));
        use(scene, RIGHT, (Point){centre.x - CELL / 2 - 2, centre.y}, &notes->svg);
    }
    if (scene->marked != NO_MARK)
        draw_failure(add_legend_entry(notes, scene->mark_name), &notes->svg);
    if (notes->at.x > MARGIN) notes->at = (Point){MARGIN, notes->at.y + CELL + GAP / 2};
}

/* Takes up to `most` bytes. It breaks after a space, or failing that between two characters. */
static Span take_wrapped_line(Span *text, size_t most) {
    size_t size = text->size;
    if (size > most) {
        for (size = most; size && text->at[size - 1] != ' ';) size--;
        if (!size)
            for (size = most; is_utf8_tail(text->at[size]);) size--;
    }
    const Span line = {text->at, size};
    span_skip(text, size);
    return line;
}

static void add_caption(Notes *notes, const Message *caption) {
    for (Span rest = span_of(caption->text); rest.size;) {
        notes->at.y += LINE;
        buffer_printf(&notes->svg, "<text x='%d' y='%d'>", MARGIN, notes->at.y);
        add_escaped(&notes->svg, take_wrapped_line(&rest, (size_t)notes->width / LETTER));
        buffer_add_text(&notes->svg, "</text>\n");
    }
}

bool scene_draw_svg(const Scene *scene, Buffer *out) {
    const Grid *grid = scene->grid;
    const Window *window = &scene->window;

    /* The notes are laid out first, since the picture's height depends on them. */
    Notes notes = {
        .at = {MARGIN, MARGIN + window->rows * CELL + GAP},
        .width = (int)larger(window->cols * CELL, NARROWEST),
        .svg = buffer_new(scene->work),
    };
    if (!scene->is_overlay) add_legend(scene, &notes);
    add_caption(&notes, &scene->rule);
    add_caption(&notes, &scene->caption);

    const Message title =
        say(scene->work, "%s, %d by %d", scene->puzzle->kind, grid->rows, grid->cols);
    const int width = MARGIN + notes.width + MARGIN / 2, height = notes.at.y + MARGIN / 2;
    buffer_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
        "width='%d' height='%d' viewBox='0 0 %d %d' font-family='sans-serif' font-size='13'>\n"
        "<title>%s</title>\n<rect width='100%%' height='100%%' fill='%s'/>\n",
        width, height, width, height, title.text, scene->is_overlay ? "none" : "#fff");
    define_shapes(scene, out);
    if (!scene->is_overlay) draw_ruled_paper(window, out);
    draw_cells(scene, out);
    buffer_add(out, buffer_span(&notes.svg).at, notes.svg.size);
    buffer_add_text(out, "</svg>\n");
    return buffer_ok(out);
}
