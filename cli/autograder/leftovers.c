#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

#include "autograder/autograder.h"
#include "core/base/text.h"
#include "system/disk.h"

/* These hold no files, and are slow to walk. */
static bool is_the_kernels(const char *path) {
    return !strcmp(path, "/proc") || !strcmp(path, "/sys");
}

bool shared_folders_find(Strings *folders) {
    FTS *walk = fts_open((char *[]){"/", NULL}, FTS_PHYSICAL | FTS_NOCHDIR | FTS_NOSTAT, NULL);
    if (!walk) return fail_on_path(folders->work, "read", "/");
    for (FTSENT *entry; (entry = fts_read(walk));) {
        struct stat status;
        if (entry->fts_info != FTS_D) continue;
        if (is_the_kernels(entry->fts_path) || lstat(entry->fts_path, &status) != 0 ||
            !(status.st_mode & S_IXOTH)) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (status.st_mode & S_IWOTH) {
            ARRAY_ADD(folders, text_copy(folders->work, span_of(entry->fts_path)).at);
        }
    }
    fts_close(walk);
    return work_ok(folders->work);
}

static bool is_owned_by(const char *path, uid_t user) {
    struct stat status;
    return lstat(path, &status) == 0 && status.st_uid == user;
}

/* Other programs may be using the folder, so a name that has gone is no failure. */
static void sweep(Work *work, const char *folder, uid_t user) {
    DIR *listing = opendir(folder);
    if (!listing && errno != ENOENT) fail_on_path(work, "read", folder);
    for (const struct dirent *found; listing && (found = readdir(listing));) {
        const char *path = path_join(work, folder, found->d_name);
        if (!is_owned_by(path, user)) continue;
        if (unlink(path) != 0) folder_remove(path);
        if (is_owned_by(path, user))
            work_fail(work, "cannot remove what the program has left in %s", folder);
    }
    if (listing) closedir(listing);
}

bool leftovers_remove(Work *work, const Strings *folders, uid_t user) {
    const Mark mark = work->mark;
    for (int i = 0; i < folders->count; i++) sweep(work, folders->each[i], user);
    work_rewind(work, mark);
    return work_ok(work);
}
