/* libzip reads the format. A zip tells its sizes in advance and is never read past them, so one
 * that is too large is refused before anything is unpacked. */
#include <zip.h>

#include "core/base/text.h"
#include "gradebook/import/csv/encoding.h"
#include "sources/sources.h"
#include "system/disk.h"
#include "system/system.h"

enum { MOST_BYTES = 512 << 20, MOST_FILES = 50000, DEEPEST = 50 };

typedef struct {
    uint64_t bytes, files;
} Load;

typedef struct {
    Work *work;
    zip_t *zip;
    Nodes files;                    /* whose paths start from the zip */
    ARRAY_OF(zip_uint64_t) indexes; /* of each, in the zip */
} Unpacking;

static bool fail_in_zip(Work *work, zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_MEMORY: return work_stop(work, WORK_NO_MEMORY);
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP: return work_fail(work, "it has a password");
    case ZIP_ER_COMPNOTSUPP: return work_fail(work, "it is packed by a rare method");
    case ZIP_ER_MULTIDISK: return work_fail(work, "it is one part of a split zip");
    default: return work_fail(work, "it is damaged, or is no zip");
    }
}

static bool check_load(Work *work, Load load) {
    if (load.bytes > MOST_BYTES)
        return work_fail(work, "it unpacks to over %d MiB, which is the limit", MOST_BYTES >> 20);
    return load.files <= MOST_FILES || work_fail(work, "it holds over %s files, which is the limit",
                                                 with_commas(MOST_FILES).text);
}

/* With no empty part, and none that could lead out of the zip. Empty for a folder, and for what is
 * foreign. Korean Windows writes CP949. */
static const char *path_of(Work *work, Span name) {
    if (!encoding_guess(work, &name) || !name.size || strchr("/\\", span_end(name)[-1])) return "";
    name = span_of(composed(work, text_copy(work, name).at));
    const char *path = "";
    for (int parts = 0; name.size && work_ok(work);) {
        const Span part = text_copy(work, (Span){name.at, strcspn(name.at, "/\\")});
        span_skip(&name, (size_t)smaller((int64_t)part.size + 1, (int64_t)name.size));
        if (!part.size || span_is(part, ".") || span_is(part, "..")) continue;
        if (is_foreign(part.at)) return "";
        if (++parts > DEEPEST) work_fail(work, "its folders are over %d deep", DEEPEST);
        path = *path ? path_join(work, path, part.at) : part.at;
    }
    return path;
}

static bool is_link(zip_t *zip, zip_uint64_t index) {
    enum { UNIX_TYPE = 0170000, UNIX_LINK = 0120000 };
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, NULL, &attributes);
    return (attributes >> 16 & UNIX_TYPE) == UNIX_LINK;
}

/* Each file gets the size that is worth reading, and no bytes yet. */
static bool list_files(Unpacking *unpacking) {
    Work *work = unpacking->work;
    Load load = {0};
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(unpacking->zip, 0);
    for (zip_uint64_t index = 0; index < count && check_load(work, load) && work_ok(work);
         index++) {
        zip_stat_t facts;
        if (zip_stat_index(unpacking->zip, index, ZIP_FL_ENC_RAW, &facts) != 0)
            return fail_in_zip(work, zip_get_error(unpacking->zip));
        const Mark mark = work->mark;
        const char *path = path_of(work, span_of(facts.name));
        const EntryKind kind = is_link(unpacking->zip, index) ? LINK_ENTRY : FILE_ENTRY;
        Node *file = *path ? node_new(work, NULL, path, kind) : NULL;
        if (!file) {
            work_rewind(work, mark);
            continue;
        }

        const int64_t size = facts.size > MOST_BYTES ? MOST_BYTES + 1 : (int64_t)facts.size;
        load = (Load){load.bytes + (uint64_t)size, load.files + 1};
        file->bytes.size = (size_t)smaller(size, most_bytes_of(file->name));
        ARRAY_ADD(&unpacking->files, file);
        ARRAY_ADD(&unpacking->indexes, index);
    }
    return check_load(work, load) && work_ok(work);
}

/* libzip checks a file's sum only when it is asked for more than there is. */
static void read_file(Unpacking *unpacking, zip_uint64_t index, Node *file) {
    char *bytes = work_alloc(unpacking->work, file->bytes.size + 1);
    zip_file_t *stream = bytes ? zip_fopen_index(unpacking->zip, index, 0) : NULL;
    if (!stream) {
        fail_in_zip(unpacking->work, zip_get_error(unpacking->zip));
        return;
    }

    const size_t size = file->bytes.size;
    if (zip_fread(stream, bytes, size) != (zip_int64_t)size ||
        zip_fread(stream, bytes + size, 1) < 0)
        fail_in_zip(unpacking->work, zip_file_get_error(stream));
    zip_fclose(stream);
    file->bytes.at = bytes;
    file->is_loaded = true;
}

/* `files` gets all that it holds, and `kept` what those take. */
static bool unpack(Node *file, Load *kept, Nodes *files) {
    Work *work = files->work;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(file->bytes.at, file->bytes.size, 0, &error);
    Unpacking unpacking = {work,
                           source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL,
                           *files,
                           {.work = work}};
    if (!unpacking.zip) zip_source_free(source);
    if (file->bytes.size > MOST_BYTES)
        work_fail(work, "it is longer than %d MiB, which is the limit", MOST_BYTES >> 20);
    if (unpacking.zip ? list_files(&unpacking) : fail_in_zip(work, &error))
        for (int i = 0; i < unpacking.files.count && work_ok(work); i++) {
            Node *inner = unpacking.files.each[i];
            *kept = (Load){kept->bytes + inner->bytes.size, kept->files + 1};
            read_file(&unpacking, unpacking.indexes.each[i], inner);
        }
    zip_discard(unpacking.zip);
    zip_error_fini(&error);
    ARRAY_FREE(&unpacking.indexes);

    *files = unpacking.files;
    if (!work_ok(work))
        return work_locate(work, "cannot read %s", text_shown(span_of(file->path)).text);
    node_fill(file, files);
    return work_ok(work);
}

static bool is_zip(const Node *node) {
    return node->kind == FILE_ENTRY && has_extension(node->name, "zip");
}

/* One student's bad zip must not spoil a course's download. */
static void unpack_inner(Node *file, Load *kept) {
    Work *work = node_work(file);
    Nodes files = {.work = work};
    if (!unpack(file, kept, &files) && work_forgive(work))
        file->fault = text_copy(work, span_of(work->error.text)).at;

    for (int i = 0; i < files.count; i++)
        if (is_zip(files.each[i]))
            files.each[i]->fault =
                in_words(work, "it is a zip in a zip in a zip, which is too deep");
    ARRAY_FREE(&files);
}

bool zip_unpack(Node *file) {
    Work *work = node_work(file);
    Load kept = {0};
    Nodes files = {.work = work};
    unpack(file, &kept, &files);

    for (int i = 0; i < files.count && work_ok(work); i++) {
        if (is_zip(files.each[i])) unpack_inner(files.each[i], &kept);
        if (work_ok(work) && !check_load(work, kept)) {
            work_locate(work, "cannot read %s with the zips in it",
                        text_shown(span_of(file->path)).text);
            file->kind = FILE_ENTRY;
            file->children.count = 0;
        }
    }
    ARRAY_FREE(&files);
    return work_ok(work);
}
