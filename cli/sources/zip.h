/* Reads a zip into the tree. */
#ifndef GRIDPUZZLE_SOURCES_ZIP_H
#define GRIDPUZZLE_SOURCES_ZIP_H

#include "sources/tree.h"

/* For one zip, with all the zips in it. */
enum { MOST_UNPACKED_BYTES = 512 << 20, MOST_ZIPPED_FILES = 50000 };

/* Makes a folder of a file whose bytes are loaded. So it does of the zips in that, but of none that
 * lies deeper. If it fails, the node stays as it was. */
bool zip_unpack(Node *file);

#endif
