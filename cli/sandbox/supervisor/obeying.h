/* Puts a new process under a Filter, and under the limit on threads. */
#ifndef GRIDPUZZLE_SUPERVISOR_OBEYING_H
#define GRIDPUZZLE_SUPERVISOR_OBEYING_H

#include <errno.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "sandbox/supervisor/protocol.h"

static inline bool filter_obey(const void *context) {
    const Filter *filter = context;
    const struct sock_fprog steps = {(unsigned short)filter->count,
                                     (struct sock_filter *)filter->steps};

    /* A limit that is lower already cannot be raised, and serves as well. */
    return (setrlimit(RLIMIT_NPROC, &(struct rlimit){MOST_THREADS, MOST_THREADS}) == 0 ||
            errno == EPERM) &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &steps) == 0;
}

#endif
