#include "system/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

#include "core/base/common.h"

/* A handler has no other way to reach these. */
static atomic_int caught;
static int event = -1;

static void note(int number) {
    const int saved_errno = errno;
    caught = number;
    eventfd_write(event, 1);
    errno = saved_errno;
}

bool interrupt_defer(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    event = eventfd(0, EFD_CLOEXEC);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        /* Under nohup, a hangup stays ignored. */
        struct sigaction action;
        sigaction(signals[i], NULL, &action);
        if (signals[i] == SIGHUP && action.sa_handler == SIG_IGN) continue;
        sigaction(signals[i], &(struct sigaction){.sa_handler = note, .sa_flags = SA_RESTART},
                  NULL);
    }
    return event >= 0;
}

bool interrupt_has_come(void) { return caught; }

int interrupt_fd(void) { return event; }

void interrupt_obey(void) {
    if (!caught) return;
    signal(caught, SIG_DFL);
    raise(caught);
}
