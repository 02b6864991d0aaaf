#ifndef GRIDPUZZLE_CORE_FLAWED_BEAMS_H
#define GRIDPUZZLE_CORE_FLAWED_BEAMS_H

#include "support/wrong.h"

typedef struct {
    WrongSolver solver; /* its `mistake` is no name, and only says what it does */
    int table_depth;
    const char *family;
} FlawedBeam;

/* Ends with a NULL family. */
extern const FlawedBeam flawed_beams[];

#endif
