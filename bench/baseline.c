/* The yardstick: what a strong competitive programmer would write, as a SQLite extension.
 *
 *   cc -O2 -shared -fPIC baseline.c -o baseline.so
 *
 *   base_tree_cut(grid, k)  fewest commands from X (facing up) to Y cutting <= k trees, or -1
 *   base_laser(grid)        fewest mirrors that join the two C cells, or -1
 *   base_touch(grid)        the floor: fetch the text and read every byte once
 *
 * A grid is rows of equal length joined by '\n'. The searches run on a padded copy of the text,
 * with the newlines as the border. Cells and row lengths are not validated: a malformed grid is
 * memory-safe but its answer means nothing. Buffers belong to the connection and only grow.
 */
#include <sqlite3ext.h>
#include <stdint.h>
#include <string.h>
SQLITE_EXTENSION_INIT1

typedef struct {
    void *data;
    size_t size;
} Buffer;
typedef struct {
    Buffer text, best, queue[2];
} Scratch;
typedef struct {
    uint8_t *cell;
    size_t size;
    int32_t stride;
} Grid;
typedef struct {
    uint32_t state;
    int32_t left;
} Node; /* state = cell * 4 + heading */

enum { MAX_TEXT = 300000000 }; /* keeps padded cell * 4 within 32 bits */
enum { UNREACHABLE = -1, NO_MEMORY = -2, BAD_GRID = -3 };

/* Grows the buffer to at least `size` bytes, keeping its contents. NULL if memory runs out. */
static inline void *reserve(Buffer *b, size_t size) {
    if (size > b->size) {
        void *grown = sqlite3_realloc64(b->data, size + size / 2);
        if (!grown) return NULL;
        b->data = grown;
        b->size = size + size / 2;
    }
    return b->data;
}

/* Copies the text between two border rows. Returns 0 or an error code. */
static int load(Scratch *s, sqlite3_value *value, Grid *g) {
    const uint8_t *text = sqlite3_value_text(value);
    size_t n = (size_t)sqlite3_value_bytes(value);
    if (!text || n == 0 || n > MAX_TEXT) return BAD_GRID;
    const uint8_t *eol = memchr(text, '\n', n);
    size_t stride = (eol ? (size_t)(eol - text) : n) + 1;
    *g = (Grid){reserve(&s->text, n + 2 * stride), n + 2 * stride, (int32_t)stride};
    if (!g->cell) return NO_MEMORY;
    memset(g->cell, '\n', stride);
    memcpy(g->cell + stride, text, n);
    memset(g->cell + stride + n, '\n', stride);
    return 0;
}

/* Level-by-level BFS over (cell, heading, cuts left). The visited test is the usual dominance
 * one: a state is new only if it has more cuts left than every earlier visit to the same
 * (cell, heading). That is faster than a visited[cell][heading][cuts] array and fits any k. */
static int64_t tree_cut(Scratch *s, Grid g, int32_t k) {
    const uint8_t *x = memchr(g.cell, 'X', g.size), *y = memchr(g.cell, 'Y', g.size);
    if (!x || !y) return BAD_GRID;
    const uint32_t goal = (uint32_t)(y - g.cell);
    const int32_t step[4] = {-g.stride, 1, g.stride, -1};
    int32_t *best = reserve(&s->best, g.size * 4 * sizeof *best);
    Node *first = reserve(&s->queue[0], sizeof *first);
    if (!best || !first) return NO_MEMORY;
    memset(best, 0xff, g.size * 4 * sizeof *best); /* -1: never visited */
    *first = (Node){(uint32_t)(x - g.cell) * 4, k};
    best[first->state] = k;

    size_t count = 1;
    for (int64_t depth = 0; count; depth++) {
        const Node *now = s->queue[depth & 1].data;
        Node *next = reserve(&s->queue[~depth & 1], 3 * count * sizeof *next), *out = next;
        if (!next) return NO_MEMORY;
        for (size_t i = 0; i < count; i++) {
            const uint32_t state = now[i].state, heading = state & 3;
            const int32_t left = now[i].left;
            const uint32_t ahead = (state >> 2) + (uint32_t)step[heading];
            if (ahead == goal) return depth + 1;
            if (g.cell[ahead] != '\n') {
                const uint32_t moved = ahead * 4 + heading;
                const int32_t after = left - (g.cell[ahead] == 'T');
                if (after > best[moved]) best[moved] = after, *out++ = (Node){moved, after};
            }
            const uint32_t a = state ^ 1, b = state ^ 3; /* the two quarter turns */
            if (left > best[a]) best[a] = left, *out++ = (Node){a, left};
            if (left > best[b]) best[b] = left, *out++ = (Node){b, left};
        }
        count = (size_t)(out - next);
    }
    return UNREACHABLE;
}

/* Ray-casting BFS. A cell is queued once, when a beam first lights it, and then casts both ways
 * along the other axis. Marks live in the text copy, and each run is walked at most once. */
static int64_t laser(Scratch *s, Grid g) {
    enum { OPEN = 0x04, LIT = 0x40 }; /* of . * \n only '.' has OPEN; LIT << axis marks a beam */
    uint8_t *cell = g.cell, *from = memchr(cell, 'C', g.size);
    uint8_t *to = from ? memchr(from + 1, 'C', g.size - (size_t)(from + 1 - cell)) : NULL;
    if (!to) return BAD_GRID;
    uint32_t *queue = reserve(&s->queue[0], (g.size + 2) * sizeof *queue); /* cell * 2 + axis */
    if (!queue) return NO_MEMORY;
    *from = *to = '.';
    queue[0] = (uint32_t)(from - cell) * 2;
    queue[1] = queue[0] + 1;

    size_t head = 0, tail = 2;
    for (int64_t mirrors = 0; head < tail; mirrors++) {
        for (const size_t end = tail; head < end; head++) {
            const uint32_t origin = queue[head] >> 1, axis = queue[head] & 1;
            const uint32_t step = axis ? (uint32_t)g.stride : 1, mark = LIT << axis;
            if (cell[origin] & mark) continue;
            cell[origin] |= mark;
            for (uint32_t p = origin + step; cell[p] & OPEN; p += step) {
                if (cell[p] == '.') queue[tail++] = p * 2 + !axis;
                cell[p] |= mark;
            }
            for (uint32_t p = origin - step; cell[p] & OPEN; p -= step) {
                if (cell[p] == '.') queue[tail++] = p * 2 + !axis;
                cell[p] |= mark;
            }
            if (*to != '.') return mirrors;
        }
    }
    return UNREACHABLE;
}

static void finish(sqlite3_context *ctx, int64_t answer) {
    if (answer == NO_MEMORY)
        sqlite3_result_error_nomem(ctx);
    else if (answer == BAD_GRID)
        sqlite3_result_error(ctx, "baseline: bad grid or k", -1);
    else
        sqlite3_result_int64(ctx, answer);
}

static void sql_tree_cut(sqlite3_context *ctx, int argc, sqlite3_value **argv) {
    (void)argc;
    Scratch *s = sqlite3_user_data(ctx);
    Grid g;
    const int64_t k = sqlite3_value_int64(argv[1]);
    const int error = k < 0 ? BAD_GRID : load(s, argv[0], &g);
    finish(ctx, error ? error : tree_cut(s, g, k < MAX_TEXT ? (int32_t)k : MAX_TEXT));
}

static void sql_laser(sqlite3_context *ctx, int argc, sqlite3_value **argv) {
    (void)argc;
    Scratch *s = sqlite3_user_data(ctx);
    Grid g;
    const int error = load(s, argv[0], &g);
    finish(ctx, error ? error : laser(s, g));
}

static void sql_touch(sqlite3_context *ctx, int argc, sqlite3_value **argv) {
    (void)argc;
    const uint8_t *text = sqlite3_value_text(argv[0]);
    const size_t n = (size_t)sqlite3_value_bytes(argv[0]);
    sqlite3_result_int(ctx, text && !memchr(text, 0xff, n)); /* 0xff never occurs in UTF-8 */
}

static void release(void *scratch) {
    Scratch *s = scratch;
    sqlite3_free(s->text.data);
    sqlite3_free(s->best.data);
    sqlite3_free(s->queue[0].data);
    sqlite3_free(s->queue[1].data);
    sqlite3_free(s);
}

static int define(sqlite3 *db, const char *name, int argc,
                  void (*function)(sqlite3_context *, int, sqlite3_value **)) {
    Scratch *s = sqlite3_malloc(sizeof *s);
    if (!s) return SQLITE_NOMEM;
    memset(s, 0, sizeof *s);
    const int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS;
    return sqlite3_create_function_v2(db, name, argc, flags, s, function, NULL, NULL, release);
}

int sqlite3_baseline_init(sqlite3 *db, char **error, const sqlite3_api_routines *api);
int sqlite3_baseline_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {
    (void)error;
    SQLITE_EXTENSION_INIT2(api);
    int rc = define(db, "base_tree_cut", 2, sql_tree_cut);
    if (rc == SQLITE_OK) rc = define(db, "base_laser", 1, sql_laser);
    if (rc == SQLITE_OK) rc = define(db, "base_touch", 1, sql_touch);
    return rc;
}
