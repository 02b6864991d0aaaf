#include "gradebook/pages/lead.h"

#include "core/judge/cause.h"
#include "gradebook/pages/rows.h"
#include "gradebook/pages/template.h"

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
    if (!lead.family) return;
    const bool can_be_told = lead.mistake && (is_revealed || !lead.mistake->tells_answer);
    const Message evidence = message_format(
        "This is a guess: on %d puzzles, your wrong number is the one that such a mistake gives.",
        lead.puzzles);

    page_add(page, "<h4>A lead</h4>\n<p>");
    page_say(page, span_of(can_be_told ? lead.mistake->description
                                       : family_lead(lead.family, lead.puzzle)));
    page_add(page, "</p>\n<p class='aside'>");
    page_say(page, span_of(evidence.text));
    page_add(page, "</p>\n");
}
