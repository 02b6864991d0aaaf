/* The parts of `report`. */
#ifndef GRIDPUZZLE_COMMANDS_REPORT_H
#define GRIDPUZZLE_COMMANDS_REPORT_H

#include "core/base/buffer.h"
#include "course/roster.h"

/* report_folder.c ------------------------------------------------------------------------------
 * The folder that `report` writes in. A hidden file there lists what has been written, so that a
 * later report can remove what it does not write again, and touch nothing else. */

typedef struct {
    Work *work;
    const char *path, *database;
    Span earlier;   /* the list as it was found */
    Buffer written; /* the list of this report alone */
} ReportFolder;

/* Both paths are as the user typed them. It writes nothing yet. */
bool report_folder_open(Work *work, const char *path, const char *database, ReportFolder *folder);

/* Each name is a path below the folder. */
bool report_folder_had(const ReportFolder *folder, const char *name);
bool report_folder_write(ReportFolder *folder, const char *name, Span content);
bool report_folder_read(const ReportFolder *folder, const char *name, Span *content);

/* Removes each file that only an earlier report wrote, unless someone has changed it since. */
bool report_folder_remove_stale(ReportFolder *folder);

/* report_zips.c --------------------------------------------------------------------------------
 * The zips by which `report` hands feedback back through Moodle or Canvas. */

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
