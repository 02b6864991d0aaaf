/* Grids that were saved as CSV with quotes round their cells or rows. */
#ifndef GRIDPUZZLE_GRID_QUOTES_H
#define GRIDPUZZLE_GRID_QUOTES_H

#include "core/base/buffer.h"

/* Drops each pair of quotes that encloses a whole field. Any other quote stays, for the reader to
 * report. If there are quotes, the text is copied, and lasts as long as the work. */
bool drop_csv_quotes(Work *work, Span *text);

#endif
