/* A program of several files as one text, so that it is stored, compared and shown as any source
 * is. The file with the entry point comes first. No language lets a source start as a listing does.
 *
 *     ==> Main.java (311 bytes) <==
 *     …
 *     ==> util/Beam.java (770 bytes) <==
 *     …
 */
#ifndef GRIDPUZZLE_RUNNER_LISTING_H
#define GRIDPUZZLE_RUNNER_LISTING_H

#include "launcher/launcher.h"

enum { MOST_PROJECT_FILES = 200 };

/* Appends a file. Whatever in its name could mean more than a name becomes _. */
bool listing_add(Buffer *listing, const char *name, Span bytes);

bool is_listing(Span source);

/* Appends its files, whose bytes stay the listing's. Fails if it is damaged. */
bool listing_read(Span listing, Files *files);

#endif
