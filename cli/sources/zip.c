/* minizip reads the format. A zip tells its sizes in advance and is never read past them, so one
 * that is too large is refused before anything is unpacked. */
#include "sources/zip.h"

#include <minizip/unzip.h>

#include "core/base/text.h"
#include "gradebook/import/csv/encoding.h"
#include "sources/clutter.h"
#include "system/disk.h"
#include "system/normal_form.h"

/* A file in memory, for minizip ---------------------------------------------------------------- */

typedef struct {
    Span bytes;
    uint64_t offset;
} Stream;

static voidpf stream_open(voidpf stream, const void *name, int mode) {
    (void)name, (void)mode;
    return stream;
}

static uLong stream_read(voidpf opaque, voidpf data, void *to, uLong size) {
    (void)opaque;
    Stream *stream = data;
    size = (uLong)smaller((int64_t)size, (int64_t)(stream->bytes.size - stream->offset));
    memcpy(to, stream->bytes.at + stream->offset, size);
    stream->offset += size;
    return size;
}

static ZPOS64_T stream_tell(voidpf opaque, voidpf data) {
    (void)opaque;
    return ((Stream *)data)->offset;
}

static long stream_seek(voidpf opaque, voidpf data, ZPOS64_T offset, int origin) {
    (void)opaque;
    Stream *stream = data;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream->offset;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream->bytes.size;
    if (offset > stream->bytes.size) return -1;
    stream->offset = offset;
    return 0;
}

static int stream_is_fine(voidpf opaque, voidpf data) {
    (void)opaque, (void)data;
    return 0;
}

/* One zip -------------------------------------------------------------------------------------- */

/* What is left of the limits. */
typedef struct {
    uint64_t bytes, files;
} Allowance;

typedef struct {
    Work *work;
    unzFile zip;
    Buffer files; /* an array of Node *, whose paths start from the zip */
} Unpacking;

static bool fail_as_damaged(Work *work) { return work_fail(work, "it is damaged, or is no zip"); }

static bool check_limits(Unpacking *unpacking, Allowance *left) {
    Allowance rest = *left;
    int code = unzGoToFirstFile(unpacking->zip);
    for (unz_file_info64 info; code == UNZ_OK; code = unzGoToNextFile(unpacking->zip)) {
        if (unzGetCurrentFileInfo64(unpacking->zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
            break;
        if (info.uncompressed_size > rest.bytes)
            return work_fail(unpacking->work, "it unpacks to over %d MiB, which is the limit",
                             MOST_UNPACKED_BYTES >> 20);
        if (!rest.files--)
            return work_fail(unpacking->work, "it holds over %s files, which is the limit",
                             with_commas(MOST_ZIPPED_FILES).text);
        rest.bytes -= info.uncompressed_size;
    }
    *left = rest;
    return code == UNZ_END_OF_LIST_OF_FILE || fail_as_damaged(unpacking->work);
}

/* With no empty part, and none that could lead out of the zip. Korean Windows writes CP949. */
static const char *path_of(Work *work, Span name) {
    enum { DEEPEST = 50 };
    Buffer path = buffer_new(work);
    if (!encoding_guess(work, &name)) return "";
    name = span_of(composed(work, text_copy(work, name).at));
    for (int parts = 0; name.size && work_ok(work);) {
        const Span part = {name.at, strcspn(name.at, "/\\")};
        span_skip(&name, (size_t)smaller((int64_t)part.size + 1, (int64_t)name.size));
        if (!part.size || span_is(part, ".") || span_is(part, "..")) continue;
        if (++parts > DEEPEST) work_fail(work, "its folders are over %d deep", DEEPEST);
        buffer_printf(&path, "%s%.*s", path.size ? "/" : "", SPAN_ARGUMENTS(part));
    }

    const char *copy = text_copy(work, buffer_span(&path)).at;
    buffer_free(&path);
    return copy;
}

static void read_bytes(Unpacking *unpacking, const unz_file_info64 *info, Node *file) {
    enum { IS_ENCRYPTED = 1 };
    const int size = (int)smaller((int64_t)info->uncompressed_size, most_bytes_of(file->name));
    char *bytes = work_alloc(unpacking->work, (size_t)size + 1);
    if (!bytes) return;
    file->bytes = (Span){bytes, (size_t)size};

    if (info->flag & IS_ENCRYPTED)
        work_fail(unpacking->work, "it has a password");
    else if (unzOpenCurrentFile(unpacking->zip) != UNZ_OK)
        work_fail(unpacking->work, "it is damaged, or is packed by a rare method");
    else if (unzReadCurrentFile(unpacking->zip, bytes, (unsigned)size) != size ||
             unzCloseCurrentFile(unpacking->zip) != UNZ_OK)
        fail_as_damaged(unpacking->work);
}

static void add_current_file(Unpacking *unpacking) {
    enum { UNIX_TYPE = 0170000, UNIX_LINK = 0120000 };
    char name[4096] = "";
    unz_file_info64 info = {0};
    unzGetCurrentFileInfo64(unpacking->zip, &info, name, sizeof name - 1, NULL, 0, NULL, 0);
    const char *path = path_of(unpacking->work, span_of(name));
    const bool is_folder =
        *name && strchr("/\\", name[strlen(name) - 1]) && !info.uncompressed_size;
    if (!*path || is_folder) return;

    const bool is_link = (info.external_fa >> 16 & UNIX_TYPE) == UNIX_LINK;
    Node *file = node_new(unpacking->work, NULL, path, is_link ? LINK_ENTRY : FILE_ENTRY);
    if (!file) return;
    file->is_loaded = true;
    if (!is_link && !is_foreign(file->name)) read_bytes(unpacking, &info, file);
    buffer_add(&unpacking->files, &file, sizeof(Node *));
}

/* Into the tree -------------------------------------------------------------------------------- */

static int compare_paths(const void *a, const void *b) {
    return strcmp((*(Node *const *)a)->path, (*(Node *const *)b)->path);
}

static void adopt(Node *folder, Node *child, Span name) {
    Work *work = node_work(folder);
    child->parent = folder;
    child->path = path_join(work, folder->path, text_copy(work, name).at);
    child->name = path_name(child->path);
    buffer_add(&folder->children, &child, sizeof(Node *));
}

/* The files come in the order of their paths, so any folder of this one's is its parent's last
 * child. `folders` gets each that is made. */
static void place(Node *top, Node *file, Buffer *folders) {
    Work *work = node_work(top);
    Node *folder = top;
    Span rest = span_of(file->path);
    for (Span part = text_take_piece(work, &rest, "/"); rest.size && work_ok(work);
         part = text_take_piece(work, &rest, "/")) {
        Node *last = node_count(folder) ? node_at(folder, node_count(folder) - 1) : NULL;
        if (!last || last->kind != FOLDER_ENTRY || !span_equals(span_of(last->name), part)) {
            if (!(last = node_new(work, NULL, "", FOLDER_ENTRY))) return;
            adopt(folder, last, part);
            buffer_add(folders, &last, sizeof(Node *));
        }
        folder = last;
    }
    adopt(folder, file, span_of(file->name));
}

static void build_tree(Node *top, Buffer *files) {
    Node **each = files->data;
    const size_t count = files->size / sizeof(Node *);
    if (count) qsort(each, count, sizeof(Node *), compare_paths);

    Buffer folders = buffer_new(files->work);
    buffer_add(&folders, &top, sizeof(Node *));
    top->kind = FOLDER_ENTRY;
    for (size_t i = 0; i < count; i++) place(top, each[i], &folders);
    for (size_t i = 0; i < folders.size / sizeof(Node *); i++)
        node_settle(((Node **)folders.data)[i]);
    buffer_free(&folders);
}

/* `files` gets all that it holds. */
static bool unpack(Node *file, Allowance *left, Buffer *files) {
    Stream stream = {file->bytes};
    zlib_filefunc64_def calls = {stream_open, stream_read,    NULL,           stream_tell,
                                 stream_seek, stream_is_fine, stream_is_fine, &stream};
    Unpacking unpacking = {files->work, unzOpen2_64("", &calls), *files};
    if (!unpacking.zip) fail_as_damaged(unpacking.work);
    if (unpacking.zip && check_limits(&unpacking, left))
        for (int code = unzGoToFirstFile(unpacking.zip); code == UNZ_OK && work_ok(unpacking.work);
             code = unzGoToNextFile(unpacking.zip))
            add_current_file(&unpacking);
    if (unpacking.zip) unzClose(unpacking.zip);

    *files = unpacking.files;
    if (!work_ok(unpacking.work))
        return work_locate(unpacking.work, "cannot read %s", text_shown(span_of(file->path)).text);
    build_tree(file, files);
    return work_ok(unpacking.work);
}

static bool is_zip(const Node *node) {
    return node->kind == FILE_ENTRY && has_extension(node->name, "zip") && !is_foreign(node->name);
}

/* One student's bad zip must not spoil a course's download. */
static void unpack_inner(Node *file, Allowance *left) {
    Work *work = node_work(file);
    Buffer files = buffer_new(work);
    if (!unpack(file, left, &files) && work_forgive(work))
        file->fault = text_copy(work, span_of(work->error.text)).at;

    Node **each = files.data;
    for (size_t i = 0; i < files.size / sizeof(Node *); i++)
        if (is_zip(each[i])) each[i]->fault = "it is a zip in a zip in a zip, which is too deep";
    buffer_free(&files);
}

bool zip_unpack(Node *file) {
    Allowance left = {MOST_UNPACKED_BYTES, MOST_ZIPPED_FILES};
    Buffer files = buffer_new(node_work(file));
    unpack(file, &left, &files);

    Node **each = files.data;
    for (size_t i = 0; i < files.size / sizeof(Node *) && buffer_ok(&files); i++)
        if (is_zip(each[i])) unpack_inner(each[i], &left);
    buffer_free(&files);
    return work_ok(node_work(file));
}
