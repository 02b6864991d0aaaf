/* minizip writes the format. It can fail here only for want of memory. */
#include "package/archive.h"

#include <minizip/zip.h>

const bool can_write_zips = true;

static voidpf open_bytes(voidpf archive, const void *name, int mode) {
    (void)name, (void)mode;
    return archive;
}

/* It goes back to fill in a file's header. */
static uLong write_bytes(voidpf opaque, voidpf stream, const void *from, uLong size) {
    (void)stream;
    Archive *archive = opaque;
    if (!buffer_reserve(&archive->bytes, size)) return 0;
    memcpy((char *)archive->bytes.data + archive->offset, from, size);
    archive->offset += size;
    if (archive->offset > archive->bytes.size) archive->bytes.size = archive->offset;
    return size;
}

static ZPOS64_T tell_offset(voidpf archive, voidpf stream) {
    (void)stream;
    return ((Archive *)archive)->offset;
}

static long seek_offset(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    (void)stream;
    if (origin != ZLIB_FILEFUNC_SEEK_SET) return -1;
    ((Archive *)opaque)->offset = (size_t)offset;
    return 0;
}

static int succeed(voidpf archive, voidpf stream) {
    (void)archive, (void)stream;
    return 0;
}

static bool check(Archive *archive, bool is_fine) {
    return is_fine ? buffer_ok(&archive->bytes) : work_stop(archive->bytes.work, WORK_NO_MEMORY);
}

bool archive_begin(Archive *archive, Work *work) {
    zlib_filefunc64_def calls = {open_bytes,  NULL,    write_bytes, tell_offset,
                                 seek_offset, succeed, succeed,     archive};
    *archive = (Archive){buffer_new(work)};
    archive->zip = zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &calls);
    return check(archive, archive->zip != NULL);
}

/* A fixed date, so that the same files give the same zip. */
bool archive_add(Archive *archive, const char *name, Span content, bool is_executable) {
    enum { MADE_ON_UNIX = 3 << 8, NAME_IS_UTF8 = 1 << 11 };
    const uLong mode = is_executable ? 0100755 : 0100644;
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                               .external_fa = mode << 16};
    return buffer_ok(&archive->bytes) &&
           check(archive, zipOpenNewFileInZip4(archive->zip, name, &info, NULL, 0, NULL, 0, NULL,
                                               Z_DEFLATED, Z_BEST_SPEED, false, -MAX_WBITS,
                                               DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL, 0,
                                               MADE_ON_UNIX, NAME_IS_UTF8) == ZIP_OK &&
                              zipWriteInFileInZip(archive->zip, content.at,
                                                  (unsigned)content.size) == ZIP_OK &&
                              zipCloseFileInZip(archive->zip) == ZIP_OK);
}

bool archive_end(Archive *archive) {
    return archive->zip && check(archive, zipClose(archive->zip, NULL) == ZIP_OK);
}
