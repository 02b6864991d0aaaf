/* Stores files as programs. All of it must run inside one transaction. */
#ifndef GRIDPUZZLE_COURSE_INTAKE_H
#define GRIDPUZZLE_COURSE_INTAKE_H

#include "course/senders.h"

/* What a file's time may do to a program that is there already. */
typedef enum {
    TIME_IS_NOW,    /* nothing */
    TIME_IS_LATEST, /* make it earlier: a folder that is downloaded again holds the old files too */
    TIME_IS_EXACT,  /* replace its time */
} TimeWeight;

typedef struct {
    Span exercise, file_name, source;
    const Sender *sender; /* or NULL */
    Span time;
    TimeWeight weight;
} HandIn;

typedef enum {
    ADDED,
    RETIMED,
    THERE_ALREADY,
    CAME_EARLIER, /* than its folder's time, and keeps its own */
    OLD_VERSION,
    OUTCOMES_OF_INTAKE,
} IntakeOutcome;

IntakeOutcome intake_store(Call *call, const HandIn *hand_in);

/* Supersedes each program that had no student, if its path names one by now. */
bool intake_match_again(Call *call);

#endif
