/* What a picture shows, whatever it is drawn with. */
#ifndef GRIDPUZZLE_DRAW_SCENE_H
#define GRIDPUZZLE_DRAW_SCENE_H

#include "core/puzzle/replay.h"

enum { MAX_PICTURE_CELLS = 250000 };

enum { NO_MARK = -1 };

/* A rectangle of a grid's cells. */
typedef struct {
    Place corner; /* its top left cell */
    int rows, cols;
} Window;

typedef struct {
    Work *work;
    const Puzzle *puzzle;
    const Grid *grid;
    const char *board; /* by index: the cells, with what the solution cut or placed */
    uint8_t *exits;    /* by index: a bit for each Heading in which the path leaves the cell */
    bool has_path;
    int marked;            /* an index, or NO_MARK; at first, where the solution fails */
    const char *mark_name; /* for the legend, in English */
    Message rule;          /* tells k; empty if the puzzle has none */
    Message caption;       /* tells how the solution fares, or with none the task */
    Window window;         /* what an SVG shows; at first, all */
    bool is_overlay; /* an SVG then has only what the solution adds, to lie over the bare one */
} Scene;

/* In an SVG, in pixels: a cell's side, and where the first cell starts. */
enum { SVG_CELL = 32, SVG_MARGIN = 32 };

/* Shows `solution`, or the best one if that is NULL. One that cannot be read is not drawn. */
bool scene_build(Work *work, const Problem *problem, const Span *solution, Scene *scene);

/* Shows the steps that a replay has kept, which may stop short. It has no rule or caption. */
bool scene_of_replay(Work *work, const Problem *problem, const Replay *replay, Scene *scene);

/* Narrows the window to at most `side` cells each way, round the mark, which it must have. */
void scene_close_in(Scene *scene, int side);

/* Whether the legend needs this sprite. */
bool scene_has(const Scene *scene, const Sprite *sprite);

bool scene_draw_text(const Scene *scene, Buffer *out);
bool scene_draw_svg(const Scene *scene, Buffer *out);

#endif
