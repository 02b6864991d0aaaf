/* SQLite with gridpuzzle linked in, for tests that need its C interface. */
#ifndef GRIDPUZZLE_TESTS_DATABASE_H
#define GRIDPUZZLE_TESTS_DATABASE_H

#include "gridpuzzle.h"
#include "support/tap.h"

/* Exits if it cannot. */
sqlite3 *open_with_gridpuzzle(const char *path);

/* Runs statements, and returns SQLite's code. `*digest` gets a hash of all their rows. */
int run_sql(sqlite3 *db, const char *sql, uint64_t *digest);

/* Runs statements that must succeed, and returns that hash. */
uint64_t expect_sql(sqlite3 *db, const char *sql);

/* Expects a query to give a true value. */
void expect_true(sqlite3 *db, const char *sql);

#endif
