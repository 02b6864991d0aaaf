#include "commands/files.h"

#include "core/base/text.h"
#include "runner/habits.h"
#include "system/console.h"
#include "system/disk.h"

static bool add_file(Buffer *files, const char *path, const char *name) {
    SourceFile file = {path, name, language_of_file(path_name(path))};
    return file_read(files->work, path, MOST_SOURCE_BYTES + 1, &file.source) &&
           buffer_add(files, &file, sizeof file);
}

/* A student's link could lead to anyone's file. */
static const char *why_passed_over(const Entry *entry, bool keeps_all) {
    if (entry->kind == LINK_ENTRY) return "it is a link";
    if (entry->kind != FILE_ENTRY) return "it is not a plain file";
    return keeps_all || language_of_file(path_name(entry->path)) ? NULL
                                                                 : "its name tells no language";
}

static bool is_hidden(const char *name) {
    return *name == '.' || !strcmp(name, "__MACOSX") || !strcmp(name, "__pycache__");
}

void tell_passed_over(const char *path, const char *reason) {
    tell_user("passing over %s: %s\n", text_shown(span_of(path)).text, reason);
}

static bool add_folder(Buffer *files, const char *folder, bool keeps_all) {
    Buffer found = buffer_new(files->work);
    folder_walk(&found, folder, is_hidden);
    const size_t start_of_name = strlen(path_join(files->work, folder, ""));

    const Entry *entries = found.data;
    for (size_t i = 0; i < found.size / sizeof *entries && buffer_ok(files); i++) {
        const Entry *entry = &entries[i];
        if (entry->kind == FOLDER_ENTRY) continue;
        if (why_passed_over(entry, keeps_all))
            tell_passed_over(entry->path, why_passed_over(entry, keeps_all));
        else
            add_file(files, entry->path, entry->path + start_of_name);
    }
    buffer_free(&found);
    return buffer_ok(files);
}

bool source_files_add(Buffer *files, const char *typed, bool keeps_all) {
    const char *path = path_from_user(files->work, typed);
    switch (path_kind(path)) {
    case NO_ENTRY: return fail_on_path(files->work, "read", path);
    case FILE_ENTRY: return add_file(files, path, path_name(path));
    case FOLDER_ENTRY: return add_folder(files, path, keeps_all);
    default:
        return work_fail(files->work, "cannot read %s: it is not a plain file",
                         text_shown(span_of(path)).text);
    }
}
