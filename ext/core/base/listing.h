/* A hand-in of several files as one text, so that it is stored, compared and shown as any source
 * is. No language lets a source start as a listing does.
 *
 *     ==> Main.java (311 bytes) <==
 *     …
 *     ==> util/Beam.java (770 bytes) <==
 *     …
 */
#ifndef GRIDPUZZLE_BASE_LISTING_H
#define GRIDPUZZLE_BASE_LISTING_H

#include "core/base/buffer.h"

static inline bool is_listing(Span source) { return span_starts(source, "==> "); }

/* Appends a file, under its sound name. */
bool listing_add(Buffer *listing, const char *name, Span bytes);

/* Takes the next file. False at the end, and if the listing is damaged, which leaves the rest. */
bool listing_take(Work *work, Span *listing, Span *name, Span *bytes);

/* A path that stays in its folder on any system, and cannot pass for an option: whatever could mean
 * more than a name becomes _. It is in scratch memory. */
const char *sound_name(Work *work, Span name);

#endif
