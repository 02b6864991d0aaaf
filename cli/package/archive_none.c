/* In the place of archive.c, where there is no minizip to build it with. */
#include "package/archive.h"

const bool can_write_zips = false;

bool archive_begin(Archive *archive, Work *work) {
    *archive = (Archive){buffer_new(work)};
    return work_fail(work, "gridpuzzle was built without minizip, so it writes no zip");
}

bool archive_add(Archive *archive, const char *name, Span content, bool is_executable) {
    (void)archive, (void)name, (void)content, (void)is_executable;
    return false;
}

bool archive_end(Archive *archive) {
    (void)archive;
    return false;
}
