#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "system/disk.h"
#include "system/system.h"

/* A handler has no other way to reach these. The pipe becomes readable at the first signal. */
static atomic_int caught;
static int news[2] = {-1, -1};

static void note(int number) {
    const int saved_errno = errno;
    if (!atomic_exchange(&caught, number) && write(news[1], "!", 1) < 0) errno = saved_errno;
}

bool interrupt_defer(Work *work) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    if (pipe(news) != 0) return fail_with_errno(work, "catch signals");
    fcntl(news[0], F_SETFD, FD_CLOEXEC);
    fcntl(news[1], F_SETFD, FD_CLOEXEC);

    /* If our parent ignored this one, the kernel would discard how each run has ended. */
    signal(SIGCHLD, SIG_DFL);
    for (int i = 0; i < COUNT_OF(signals); i++) {
        /* Under nohup, a hangup stays ignored. */
        struct sigaction action;
        sigaction(signals[i], NULL, &action);
        if (signals[i] == SIGHUP && action.sa_handler == SIG_IGN) continue;
        sigaction(signals[i], &(struct sigaction){.sa_handler = note, .sa_flags = SA_RESTART},
                  NULL);
    }
    return true;
}

bool interrupt_has_come(void) { return caught; }

bool interrupt_allows_read(int file) {
    struct pollfd awaited[] = {{file, POLLIN}, {news[0], POLLIN}};
    while (poll(awaited, COUNT_OF(awaited), -1) < 0 && errno == EINTR) continue;
    return !caught;
}

void interrupt_obey(void) {
    if (!caught) return;
    signal(caught, SIG_DFL);
    raise(caught);
}
