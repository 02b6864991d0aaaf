/* Each process is put in a job object of its own before it runs. The job bounds it and all that it
 * starts, and ends them when its last handle closes, as it does if the command is killed. */
#include "system/process.h"

#include <io.h>
#include <stdlib.h>

#include "system/paths.h"
#include "system/windows/win32.h"

/* The watch judges by resident memory, as on Linux. A job counts all that is committed, and so
 * gets room for a large array that is never touched. */
static HANDLE job_new(const Launch *launch) {
    const int64_t memory = launch->limits.memory_kb * 1024, untouched = (int64_t)2 << 30;
    const int64_t cpu_us = (launch->limits.cpu_ms + 2000) * 1000;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_JOB_MEMORY |
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
        .BasicLimitInformation.PerJobUserTimeLimit.QuadPart = cpu_us * TICKS_A_MICROSECOND,
        .JobMemoryLimit = (SIZE_T)(2 * memory + untouched),
    };
    HANDLE job = CreateJobObjectA(NULL, NULL);
    if (!job ||
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        return job;
    CloseHandle(job);
    return NULL;
}

/* Suspended, and with a console of its own that has no window. */
static bool create(const Launch *launch, STARTUPINFOEXW *startup, PROCESS_INFORMATION *created) {
    enum {
        FLAGS = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                EXTENDED_STARTUPINFO_PRESENT
    };
    WCHAR *line = command_line_of(launch), *environment = environment_of(launch);
    WCHAR *folder = widen(span_of(launch->folder));
    const bool is_created = line && environment && folder &&
                            CreateProcessW(NULL, line, NULL, NULL, TRUE, FLAGS,
                                           launch->keeps_environment ? NULL : environment, folder,
                                           &startup->StartupInfo, created);
    const DWORD cause = GetLastError();
    free(line);
    free(environment);
    free(folder);
    SetLastError(cause);
    return is_created;
}

/* It inherits its three streams alone, and not those of a run that another thread is starting. */
static bool create_with_streams(const Launch *launch, PROCESS_INFORMATION *created) {
    HANDLE streams[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        streams[i] =
            (HANDLE)_get_osfhandle(launch->streams[i]); /* NOLINT(performance-no-int-to-ptr) */
        SetHandleInformation(streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }

    void *room[32];
    STARTUPINFOEXW startup = {
        {sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = streams[INPUT_STREAM],
         .hStdOutput = streams[OUTPUT_STREAM], .hStdError = streams[ERROR_STREAM]},
        (LPPROC_THREAD_ATTRIBUTE_LIST)room};
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &(SIZE_T){sizeof room}))
        return false;
    const bool is_created =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams, sizeof streams, NULL, NULL) &&
        create(launch, &startup, created);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return is_created;
}

bool process_start(const Launch *launch, Process *process, Message *failure) {
    /* A process inherits this, and so opens no dialog if it crashes or lacks a library. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);

    PROCESS_INFORMATION created = {0};
    HANDLE job = job_new(launch);
    const bool runs = job && create_with_streams(launch, &created) &&
                      AssignProcessToJobObject(job, created.hProcess) &&
                      ResumeThread(created.hThread) != (DWORD)-1;
    if (!runs) *failure = system_error((int)GetLastError());
    if (created.hThread) CloseHandle(created.hThread);
    *process = (Process){created.dwProcessId, created.hProcess, job};
    if (runs) return true;

    if (created.hProcess) {
        TerminateProcess(created.hProcess, 1);
        CloseHandle(created.hProcess);
    }
    if (job) CloseHandle(job);
    return false;
}

bool process_has_ended(const Process *process) {
    return WaitForSingleObject(process->handle, 0) != WAIT_TIMEOUT;
}

void process_await(const Process *process, int ms) {
    WaitForSingleObject(process->handle, (DWORD)ms);
}

static JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts_of(const Process *process) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = {0};
    QueryInformationJobObject(process->job, JobObjectBasicAccountingInformation, &accounts,
                              sizeof accounts, NULL);
    return accounts;
}

Look process_look(Process *process, bool is_census) {
    if (is_census) return take_census(process);

    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts = accounts_of(process);
    const int64_t ticks = accounts.TotalUserTime.QuadPart + accounts.TotalKernelTime.QuadPart;
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process->handle, &memory, sizeof memory);
    return (Look){ticks / TICKS_A_MICROSECOND, (int64_t)(memory.PeakWorkingSetSize / 1024)};
}

/* A crash leaves its exception's code as the exit status. NULL if the status is no such code. */
static const char *cause_of_crash(DWORD status) {
    switch (status) {
    case STATUS_ACCESS_VIOLATION: return "it touches memory that is not its own";
    case STATUS_STACK_OVERFLOW: return "its stack overflows";
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return "it divides by zero";
    case STATUS_INTEGER_OVERFLOW: return "a division overflows";
    case STATUS_BREAKPOINT:
    case STATUS_PRIVILEGED_INSTRUCTION:
    case STATUS_ILLEGAL_INSTRUCTION: return "it reaches an instruction that it may not run";
    case STATUS_HEAP_CORRUPTION: return "it has damaged its heap";
    case STATUS_STACK_BUFFER_OVERRUN: return "it aborts, or writes past an array on its stack";
    case STATUS_NO_MEMORY: return "it is refused memory";
    case STATUS_DLL_NOT_FOUND:
    case STATUS_ENTRYPOINT_NOT_FOUND: return "a library that it needs is missing";
    default: return status >> 28 == 0xC ? "Windows ends it for a fault" : NULL;
    }
}

/* Its folder cannot be removed until the last of its processes has gone. */
static void end_job(const Process *process) {
    enum { MOST_WAITS = 100, WAIT_MS = 2 };
    TerminateJobObject(process->job, 1);
    WaitForSingleObject(process->handle, INFINITE);
    for (int i = 0; i < MOST_WAITS && accounts_of(process).ActiveProcesses; i++) Sleep(WAIT_MS);
}

void process_end(Process *process, Run *run) {
    end_job(process);
    DWORD status = 1;
    GetExitCodeProcess(process->handle, &status);
    const Look last = process_look(process, false);
    CloseHandle(process->handle);
    CloseHandle(process->job);

    const char *cause = cause_of_crash(status);
    *run = (Run){cause ? CRASHED : ENDED_BY_ITSELF, (int)status, .cpu_us = last.cpu_us,
                 .memory_kb = last.memory_kb};
    if (cause) run->crash = phrase_of_words(cause);
}
