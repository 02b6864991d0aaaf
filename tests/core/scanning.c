/* The vector scan takes damaged text only if a plain check finds it clean. */
#include "core/grid/read.h"
#include "support/core.h"
#include "support/tap.h"

static bool is_clean(const Syntax *syntax, Span text) {
    const char *lf = memchr(text.at, '\n', text.size);
    const char *line_end = lf && lf > text.at && lf[-1] == '\r' ? "\r\n" : "\n";
    int starts = 0, goals = 0;
    for (int width = 0; text.size;) {
        int cells = 0;
        for (; text.size && *text.at > ' ' && strchr(syntax->cells, *text.at);
             span_skip(&text, 1), cells++) {
            starts += *text.at == syntax->start;
            goals += *text.at == syntax->goal;
        }
        if (!width) width = cells;
        if (!cells || cells != width || (text.size && !span_take(&text, line_end))) return false;
    }
    return starts == goals && starts == (syntax->start == syntax->goal ? 2 : 1);
}

/* Changes, swaps or drops bytes. */
static void damage(Random *random, Span *text) {
    static const char bytes[] = "GTXY.*Cg\n\n\r \0\xC7";
    char *at = (char *)text->at;
    for (int count = random_below(random, 3); count > 0 && text->size > 1; count--) {
        const int one = random_below(random, (int)text->size),
                  other = random_below(random, (int)text->size);
        const char was = at[one];
        switch (random_below(random, 4)) {
        case 0: text->size--; break;
        case 1: memmove(at + one, at + one + 1, --text->size - one); break;
        case 2: at[one] = bytes[random_below(random, sizeof bytes - 1)]; break;
        default: at[one] = at[other]; at[other] = was;
        }
    }
}

static void try_fifth_kind_of_cell(void) {
    Puzzle with_water = tree_cut_puzzle;
    with_water.syntax.cells = "G T W X Y";
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(CPU_PORTABLE));
    EXPECT(!problem_read(&work, &with_water, span_of("XG/WY"), 0, &problem) &&
               work_forgive(&work) &&
               strcmp(work.error.text,
                      "row 2, column 1: 'W' is neither open, blocked nor an end") == 0,
           "it does not say what is wrong");
    work_end(&work);
    tap_report("a cell that a syntax lists, but gives no meaning, is an error");
}

int main(void) {
    Random random = {2};
    for (Cpu cpu = CPU_PORTABLE; cpu <= cpu_detect(); cpu++) {
        for (int i = 0; i < 200000; i++) {
            const Puzzle *puzzle = i % 2 ? &laser_puzzle : &tree_cut_puzzle;
            const int rows = random_between(&random, 1, i % 3 ? 14 : 3);
            const Plain plain = draw_noise(
                &random, puzzle, rows,
                random_between(&random, rows > 1 ? 1 : 2, 200 / (rows + 1) + 30 / rows / rows));
            Span text = spell(plain, random_below(&random, 4));
            damage(&random, &text);

            Work work;
            Grid grid;
            work_begin(&work, malloc_host(cpu));
            EXPECT(KERNEL_FOR(cpu, grid_scan)(&work, &puzzle->syntax, text, &grid) ==
                       is_clean(&puzzle->syntax, text),
                   "misjudged: %.*s", (int)text.size, text.at);
            work_end(&work);
            free((char *)text.at);
            free(plain.cells);
        }
        tap_report("%s: damaged grids", cpu_name(cpu));
    }
    try_fifth_kind_of_cell();
    return tap_finish();
}
