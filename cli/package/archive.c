/* libzip writes the format. It can fail here only for want of memory. */
#include <zip.h>

#include "package/package.h"

/* A fixed date, so that the same files give the same zip. */
static bool add_file(zip_t *zip, const PackageFile *file) {
    enum { FIRST_OF_JANUARY_1980 = 1 << 5 | 1, FASTEST = 1 };
    const zip_uint32_t mode = file->is_executable ? 0100755 : 0100644;
    zip_source_t *source = zip_source_buffer(zip, file->content.at, file->content.size, 0);
    const zip_int64_t added = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }

    const zip_uint64_t index = (zip_uint64_t)added;
    return zip_file_set_dostime(zip, index, 0, FIRST_OF_JANUARY_1980, 0) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, FASTEST) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static bool write_files(const PackageFiles *files, zip_source_t *memory) {
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) return false;
    zip_source_keep(memory);

    bool is_sound = true;
    for (int i = 0; is_sound && i < files->count; i++) is_sound = add_file(zip, &files->each[i]);
    if (is_sound && zip_close(zip) == 0) return true;
    zip_discard(zip);
    return false;
}

static bool read_back(Work *work, zip_source_t *memory, Span *zip) {
    zip_stat_t facts;
    if (zip_source_stat(memory, &facts) != 0 || zip_source_open(memory) != 0) return false;
    char *bytes = work_alloc(work, facts.size);
    *zip = (Span){bytes, facts.size};
    return bytes && zip_source_read(memory, bytes, facts.size) == (zip_int64_t)facts.size;
}

bool archive_make(const PackageFiles *files, Span *zip) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    const bool is_made =
        memory && write_files(files, memory) && read_back(files->work, memory, zip);
    zip_source_free(memory);
    return is_made ? work_ok(files->work) : work_stop(files->work, WORK_NO_MEMORY);
}
