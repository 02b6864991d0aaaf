#include "launcher/launcher.h"

#include <unistd.h>

#include "core/base/text.h"
#include "system/disk.h"

bool files_add(Files *files, FileKind kind, Span name, Span bytes) {
    assert(name.size <= MOST_NAME);
    const File file = {kind, text_copy(files->work, name).at, bytes};
    return ARRAY_ADD(files, file) && work_ok(files->work);
}

void files_free(Files *files) {
    if (files->folder) folder_remove(files->folder);
    files->folder = NULL;
    ARRAY_FREE(files);
}

bool read_streams(Work *work, int output, int errors, Run *run) {
    const int64_t tail = larger(0, lseek(errors, 0, SEEK_END) - ERRORS_KEPT);
    return (file_read_part(work, output, 0, MOST_OUTPUT, &run->output) &&
            file_read_part(work, errors, 0, ERRORS_KEPT, &run->first_errors) &&
            file_read_part(work, errors, tail, ERRORS_KEPT, &run->last_errors)) ||
           fail_with_errno(work, "read what the program printed");
}
