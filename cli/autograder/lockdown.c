#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "autograder/autograder.h"
#include "launcher/plain.h"
#include "sandbox/parts.h"
#include "sandbox/supervisor/obeying.h"
#include "system/disk.h"

typedef struct {
    uid_t user; /* and group */
    Filter filter;
} Confinement;

typedef struct {
    Guard guard;
    Confinement confinements[2]; /* by whether processes may be started */
    Strings shared_folders;
} Lockdown;

/* In the new process. It must keep none of the files that our own parent has left open. */
static bool confine(const void *context) {
    enum { MOST_INHERITED = 1024 };
    const Confinement *own = context;
    for (int file = STREAMS; file < MOST_INHERITED; file++) fcntl(file, F_SETFD, FD_CLOEXEC);
    return setgroups(0, NULL) == 0 && setgid(own->user) == 0 && setuid(own->user) == 0 &&
           filter_obey(&own->filter);
}

static bool give_folder(Work *work, const char *folder, uid_t user) {
    Entries found = {.work = work};
    bool is_given = folder_walk(&found, folder) && lchown(folder, user, user) == 0;
    FOR_EACH (const Entry, entry, &found) is_given &= lchown(entry->path, user, user) == 0;
    ARRAY_FREE(&found);
    return is_given;
}

/* The user gets the streams too, since a program may open /dev/stdin anew. It may pass through the
 * folders above its own, and not list them. */
static bool prepare(Work *work, const Guard *guard, const char *scratch, Launch *launch) {
    enum { PASSABLE = 0711 };
    const Lockdown *lockdown = (const Lockdown *)guard;
    const Confinement *own = &lockdown->confinements[launch->starts_processes];
    launch->confine = confine;
    launch->context = own;

    bool is_ready = chmod(scratch, PASSABLE) == 0 &&
                    chmod(path_folder(work, launch->folder), PASSABLE) == 0 &&
                    give_folder(work, launch->folder, own->user);
    for (int stream = 0; stream < STREAMS; stream++)
        is_ready &= fchown(launch->streams[stream], own->user, own->user) == 0;
    return is_ready || fail_with_errno(work, "give a run's files to an unprivileged user");
}

static bool clear_up(Work *work, const Guard *guard) {
    const Lockdown *lockdown = (const Lockdown *)guard;
    return leftovers_remove(work, &lockdown->shared_folders, lockdown->confinements->user);
}

static bool seal(Work *work, const char *folder) {
    return give_folder(work, folder, geteuid()) || fail_on_path(work, "take back", folder);
}

/* The limit on threads counts all that a user has on the machine, in other containers too. So this
 * is not `nobody`, whom they would share. */
static bool pick_user(Work *work, uid_t *user) {
    enum { FIRST = 20000, COUNT = 40000 };
    do {
        if (getrandom(user, sizeof *user, 0) != sizeof *user)
            return fail_with_errno(work, "pick a user");
        *user = FIRST + *user % COUNT;
    } while (getpwuid(*user) || getgrgid(*user));
    return true;
}

static bool is_kept_from(Work *work, Launcher *launcher, const char *secret) {
    char *const command[] = {"/bin/sh", "-c", "! [ -r \"$0\" -o -w \"$0\" -o -x \"$0\" ]",
                             (char *)secret, NULL};
    Run run;
    return launch_order(work, launcher, &(Order){command, .input = span_of(""), default_limits},
                        &run) &&
           (run_succeeded(&run) || work_fail(work, "a program could reach %s", secret));
}

Launcher *lockdown_open(Work *work, const char *const *secrets) {
    if (geteuid() != 0) work_fail(work, "only root can run programs as another user");
    Lockdown *lockdown = work_alloc(work, sizeof *lockdown);
    uid_t user;
    if (!work_ok(work) || !pick_user(work, &user)) return NULL;

    lockdown->guard = (Guard){prepare, clear_up, seal};
    lockdown->shared_folders = (Strings){.work = work};
    if (!shared_folders_find(&lockdown->shared_folders)) return NULL;
    umask(022); /* so that the user can run what root has taken back */
    for (int starts_processes = 0; starts_processes < 2; starts_processes++) {
        lockdown->confinements[starts_processes].user = user;
        if (!filter_make(work, starts_processes, &lockdown->confinements[starts_processes].filter))
            return NULL;
    }

    Launcher *launcher = plain_open_guarded(work, &lockdown->guard);
    if (!launcher) return NULL;
    while (*secrets && is_kept_from(work, launcher, *secrets)) secrets++;
    if (work_ok(work)) return launcher;
    launcher->close(launcher);
    return NULL;
}
