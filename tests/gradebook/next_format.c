/* A new format needs only a migration. This links a list with one more in place of formats.c. */
#include <stdlib.h>

#include "core/base/message.h"
#include "gradebook/script.h"
#include "support/database.h"

/* No statement here could be run twice. */
const char *const migrations[] = {
    SQL_MIGRATIONS,
    "CREATE TABLE main.gradebook_next AS SELECT count(*) AS students FROM main.gradebook_student;"
    "ALTER TABLE main.gradebook_upload ADD COLUMN note;"
    "SELECT 'refused' FROM main.gradebook_student WHERE id = 'refuse'"};
const int newest_format = COUNT_OF(migrations);

/* A copy in memory of a file in tests/data. */
static sqlite3 *open_copy(const char *name) {
    sqlite3 *file, *db = open_with_gridpuzzle(":memory:");
    sqlite3_open_v2(message_format("%s/tests/data/%s", getenv("SOURCE"), name).text, &file,
                    SQLITE_OPEN_READONLY, NULL);
    expect_sql(db, "PRAGMA page_size = 512");
    sqlite3_backup *backup = sqlite3_backup_init(db, "main", file, "main");
    if (!backup || sqlite3_backup_step(backup, -1) != SQLITE_DONE) abort();
    sqlite3_backup_finish(backup);
    sqlite3_close(file);
    return db;
}

static void expect_migrated(sqlite3 *db, const char *call, int students) {
    expect_sql(db, call);
    expect_true(db, message_format("SELECT gradebook_init() = %d", newest_format).text);
    expect_true(db, message_format("SELECT students = %d FROM gradebook_next", students).text);
    expect_true(db, "SELECT count(note) = 0 FROM gradebook_upload");
    sqlite3_close(db);
}

int main(void) {
    expect_migrated(open_with_gridpuzzle(":memory:"), "SELECT gradebook_init()", 0);
    tap_report("a new gradebook takes every migration, once");
    expect_migrated(open_copy("format-1-misread.db"), "SELECT gradebook_grade()", 4);
    tap_report("format 1 takes the later ones, in order");
    expect_migrated(open_copy("format-2.db"), "SELECT gradebook_publish()", 3);
    tap_report("so does format 2");

    static const char everything[] = "SELECT * FROM sqlite_master; SELECT * FROM gradebook_setting";
    sqlite3 *db = open_copy("format-1-misread.db");
    expect_sql(db, "INSERT INTO gradebook_student (id) VALUES ('refuse')");
    const uint64_t before = expect_sql(db, everything);
    uint64_t unused;
    EXPECT(run_sql(db, "SELECT gradebook_grade()", &unused) == SQLITE_ERROR, "it does not fail");
    EXPECT(expect_sql(db, everything) == before, "the file has changed");
    sqlite3_close(db);
    tap_report("a migration that fails takes the earlier ones back with it");
    return tap_finish();
}
