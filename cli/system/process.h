/* One process and all that it starts, as each system runs them. Any thread may start one.
 *
 * The sandbox's supervisor uses this too, so it takes no Work. */
#ifndef GRIDPUZZLE_SYSTEM_PROCESS_H
#define GRIDPUZZLE_SYSTEM_PROCESS_H

#include "core/judge/runner.h"

enum { INPUT_STREAM, OUTPUT_STREAM, ERROR_STREAM, STREAMS };

typedef struct {
    char *const *command; /* ends with NULL; its first word is a path */
    const char *folder;   /* to work in */
    int streams[STREAMS]; /* open files */
    Limits limits;
    int64_t file_bytes; /* the most that one file may hold, where the system can bound that */

    /* As a compiler does. Then limits that bind each of them stand in for the watch. */
    bool starts_processes;

    /* If not, it gets a small environment that is the same for every user. */
    bool keeps_environment;
    const char *tool_folder; /* where Windows finds its toolchain's libraries; or NULL */

    /* On POSIX, called in the new process just before the program replaces it. It may be NULL. */
    bool (*confine)(const void *context);
    const void *context;
} Launch;

typedef struct {
    int64_t id;
    void *handle, *job;    /* on Windows */
    int64_t census_cpu_us; /* for process_has_worked */
} Process;

/* What cannot be told is 0. */
typedef struct {
    int64_t cpu_us;
    int64_t memory_kb; /* resident */
    int64_t stack_kb;  /* of its first thread */
    bool is_awake;     /* whether any thread wants to run; only a census tells */
} Look;

/* The system's own limits on time and files are set a little above the Launch's. They hold even if
 * nobody watches. */
bool process_start(const Launch *launch, Process *process, Message *failure);

bool process_has_ended(const Process *process);

/* Returns when it ends, or after about that long. */
void process_await(const Process *process, int ms);

/* A census looks at every thread, and costs more. */
Look process_look(Process *process, bool is_census);

/* For a census where threads cannot be seen. Less than this is the work of a sleeper's timers. */
static inline bool process_has_worked(Process *process, int64_t cpu_us) {
    enum { LEAST_WORK_US = 2000 };
    const int64_t before = process->census_cpu_us;
    process->census_cpu_us = cpu_us;
    return cpu_us - before >= LEAST_WORK_US;
}

/* Kills what is left of it, and sets the Run's ending, status, crash, time and memory. */
void process_end(Process *process, Run *run);

/* Scratch --------------------------------------------------------------------------------------
 * A temporary folder for processes to work in. Even if the command is killed, they end with it, and
 * on POSIX the folder goes too. */

typedef struct {
    const char *folder; /* in scratch memory */
    int janitor, notes; /* on POSIX: a process that cleans up, and a pipe to it */
} Scratch;

/* Only while the command has one thread. On failure there is nothing to close. */
bool scratch_open(Work *work, Scratch *scratch);

/* Tell it of each process that has started, and again just before process_end. */
void scratch_note(const Scratch *scratch, const Process *process, bool is_running);

void scratch_close(Scratch *scratch);

#endif
