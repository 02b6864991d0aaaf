/* Each run has a numbered folder, which holds its three streams and the folder that it works in. */
#include "launcher/plain.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <unistd.h>

#include "core/base/text.h"
#include "launcher/watch.h"
#include "system/disk.h"
#include "system/process.h"
#include "system/system.h"

typedef struct {
    Launcher launcher;
    Scratch scratch;
    atomic_uint runs;
    bool runs_own_tools; /* the user's, and nothing of a student's */
    const Guard *guard;  /* or NULL */
} Plain;

static const char *working_folder(Work *work, const char *run_folder) {
    return path_join(work, run_folder, "program");
}

/* The name of the file that the command runs, if that is one of its own. Else empty. */
static const char *own_executable(const Order *order) {
    Span first_word = span_of(order->command[0]);
    return span_take(&first_word, "./") ? first_word.at : "";
}

/* Its own executable is run from where it was made. NULL on failure. */
static char *const *command_of(Work *work, const Order *order) {
    if (!*own_executable(order)) return order->command;
    size_t count = 0;
    while (order->command[count]) count++;
    const char **words = work_alloc(work, (count + 1) * sizeof *words);
    if (!words) return NULL;

    memcpy(words, order->command, (count + 1) * sizeof *words);
    words[0] = path_join(work, working_folder(work, order->files.folder), own_executable(order));
    return (char *const *)words;
}

static bool open_streams(Work *work, const char *run_folder, Span input, int streams[STREAMS]) {
    static const char *const names[STREAMS] = {"input", "output", "errors"};
    for (int stream = 0; stream < STREAMS; stream++) {
        const bool is_input = stream == INPUT_STREAM;
        const char *path = path_join(work, run_folder, names[stream]);
        if (!is_input || file_create(work, path, input))
            streams[stream] = path_open(path, is_input ? O_RDONLY : O_RDWR | O_CREAT | O_APPEND);
        if (streams[stream] < 0) return fail_on_path(work, "write", path);
    }
    return true;
}

static bool run_and_watch(Work *work, const Scratch *scratch, const Launch *launch, Run *run) {
    Watch watch;
    if (!watch_begin(&watch, launch)) return work_fail_with(work, watch.failure);
    scratch_note(scratch, &watch.process, true);
    while (watch_goes_on(&watch) && !interrupt_has_come()) process_await(&watch.process, TICK_MS);
    scratch_note(scratch, &watch.process, false);

    const bool is_fair = watch_end(&watch, run);
    if (interrupt_has_come()) return work_stop(work, WORK_INTERRUPTED);
    if (!is_fair) return work_fail_with(work, watch.failure);
    return read_streams(work, launch->streams[OUTPUT_STREAM], launch->streams[ERROR_STREAM], run);
}

/* On a full disk a compiler fails and an answer is cut short, through no fault of the program's. */
static bool check_room(Work *work, const char *scratch) {
    enum { LEAST_MIB = 32 };
    return disk_room(scratch) >= LEAST_MIB << 20 ||
           work_fail(work, "the disk of %s has under %d MiB free; make room there",
                     text_shown(span_of(path_folder(work, scratch))).text, LEAST_MIB);
}

static bool run_in(Work *work, const Plain *plain, const char *run_folder, const Order *order,
                   Run *run) {
    /* A shim such as pyenv's heeds files above its folder, and anyone may put one in /tmp. */
    const char *folder = working_folder(work, run_folder);
    Launch launch = {
        .command = command_of(work, order),
        .folder = plain->runs_own_tools ? "/" : folder,
        .streams = {-1, -1, -1},
        .limits = order->limits,
        .file_bytes = (order->is_compiler ? SCRATCH_FOR_PRODUCTS : SCRATCH_FOR_A_RUN) + MOST_ERRORS,
        .starts_processes = order->starts_processes,
        .keeps_environment = plain->runs_own_tools,
        .tool_folder = order->tool ? path_folder(work, order->tool) : NULL,
    };
    const bool has_run =
        work_ok(work) && open_streams(work, run_folder, order->input, launch.streams) &&
        folder_fill(work, folder, order, own_executable(order)) &&
        (!plain->guard ||
         plain->guard->prepare(work, plain->guard, plain->scratch.folder, &launch)) &&
        run_and_watch(work, &plain->scratch, &launch, run);
    for (int stream = 0; stream < STREAMS; stream++)
        if (launch.streams[stream] >= 0) close(launch.streams[stream]);

    if (has_run) folder_note_input_read(work, folder, &order->files, run);
    return has_run && (plain->runs_own_tools || check_room(work, plain->scratch.folder));
}

static bool plain_run(Work *work, Launcher *launcher, const Order *order, Run *run) {
    if (interrupt_has_come()) return work_stop(work, WORK_INTERRUPTED);
    Plain *plain = (Plain *)launcher;
    const char *run_folder =
        path_join(work, plain->scratch.folder, message_format("%u", plain->runs++).text);
    if (!work_ok(work)) return false;

    if (run_in(work, plain, run_folder, order, run) && order->products && run_succeeded(run) &&
        folder_gather(work, working_folder(work, run_folder), order->products, run) &&
        (!plain->guard || plain->guard->seal(work, working_folder(work, run_folder))))
        order->products->folder = run_folder;
    else
        folder_remove(run_folder);
    if (plain->guard) plain->guard->clear_up(work, plain->guard);
    return work_ok(work);
}

static void plain_close(Launcher *launcher) { scratch_close(&((Plain *)launcher)->scratch); }

Launcher *plain_open_guarded(Work *work, const Guard *guard) {
    Plain *plain = work_alloc_zeroed(work, sizeof *plain);
    if (!plain || !scratch_open(work, &plain->scratch)) return NULL;
    plain->launcher = (Launcher){plain_run, plain_close};
    plain->guard = guard;
    return &plain->launcher;
}

Launcher *plain_open(Work *work) { return plain_open_guarded(work, NULL); }

Span ask_tool(Work *work, char *const *command, Limits limits) {
    Run run = {0};
    Launcher *launcher = plain_open(work);
    if (launcher) {
        ((Plain *)launcher)->runs_own_tools = true;
        plain_run(work, launcher, &(Order){command, .input = span_of(""), limits}, &run);
        plain_close(launcher);
    }

    if (work_forgive(work) || !work_ok(work) || !run_succeeded(&run)) return span_of("");
    return text_copy(work, text_take_line(work, &run.output));
}
