#include "commands/folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "system/characters.h"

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
        if (is_plain(character, from == id.at || !rest.size))
            buffer_add(path, character.at, character.size);
        else
            for (; from < rest.at; from++) buffer_printf(path, "%%%02X", (uint8_t)*from);
    }

    if (has_lookalike || rest.size || !id.size)
        buffer_printf(path, "~%016" PRIx64, hash_bytes(0, id));
    return buffer_ok(path);
}

static bool make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool is_there = mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!is_there) return false;
    }
    return true;
}

static bool replace_file(const char *path, const char *temporary, Span content) {
    FILE *stream = fopen(temporary, "wbx");
    if (!stream) return false;
    const bool is_written = fwrite(content.at, 1, content.size, stream) == content.size;
    if (fclose(stream) == 0 && is_written && rename(temporary, path) == 0) return true;

    const int cause = errno;
    remove(temporary);
    errno = cause;
    return false;
}

bool folder_write(Work *work, const char *folder, Span name, Span content) {
    if (!*folder) return work_fail(work, "the folder's name is empty");
    Buffer path = buffer_new(work), temporary = buffer_new(work);
    buffer_printf(&path, "%s/%.*s%c", folder, SPAN_ARGUMENTS(name), '\0');
    buffer_printf(&temporary, "%s.%d.new%c", buffer_span(&path).at, (int)getpid(), '\0');

    if (work_ok(work) &&
        !(make_folders(path.data) && replace_file(path.data, temporary.data, content))) {
        const char *cause = strerror(errno);
        work_fail(work, "cannot write %s: %s", text_shown(span_of(path.data)).text, cause);
    }
    buffer_free(&path);
    buffer_free(&temporary);
    return work_ok(work);
}
