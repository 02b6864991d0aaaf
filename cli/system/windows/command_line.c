/* What a new process is told, in the forms that Windows takes. */
#include <stdlib.h>

#include "core/base/buffer.h"
#include "system/windows/win32.h"

static WCHAR *text_of(const Launch *launch, void (*write)(const Launch *, Buffer *)) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Buffer text = buffer_new(&work);
    write(launch, &text);
    WCHAR *wide = work_ok(&work) ? widen(buffer_span(&text)) : NULL;
    work_end(&work);
    return wide;
}

/* No word holds a quotation mark or ends in a backslash, so none needs an escape. */
static void write_command_line(const Launch *launch, Buffer *line) {
    for (char *const *word = launch->command; *word; word++) {
        assert(!strchr(*word, '"'));
        buffer_printf(line, "%s\"%s\"", line->size ? " " : "", *word);
    }
}

WCHAR *command_line_of(const Launch *launch) { return text_of(launch, write_command_line); }

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

static void add_variable(Buffer *block, const char *name, const char *value) {
    buffer_printf(block, "%s=%s%c", name, value, '\0');
}

/* With neither COMSPEC nor cmd.exe on PATH, system("pause") fails as it does in a sandbox. A
 * compiler needs the user's PATH, on which its passes may find their libraries. */
static void write_environment(const Launch *launch, Buffer *block) {
    static const char *const kept[] = {"LOCALAPPDATA", "SystemDrive", "SystemRoot", "USERPROFILE"};
    for (int i = 0; i < COUNT_OF(kept); i++) add_variable(block, kept[i], setting(kept[i]));
    add_variable(block, "LC_ALL", "C");

    /* The whole path would hold the user's name, and MinGW's linker takes only ASCII. */
    add_variable(block, "TEMP", ".");
    add_variable(block, "TMP", ".");
    buffer_printf(block, "PATH=%s;%s%c", launch->tool_folder ? launch->tool_folder : "",
                  launch->starts_processes ? setting("PATH") : "", '\0');
}

WCHAR *environment_of(const Launch *launch) { return text_of(launch, write_environment); }
