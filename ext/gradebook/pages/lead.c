#include "core/puzzle/mistake.h"
#include "gradebook/pages/pages.h"

typedef struct {
    const Puzzle *puzzle;
    const Mistake *mistake; /* NULL if several fit as well */
    Family family;          /* NO_FAMILY unless they share one */
    int puzzles;
} Lead;

static Lead find_lead(Page *page) {
    Lead lead = {0};
    sqlite3_stmt *fits = page_query(page, SQL_PAGES_FITTING_MISTAKES);
    for (int count = 0; query_next(page->call, fits); count++) {
        const Puzzle *puzzle = row_puzzle(page, fits);
        const Mistake *mistake =
            puzzle ? mistake_named(puzzle, row_text(page, fits, "mistake")) : NULL;
        if (!mistake || (count && mistake->family != lead.family)) return (Lead){0};
        lead = (Lead){puzzle, count ? NULL : mistake, mistake->family,
                      (int)row_integer(page, fits, "puzzles")};
    }
    return lead;
}

void add_lead(Page *page, bool is_revealed) {
    const Lead lead = find_lead(page);
    if (!lead.family) {
        page_add(page, "<p>To see where it goes wrong, send your route or your layout in place of "
                       "a number.</p>\n");
        return;
    }

    const bool can_be_told = lead.mistake && (is_revealed || !lead.mistake->tells_answer);
    const Work *work = &page->call->work;
    const char *advice = lead.family == OF_PRUNING ? lead.puzzle->statement->check_pruning
                                                   : "Read the rules again: the start, a cost, a "
                                                     "limit or what to print seems to be misread.";
    page_add(page, "<h4>A lead</h4>\n");
    page_add_text(page, "p",
                  span_of(in_words(work, can_be_told ? lead.mistake->description : advice)));
    page_say(page, "p class='aside'",
             "This is a guess: on %d puzzles, your wrong number is the one that "
             "such a mistake gives.",
             lead.puzzles);
}
