/* The namespaces already hide the machine. This closes what they leave open. A refused call fails
 * with an error, so a runtime that only tries one goes on without it. */
#include <errno.h>
#include <sched.h>
#include <seccomp.h>

#include "sandbox/parts.h"

static const char *const refused_calls[] = {
    /* Ways to make a new sandbox, and so to have powers in it. */
    "unshare",
    "setns",
    "mount",
    "pivot_root",
    "chroot",
    "fsopen",
    "open_tree",
    /* Ways into the supervisor, or to starve it or oneself of time. */
    "ptrace",
    "process_vm_readv",
    "process_vm_writev",
    "pidfd_getfd",
    "setpriority",
    "sched_setscheduler",
    "sched_setattr",
    /* Memory that would not count as the program's own. */
    "memfd_create",
    "memfd_secret",
    "shmget",
    "msgget",
    "semget",
    "mq_open",
    /* Names that a program could leave behind, and that would not be its own. */
    "link",
    "linkat",
    /* What the user's other processes share, and large parts of the kernel that no solver needs. */
    "keyctl",
    "add_key",
    "request_key",
    "socket",
    "bpf",
    "perf_event_open",
    "userfaultfd",
    "io_uring_setup",
};

/* A call that this CPU or this libseccomp does not have needs no rule. */
static int refuse(scmp_filter_ctx rules, const char *name, int error,
                  const struct scmp_arg_cmp *only_if) {
    const int call = seccomp_syscall_resolve_name(name);
    if (call == __NR_SCMP_ERROR) return 0;
    return seccomp_rule_add_array(rules, SCMP_ACT_ERRNO(error), call, only_if != NULL, only_if);
}

static int refuse_clones(scmp_filter_ctx rules, bool allows_processes) {
    const unsigned flags = seccomp_arch_native() == SCMP_ARCH_S390X ? 1 : 0; /* which argument */
    const struct scmp_arg_cmp makes_namespace = {flags, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER,
                                                 CLONE_NEWUSER};
    const struct scmp_arg_cmp makes_process = {flags, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0};

    /* A filter cannot see the flags of clone3. Told that there is none, the C library uses clone.
     */
    if (refuse(rules, "clone3", ENOSYS, NULL)) return -1;
    if (allows_processes) return refuse(rules, "clone", EPERM, &makes_namespace);
    return refuse(rules, "clone", EPERM, &makes_process) || refuse(rules, "fork", EPERM, NULL) ||
           refuse(rules, "vfork", EPERM, NULL);
}

static bool add_rules(scmp_filter_ctx rules, bool allows_processes) {
    for (int i = 0; i < COUNT_OF(refused_calls); i++)
        if (refuse(rules, refused_calls[i], EPERM, NULL)) return false;

    const struct scmp_arg_cmp of_another_process = {0, SCMP_CMP_NE, 0, 0};
    return !refuse(rules, "prlimit64", EPERM, &of_another_process) &&
           !refuse_clones(rules, allows_processes);
}

bool filter_make(Work *work, bool allows_processes, Filter *filter) {
    int file = memory_file_new(work, span_of(""));
    if (file == NO_FILE) return false;

    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
    const bool is_made =
        rules && seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0 &&
        add_rules(rules, allows_processes) && seccomp_export_bpf(rules, file) == 0 &&
        memory_file_size(file) <= (int64_t)sizeof filter->steps;
    seccomp_release(rules);

    Span steps;
    if (!file_read_part(work, file, 0, sizeof filter->steps, &steps))
        fail_with_errno(work, "read a file in memory");
    memcpy(filter->steps, steps.at, steps.size);
    filter->count = (int)(steps.size / sizeof *filter->steps);
    file_close(&file);
    return work_ok(work) &&
           (is_made || work_fail(work, "libseccomp cannot make a filter of system calls here"));
}
