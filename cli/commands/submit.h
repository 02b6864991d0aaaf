/* The parts of `submit`. */
#ifndef GRIDPUZZLE_COMMANDS_SUBMIT_H
#define GRIDPUZZLE_COMMANDS_SUBMIT_H

#include "course/intake.h"
#include "course/map.h"
#include "course/roster.h"
#include "sources/sources.h"

/* deliveries.c ---------------------------------------------------------------------------------
 * The files that `submit` is given, whose each is, and the hand-ins that they make. A hand-in is
 * all the sources that one student has sent at one time, and is stored as one program. */

typedef struct Delivery Delivery;
typedef ARRAY_OF(Delivery *) Deliveries;

/* One file. */
typedef struct {
    Node *node;
    const char *path; /* to show */
    const char *name; /* as it is stored */
    Span map_path;    /* as a map has it */
    Origin origin;
    MapRows rows;
    bool is_wanted; /* false for the neighbours of a file that is named alone */

    /* These are deliveries.c's. */
    Span owner;           /* the same for all that came together */
    const char *own_name; /* as its student called it */
    Stored stored;
    Delivery *unmapped; /* the hand-in that it would be in without the map */
} Piece;

typedef struct {
    ARRAY_OF(Piece);  /* in the natural order of their names */
    bool is_one_file; /* that was named by itself */
} Pieces;

/* Pieces that are handled together, such as the files of one hand-in. */
typedef ARRAY_OF(Piece *) Bundle;

bool pieces_find(Work *work, const Roster *roster, Map *map, const char *typed, Pieces *pieces);

struct Delivery {
    Piece *lead;   /* whose name and origin it goes by */
    Bundle pieces; /* with the lead */
    Span source;   /* its one file, or else a listing */
    MapRows rows;

    bool is_kept;           /* as a program */
    bool is_noted;          /* as something that cannot be judged, and might be the work */
    bool is_retired;        /* because the map has made other hand-ins of its files */
    const Delivery *former; /* the retired one whose students and times it takes over; or NULL */
};

static inline bool is_ignored(MapRows rows) { return rows.count && rows.each->is_ignored; }

/* Appends each that is worth keeping or noting, in the order in which they are to be stored. */
bool deliveries_make(Intake *intake, const Pieces *pieces, Deliveries *deliveries);

/* owners.c -------------------------------------------------------------------------------------
 * Which of the files that `submit` is given came together, and what their students called them. */

/* Sets each one's `owner`. `all` may be left in any order. */
void owners_mark(Work *work, Bundle all);

/* Sets the `own_name` of the sources of one owner. Two may get the same, if a course system has
 * numbered a file that was sent again. */
void own_names_restore(Work *work, Bundle sources);

/* Whether the name stands as a word in the text of any of them. */
bool is_named_by_any(Span name, Bundle sources);

/* The size of the folders that both paths start with, and their last slash. */
size_t shared_folders(const char *one, const char *other);

/* new_map.c ------------------------------------------------------------------------------------
 * The map that a dry run of `submit` writes, for the user to edit. */

/* By what the gradebook now holds of those files. */
bool new_map_write(Call *call, Span exercise, const Deliveries *deliveries, const char *typed);

#endif
