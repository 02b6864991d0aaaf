/* Stores files as programs. All of it must run inside one transaction. */
#ifndef GRIDPUZZLE_COURSE_INTAKE_H
#define GRIDPUZZLE_COURSE_INTAKE_H

#include "gradebook/script.h"

/* What a file's time may do to a program that is there already. */
typedef enum {
    TIME_IS_NOW,    /* nothing */
    TIME_IS_LATEST, /* make it earlier: a folder that is downloaded again holds the old files too */
    TIME_IS_EXACT,  /* replace its time */
} TimeWeight;

/* One file of one student's. */
typedef struct {
    Span file_name, source;
    Span student, written; /* the id, and the id or alias to store; `at` is NULL for nobody */
    Span time;
    TimeWeight weight;
    const char *time_doubt; /* as gradebook_hand_in has it; or NULL */
    bool is_own_time;       /* by an --at for this file alone */
    bool has_mapped_student, has_mapped_time;
} HandIn;

typedef enum {
    ADDED,
    RETIMED,
    THERE_ALREADY,
    CAME_EARLIER, /* than its folder's time, and keeps its own */
    WAS_MAPPED,   /* and so keeps its time */
    HAS_OWN,      /* time, which outranks its folder's */
    OLD_VERSION,
    OUTCOMES_OF_INTAKE,
} IntakeOutcome;

typedef struct {
    Call *call;
    Span exercise;
    int outcomes[OUTCOMES_OF_INTAKE];
    int taken_back; /* programs that a map has taken from another student, or from nobody */
} Intake;

/* What the gradebook has from one file. */
typedef struct {
    bool is_ignored;                /* by some map, with these very bytes */
    ARRAY_OF(Span) single_programs; /* its sources from before hand-ins were kept whole */
} Stored;

Stored intake_recall(Intake *intake, const HandIn *file);

/* Each takes one file, with a hand-in for each of its students. `by_path` is whom its path names.
 * `former` is NULL, or what a map has made it of, whose students and times it takes over. Returns
 * the last outcome. */
IntakeOutcome intake_store(Intake *intake, const HandIn *each, int count, Span by_path,
                           const HandIn *former);
void intake_pass_over(Intake *intake, const HandIn *each, int count);

/* Withdraws a file, until a map gives it to a student. */
void intake_ignore(Intake *intake, const HandIn *hand_in, bool is_program);

/* As :source is stored: text if it is UTF-8, and else a BLOB. */
Parameter source_parameter(Span source);

/* Puts a copy for another student in the place of a program. */
bool intake_give_to(Call *call, int64_t program, Span student);

#endif
