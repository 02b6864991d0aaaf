/* A gradebook's file, on a connection that has the extension's functions, and
 * language_of(file_name), key_of(text) and composed(text). Its SQL runs through gradebook/script.h,
 * with this Call. */
#ifndef GRIDPUZZLE_COURSE_COURSE_H
#define GRIDPUZZLE_COURSE_COURSE_H

#include "gradebook/script.h"

/* Never makes a file. It waits for any lock that another program holds. */
bool course_open(Call *call, const char *path);

/* The same, but an older format is read through an upgraded copy. */
bool course_open_to_read(Call *call, const char *path);

/* The same for any database, which need be no gradebook. */
bool database_open(Call *call, const char *path);

/* The same, but makes the file if there is none. */
bool database_make(Call *call, const char *path);

/* All of a CSV file that the user has named. */
bool course_file_read(Work *work, const char *typed, Span *bytes);

/* Rolls back any transaction that is open. There need be no database. */
void database_close(Call *call);

#endif
