#include <inttypes.h>

#include "commands/commands.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "system/disk.h"
#include "system/system.h"

/* A dot or a hyphen in front would hide the file, or pass for an option. Of the capitals beyond
 * ASCII the gradebook finds no lookalikes. */
static bool is_plain(Span character, bool is_at_an_end) {
    const char c = *character.at;
    if ((uint8_t)c >= 0x80)
        return span_equals(span_of(text_shown(character).text), character) &&
               !is_capital(utf8_take(&character));
    return is_letter(c) || is_digit(c) || c == '_' || (!is_at_an_end && c && strchr(".-+@", c));
}

bool add_file_name(Buffer *path, Span id, bool has_lookalike) {
    enum { LONGEST = 160 }; /* bytes; a file system takes 255, and some less */
    const size_t start = path->size;
    Span rest = id;
    while (rest.size && path->size - start < LONGEST && buffer_ok(path)) {
        const char *from = rest.at;
        utf8_take(&rest);
        const Span character = span_between(from, rest.at);
        const bool is_first = from == id.at;
        if (is_plain(character, is_first || !rest.size) && !(is_first && is_device_name(id)))
            buffer_add(path, character.at, character.size);
        else
            for (; from < rest.at; from++) buffer_printf(path, "%%%02X", (uint8_t)*from);
    }

    if (has_lookalike || rest.size || !id.size)
        buffer_printf(path, "~%016" PRIx64, hash_bytes(0, id));
    return buffer_ok(path);
}

Message file_name_for(Work *work, Span id, bool has_lookalike) {
    Buffer name = buffer_new(work);
    add_file_name(&name, id, has_lookalike);
    const Message copy = message_format("%.*s", SPAN_ARGUMENTS(buffer_span(&name)));
    buffer_free(&name);
    return copy;
}

bool file_write(Work *work, const char *path, Span content) {
    return work_ok(work) &&
           (file_replace(work, path, content) || fail_on_path(work, "write", path));
}

bool check_spares_database(Work *work, const char *path, const char *database) {
    static const char *const endings[] = {"", "-wal", "-shm", "-journal"};
    const char *real = real_path(work, database);
    Buffer own = buffer_new(work);
    for (int i = 0; real && i < COUNT_OF(endings); i++, own.size = 0)
        if (buffer_printf(&own, "%s%s%c", real, endings[i], '\0') && is_same_file(path, own.data))
            work_fail(work, "cannot write %s: it is the gradebook", text_shown(span_of(path)).text);
    buffer_free(&own);
    return work_ok(work);
}

bool folder_write(Work *work, const char *folder, Span name, Span content) {
    if (!*folder) return work_fail(work, "the folder's name is empty");
    const Mark mark = work->mark;
    file_write(work, path_join(work, path_from_user(work, folder), text_copy(work, name).at),
               content);
    work_rewind(work, mark);
    return work_ok(work);
}
