#include "core/base/listing.h"

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/base/unicode.h"

const char *sound_name(Work *work, Span name) {
    char *sound = work_alloc_zeroed(work, name.size + 1), *end = sound;
    for (bool starts_part = true; sound && name.size;) {
        const char *at = name.at;
        const int32_t c = utf8_take(&name);
        const bool is_sound = c >= ' ' && (c >= 0x80 || !strchr("\\:*?\"<>|\x7F", c)) &&
                              !(starts_part && c < 0x80 && strchr("./-@", c));
        const size_t size = is_sound ? (size_t)(name.at - at) : 1;
        end = (char *)memcpy(end, is_sound ? at : "_", size) + size;
        starts_part = is_sound && c == '/';
    }
    return sound ? sound : "";
}

bool listing_add(Buffer *listing, const char *name, Span bytes) {
    return buffer_printf(listing, "==> %s (%zu bytes) <==\n",
                         sound_name(listing->work, span_of(name)), bytes.size) &&
           buffer_add(listing, bytes.at, bytes.size) && buffer_add_char(listing, '\n');
}

bool listing_take(Work *work, Span *listing, Span *name, Span *bytes) {
    Span rest = *listing, heading = text_take_piece(work, &rest, " bytes) <==\n");
    const Span digits = span_after_last(heading, '(');
    const Number size = number_as_printed(work, digits);
    if (!span_take(&heading, "==> ") || heading.size <= digits.size + strlen(" (") ||
        !number_is_count(size) || size.value >= (int64_t)rest.size || rest.at[size.value] != '\n')
        return false;

    *name = (Span){heading.at, heading.size - digits.size - strlen(" (")};
    *bytes = (Span){rest.at, (size_t)size.value};
    *listing = span_between(span_end(*bytes) + strlen("\n"), span_end(rest));
    return true;
}
