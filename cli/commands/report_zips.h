/* The zips by which `report` hands feedback back through Moodle or Canvas. */
#ifndef GRIDPUZZLE_COMMANDS_REPORT_ZIPS_H
#define GRIDPUZZLE_COMMANDS_REPORT_ZIPS_H

#include "commands/report_folder.h"
#include "course/roster.h"

typedef struct {
    Call *call;
    ReportFolder *folder;
    Roster roster;
    Buffer *notes; /* lines for the user */
} Zips;

/* Writes one for each exercise of the assignment whose programs came from such a system. The pages
 * have been written below `pages`, which ends in a slash. */
bool zips_write(const Zips *zips, Span assignment, const char *pages);

#endif
