/* A job's processes, from the system's list of all. A launcher such as Oracle's java.exe does its
 * work in a child, and only this list tells which threads are waiting for a core. */
#include <stdlib.h>

#include "system/windows/win32.h"

typedef SYSTEM_PROCESS_INFORMATION Listed;

/* From malloc, or NULL. */
static Listed *list_processes(void) {
    enum { FIRST_SIZE = 1 << 20, LAST_SIZE = 1 << 26 };
    for (ULONG size = FIRST_SIZE; size <= LAST_SIZE; size *= 2) {
        Listed *list = malloc(size);
        if (list &&
            NT_SUCCESS(NtQuerySystemInformation(SystemProcessInformation, list, size, NULL)))
            return list;
        free(list);
    }
    return NULL;
}

static const Listed *next_process(const Listed *listed) {
    return listed->NextEntryOffset
               ? (const Listed *)((const char *)listed + listed->NextEntryOffset)
               : NULL;
}

static bool is_in_job(const Listed *listed, HANDLE job) {
    BOOL is_in = FALSE;
    HANDLE process =
        OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, (DWORD)(uintptr_t)listed->UniqueProcessId);
    if (!process) return false;
    IsProcessInJob(process, job, &is_in);
    CloseHandle(process);
    return is_in;
}

/* A process's threads follow it in the list. */
static bool wants_to_run(const Listed *listed) {
    const SYSTEM_THREADS *threads = (const SYSTEM_THREADS *)(listed + 1);
    for (ULONG i = 0; i < listed->NumberOfThreads; i++)
        if (threads[i].State != StateInitialized && threads[i].State != StateTerminated &&
            threads[i].State != StateWait)
            return true;
    return false;
}

static int64_t creation_time(HANDLE process) {
    FILETIME created = {0}, unused;
    GetProcessTimes(process, &created, &unused, &unused, &unused);
    return (int64_t)created.dwHighDateTime << 32 | created.dwLowDateTime;
}

Look take_census(Process *process) {
    Listed *list = list_processes();
    if (!list) return (Look){.is_awake = true};

    Look all = {0};
    const int64_t began = creation_time(process->handle);
    for (const Listed *each = list; each; each = next_process(each)) {
        if (each->CreateTime.QuadPart < began || !is_in_job(each, process->job)) continue;
        const int64_t peak_kb = (int64_t)(each->VirtualMemoryCounters.PeakWorkingSetSize / 1024);
        all.cpu_us += (each->UserTime.QuadPart + each->KernelTime.QuadPart) / TICKS_A_MICROSECOND;
        all.memory_kb = larger(all.memory_kb, peak_kb);
        all.is_awake |= wants_to_run(each);
    }
    free(list);
    all.is_awake |= process_has_worked(process, all.cpu_us);
    return all;
}
