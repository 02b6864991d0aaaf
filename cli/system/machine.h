/* Which system this is, and what it has. */
#ifndef GRIDPUZZLE_SYSTEM_MACHINE_H
#define GRIDPUZZLE_SYSTEM_MACHINE_H

typedef enum { LINUX, MACOS, WINDOWS, OTHER_POSIX } OperatingSystem;

/* For what differs in the tools that are run, such as their flags. Calls differ by file instead. */
extern const OperatingSystem this_system;

/* The cores that this process may use. */
int count_cores(void);

#endif
