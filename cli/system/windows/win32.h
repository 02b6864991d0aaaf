/* What the files for Windows share.
 *
 * gridpuzzle.manifest makes UTF-8 the process's code page. So arguments, the environment, the C
 * library's paths and the calls that end in A are all UTF-8, whatever the user's language. */
#ifndef GRIDPUZZLE_WINDOWS_WIN32_H
#define GRIDPUZZLE_WINDOWS_WIN32_H

/* In this order, so that the full list of status codes stands in for the short one. */
#define WIN32_LEAN_AND_MEAN
#define WIN32_NO_STATUS
#include <windows.h>
#undef WIN32_NO_STATUS
#include <ntstatus.h>
#include <psapi.h>
#include <winternl.h>

#include "system/process.h"

enum { TICKS_A_MICROSECOND = 10 };

/* From malloc, with a NUL after it; or NULL. */
WCHAR *widen(Span text);

/* The Launch's command as one line, and its environment as one block. Both are from malloc, or
 * NULL. */
WCHAR *command_line_of(const Launch *launch);
WCHAR *environment_of(const Launch *launch);

/* Of a process and all else in its job, from a list of the system's processes and threads. */
Look take_census(Process *process);

#endif
