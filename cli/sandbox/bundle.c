#include "sandbox/parts.h"
#include "sandbox/supervisor/protocol.h"

int bundle_new(Work *work, const Files *files) {
    int bundle = memory_file_new(work, span_of(""));
    for (int i = 0; i < files->count && work_ok(work); i++) {
        const File *file = &files->each[i];
        BundleEntry entry = {file->kind, (int64_t)file->bytes.size};
        memcpy(entry.name, file->name, strlen(file->name));
        memory_file_add(work, bundle, (Span){(const char *)&entry, sizeof entry});
        memory_file_add(work, bundle, file->bytes);
    }
    if (!work_ok(work)) file_close(&bundle);
    return bundle;
}

bool bundle_read(Work *work, int bundle, Files *files) {
    Span rest;
    if (!file_read_part(work, bundle, 0, INT64_MAX, &rest))
        return fail_with_errno(work, "read what the compiler made");

    for (BundleEntry entry; rest.size >= sizeof entry && work_ok(work);) {
        memcpy(&entry, rest.at, sizeof entry);
        span_skip(&rest, sizeof entry);
        const Span bytes = {rest.at, (size_t)smaller(entry.size, (int64_t)rest.size)};
        files_add(files, entry.kind, span_of(entry.name), bytes);
        span_skip(&rest, bytes.size);
    }
    return work_ok(work);
}
