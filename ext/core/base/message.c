#include "core/base/message.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/base/span.h"

/* Text that was cut short may end inside a UTF-8 character. */
static void drop_last_character(char *text) {
    char *last = text + strlen(text) - 1;
    while (last > text && is_utf8_tail(*last)) last--;
    *last = '\0';
}

Message message_vformat(const char *format, va_list arguments) {
    Message message;
    const int size = vsnprintf(message.text, sizeof message.text, format, arguments);
    if (size >= MESSAGE_SIZE) drop_last_character(message.text);
    return message;
}

Message message_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message message = message_vformat(format, arguments);
    va_end(arguments);
    return message;
}

Message with_commas(int64_t count) {
    assert(count >= 0);
    const Message digits = message_format("%" PRId64, count);

    Message grouped = {""};
    char *out = grouped.text;
    for (const char *digit = digits.text; *digit; digit++) {
        if (digit > digits.text && strlen(digit) % 3 == 0) *out++ = ',';
        *out++ = *digit;
    }
    return grouped;
}
