/* Finds a language's tool wherever the user keeps it. A tool counts only if it can tell its version
 * when it is run as a program would be. So one that needs more than the sandbox shows is passed
 * over for the next, and so is a stub that only offers to install one. */
#include <stdlib.h>

#include "core/base/text.h"
#include "launcher/plain.h"
#include "runner/program.h"
#include "system/disk.h"

static char **fill_in(Work *work, const Toolchain *toolchain, const char *pattern) {
    return toolchain_command(work, toolchain, pattern, &(Blanks){default_limits});
}

static Span folders_to_search(Work *work, Toolchain *toolchain, const char *name) {
    const char *variable = toolchain->language->home_variable;
    const char *home = variable ? getenv(variable) : NULL;
    Buffer folders = buffer_new(work);
    if (home && *home && buffer_printf(&folders, "%s/bin%s", home, path_separator)) {
        Span bin = buffer_span(&folders);
        if (!take_program(work, &bin, name))
            toolchain->passed_over = say(work, "%s has no bin/%s", variable, name);
    }
    buffer_add(&folders, search_path().at, search_path().size);
    return buffer_span(&folders);
}

/* Whether there is a sandbox, and the path is among the system's own files that it shows. */
static bool is_always_shown(const Toolchain *toolchain, const char *path) {
    const Launcher *launcher = toolchain->launcher;
    return launcher->sandbox && launcher->always_shows(path);
}

/* Some tools go by the name that they are called with, so a link is kept if it can be. */
static bool take_path(Work *work, Toolchain *toolchain, const char *typed) {
    const char *path = path_from_user(work, typed);
    const char *real = path_is_absolute(span_of(path)) ? real_path(work, path) : NULL;
    if (!real) return false;
    toolchain->real_tool = real;
    const bool keeps_link = !toolchain->launcher->sandbox ||
                            (is_always_shown(toolchain, path) && is_always_shown(toolchain, real));
    toolchain->tool = keeps_link ? path : real;
    return true;
}

/* A shim goes by its name too, so it is asked at the path where it was found. */
static void look_behind_shim(Work *work, Toolchain *toolchain, const char *path) {
    const char *pattern = toolchain->language->locate;
    if (!pattern || is_always_shown(toolchain, toolchain->real_tool)) return;
    char **command = fill_in(work, toolchain, pattern);
    if (!command) return;
    command[0] = (char *)path;
    take_path(work, toolchain, ask_tool(work, command, compiler_limits).at);
}

/* The first number with a dot in it that starts a word, or follows a v. */
static Message version_in(Span text) {
    for (size_t start = 0; start < text.size; start++) {
        if (start && !strchr(" \"v\n", text.at[start - 1])) continue;
        size_t end = start;
        while (end < text.size && (is_digit(text.at[end]) || text.at[end] == '.')) end++;
        if (memchr(text.at + start, '.', end - start))
            return message_format("%.*s", (int)(end - start), text.at + start);
    }
    return message_format("?");
}

/* Fails with the tool's complaint. */
static bool read_version(Work *work, Toolchain *toolchain) {
    const Language *language = toolchain->language;
    const Order order = {
        .command = fill_in(work, toolchain, language->version),
        .input = span_of(""),
        .limits = compiler_limits,
        .starts_processes = language->compiler_starts_processes,
        .tool = toolchain->real_tool,
    };
    Run run;
    if (!order.command || !launch_order(work, toolchain->launcher, &order, &run)) return false;
    if (!run_succeeded(&run))
        return work_fail(work, "it says '%s'",
                         text_shown(text_take_line(work, &run.first_errors)).text);

    toolchain->is_clang = span_holds(run.output, "clang version");
    toolchain->version = version_in(run.output.size ? run.output : run.first_errors);
    return true;
}

static Message why_passed_over(const Work *work, const Launcher *launcher, const char *path,
                               const char *complaint) {
    const Message tool = text_shown(span_of(path));
    if (!launcher->sandbox) return say(work, "%.120s does not run (%.120s)", tool.text, complaint);
    if (launcher->runs_as_nobody && strstr(complaint, "Permission denied"))
        return say(work, "%.120s is out of reach, since root's programs run as nobody", tool.text);
    return say(
        work,
        "%.70s does not run in the sandbox (%.90s); if it is a wrapper, put the real tool on PATH",
        tool.text, complaint);
}

static bool try_tool(Work *work, Toolchain *toolchain, const char *path) {
    if (!take_path(work, toolchain, path)) return false;
    look_behind_shim(work, toolchain, path);
    if (read_version(work, toolchain)) return true;

    if (work_forgive(work) && !*toolchain->passed_over.text)
        toolchain->passed_over = why_passed_over(work, toolchain->launcher, path, work->error.text);
    return false;
}

void toolchain_find(Work *work, Toolchain *toolchain) {
    const Language *language = toolchain->language;
    char *const *names = fill_in(work, toolchain, language->tools);
    if (!names) return;
    const Span all_folders = folders_to_search(work, toolchain, names[0]);
    for (char *const *name = names; *name; name++) {
        Span folders = all_folders;
        for (const char *path; (path = take_program(work, &folders, *name));)
            if (try_tool(work, toolchain, path)) return;
    }

    toolchain->tool = toolchain->real_tool = NULL;
    toolchain->is_checked = true;
    const char *passed_over = toolchain->passed_over.text;
    toolchain->fault =
        say(work, "%s needs %s; to get it: %s%s%s", language->terms->title, names[0],
            install_command(work, language->packages).text, *passed_over ? ". " : "", passed_over);
}
