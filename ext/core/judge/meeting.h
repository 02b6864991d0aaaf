/* Shows a flaw of the family `state` on a counterexample: the cell that two ways reach, of which
 * the table keeps only the one that loses. */
#ifndef GRIDPUZZLE_JUDGE_MEETING_H
#define GRIDPUZZLE_JUDGE_MEETING_H

#include "core/puzzle/plain_search.h"

/* `search` has the flaw. Empty unless keeping the loser there gives just what the program has
 * `got`. */
Message meeting_in_words(Work *work, const Problem *problem, const PlainSearch *search,
                         int64_t got);

#endif
