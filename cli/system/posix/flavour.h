/* Where POSIX systems differ. Each of linux.c, macos.c and other.c defines these, and process_look
 * and the names of system.h. */
#ifndef GRIDPUZZLE_POSIX_FLAVOUR_H
#define GRIDPUZZLE_POSIX_FLAVOUR_H

/* The name of a locale whose text is UTF-8. */
extern const char utf8_locale[];

/* What ru_maxrss counts for one KiB. */
extern const int maxrss_for_a_kb;

/* Keeps this process and all that it starts in their process group, if the system can, so that one
 * signal ends them all. It calls only what is safe in a signal handler. */
void forbid_leaving_group(void);

#endif
