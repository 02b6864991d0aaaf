/* The CSV file of `submit --map`, which says whose a path is, and when it came. */
#ifndef GRIDPUZZLE_COURSE_MAP_H
#define GRIDPUZZLE_COURSE_MAP_H

#include "gradebook/script.h"

typedef struct {
    Span path;          /* of a file or a folder, below the folder that is submitted */
    Span student, time; /* an id and an ISO time; each is empty if the row gives none */
    bool is_ignored;    /* its student is the word "ignore" */
    int line;
    bool is_used;
} MapRow;

typedef struct {
    const char *typed;     /* its own path */
    ARRAY_OF(MapRow) rows; /* in the order of their paths */
} Map;

/* `folder` is the one that is submitted, as it was typed. */
bool map_read(Call *call, const char *typed, const char *folder, Map *map);

/* The rows of one path. If there are several, each names a different student. */
typedef struct {
    const MapRow *each;
    int count;
} MapRows;

/* Those of the file, or else of the nearest folder above it that has any. */
MapRows map_find(Map *map, Span path);

/* Fails if a row has matched no file, since its path must be mistyped. */
bool map_check_used(const Map *map);

#endif
