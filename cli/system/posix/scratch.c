/* The janitor is a child of the command's that reads a pipe. The pipe ends when the command does,
 * however that happens. The janitor then kills the programs that it knows to be running. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/disk.h"
#include "system/process.h"

/* A note puts one process in the place of another. An empty place holds 0. */
typedef struct {
    pid_t leaves, comes;
} Note;

static _Noreturn void be_janitor(int notes, const char *folder) {
    enum { PLACES = 256 };
    pid_t running[PLACES] = {0};
    setsid();
    for (Note note; read(notes, &note, sizeof note) == sizeof note;) {
        int place = 0;
        while (place < PLACES - 1 && running[place] != note.leaves) place++;
        running[place] = note.comes;
    }

    for (int place = 0; place < PLACES; place++)
        if (running[place]) kill(-running[place], SIGKILL);
    folder_remove(folder);
    _exit(0);
}

static bool start_janitor(Scratch *scratch) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    scratch->notes = ends[1];
    scratch->janitor = fork();
    if (scratch->janitor == 0) {
        close(ends[1]);
        be_janitor(ends[0], scratch->folder);
    }

    close(ends[0]);
    if (scratch->janitor < 0) close(ends[1]);
    return scratch->janitor > 0;
}

bool scratch_open(Work *work, Scratch *scratch) {
    const char *setting = getenv("TMPDIR"), *parent = setting && *setting == '/' ? setting : "/tmp";
    scratch->folder = path_join(work, parent, "gridpuzzle-XXXXXX");
    if (!work_ok(work) || !mkdtemp((char *)scratch->folder))
        return fail_on_path(work, "make a temporary folder in", parent);
    if (start_janitor(scratch)) return true;

    fail_with_errno(work, "start a process");
    rmdir(scratch->folder);
    return false;
}

void scratch_note(const Scratch *scratch, const Process *process, bool is_running) {
    const pid_t id = (pid_t)process->id;
    const Note note = is_running ? (Note){0, id} : (Note){id, 0};
    if (write(scratch->notes, &note, sizeof note) < 0) return; /* the janitor has been killed */
}

void scratch_close(Scratch *scratch) {
    close(scratch->notes);
    waitpid(scratch->janitor, NULL, 0);
}
