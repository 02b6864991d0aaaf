#include "support/database.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/random.h"

sqlite3 *open_with_gridpuzzle(const char *path) {
    sqlite3 *db = NULL;
    if (sqlite3_open(path, &db) == SQLITE_OK &&
        sqlite3_gridpuzzle_init(db, NULL, NULL) == SQLITE_OK)
        return db;
    printf("Bail out! cannot open %s\n", path);
    exit(1);
}

static int add_row(void *digest, int count, char **values, char **names) {
    (void)names;
    for (int i = 0; i < count; i++)
        *(uint64_t *)digest =
            hash_bytes(*(uint64_t *)digest, span_of(values[i] ? values[i] : "NULL"));
    return 0;
}

int run_sql(sqlite3 *db, const char *sql, uint64_t *digest) {
    *digest = 0;
    return sqlite3_exec(db, sql, add_row, digest, NULL);
}

uint64_t expect_sql(sqlite3 *db, const char *sql) {
    uint64_t digest;
    EXPECT(run_sql(db, sql, &digest) == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(db));
    return digest;
}

void expect_true(sqlite3 *db, const char *sql) {
    EXPECT(expect_sql(db, sql) == hash_bytes(0, span_of("1")), "not true: %s", sql);
}
