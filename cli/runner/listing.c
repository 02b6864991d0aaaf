#include "runner/listing.h"

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

/* It must stay in its folder on any system, and must not pass for an option. */
static void add_sound_name(Buffer *out, Span name) {
    bool starts_part = true;
    while (name.size) {
        const char *at = name.at;
        const int32_t c = utf8_take(&name);
        const bool is_sound = c >= ' ' && (c >= 0x80 || !strchr("\\:*?\"<>|\x7F", c)) &&
                              !(starts_part && c < 0x80 && strchr("./-@", c));
        buffer_add(out, is_sound ? at : "_", is_sound ? (size_t)(name.at - at) : 1);
        starts_part = is_sound && c == '/';
    }
}

bool listing_add(Buffer *listing, const char *name, Span bytes) {
    buffer_add_text(listing, "==> ");
    add_sound_name(listing, span_of(name));
    buffer_printf(listing, " (%zu bytes) <==\n", bytes.size);
    return buffer_add(listing, bytes.at, bytes.size) && buffer_add_char(listing, '\n');
}

bool is_listing(Span source) { return span_starts(source, "==> "); }

/* False if there is no heading, or no room for its bytes. */
static bool take_file(Work *work, Span *listing, Span *name, Span *bytes) {
    Span heading = text_take_piece(work, listing, " bytes) <==\n");
    const Span digits = span_after_last(heading, '(');
    const Number size = number_as_printed(work, digits);
    if (!span_take(&heading, "==> ") || heading.size <= digits.size + strlen(" (") ||
        !number_is_count(size) || size.value >= (int64_t)listing->size)
        return false;

    *name = (Span){heading.at, heading.size - digits.size - strlen(" (")};
    *bytes = (Span){listing->at, (size_t)size.value};
    span_skip(listing, bytes->size);
    return span_take(listing, "\n");
}

bool listing_read(Span listing, Files *files) {
    Work *work = files->each.work;
    Buffer sound = buffer_new(work);
    for (Span name, bytes; listing.size && work_ok(work);) {
        const int number = (int)files_count(files) + 1;
        if (!take_file(work, &listing, &name, &bytes))
            return work_fail(work, "the listing of its files is damaged at file %d", number);
        if (number > MOST_PROJECT_FILES)
            return work_fail(work, "it has more than %d files, which is the limit",
                             MOST_PROJECT_FILES);
        if (name.size > MOST_NAME)
            return work_fail(work, "the name %s is too long", text_quote(name).text);

        sound.size = 0;
        add_sound_name(&sound, name);
        files_add(files, PLAIN_FILE, buffer_span(&sound), bytes);
    }
    return work_ok(work);
}
