/* The formats of the gradebook. Each is a numbered file in sql/migrations. */
#ifndef GRIDPUZZLE_GRADEBOOK_FORMATS_H
#define GRIDPUZZLE_GRADEBOOK_FORMATS_H

/* migrations[n] turns format n into format n + 1. Format 0 is a database with no gradebook. */
extern const char *const migrations[];

/* The newest format that this release reads, and the one that it writes. */
extern const int newest_format;

#endif
