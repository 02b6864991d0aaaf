#include <stdlib.h>

#include "core/base/message.h"

/* Takes the conversion that a format starts with, such as %.2f or %2$s. */
static Span take_conversion(const char **format) {
    const char *start = *format;
    *format += 1 + strspn(start + 1, "0123456789$.*lz");
    *format += **format != '\0';
    return span_between(start, *format);
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* the caller's format has been checked */
static Message take_argument(Span conversion, va_list *list) {
    const Message format = message_format("%.*s", SPAN_ARGUMENTS(conversion));
    if (span_holds(conversion, "*")) {
        const int size = va_arg(*list, int);
        return message_format("%.*s", size, va_arg(*list, const char *));
    }
    /* NOLINTBEGIN(bugprone-branch-clone): the types differ */
    if (span_holds(conversion, "s")) return message_format(format.text, va_arg(*list, char *));
    if (strchr("fg", span_end(conversion)[-1]))
        return message_format(format.text, va_arg(*list, double));
    if (span_holds(conversion, "ll")) return message_format(format.text, va_arg(*list, long long));
    if (span_holds(conversion, "l")) return message_format(format.text, va_arg(*list, long));
    if (span_holds(conversion, "z")) return message_format(format.text, va_arg(*list, size_t));
    return message_format(format.text, va_arg(*list, int));
    /* NOLINTEND(bugprone-branch-clone) */
}

Phrase phrase_of_list(const char *format, va_list arguments) {
    Phrase made = {message_format("%s", format)};
    va_list list;
    va_copy(list, arguments);
    while ((format = strchr(format, '%'))) {
        const Span conversion = take_conversion(&format);
        if (span_is(conversion, "%%")) continue;
        const Message argument = take_argument(conversion, &list);
        const size_t size = strlen(argument.text) + 1;
        if (made.size + size >= sizeof made.arguments) break;
        memcpy(made.arguments + made.size, argument.text, size);
        made.size += size;
    }
    va_end(list);
    return made;
}

Phrase phrase(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Phrase made = phrase_of_list(format, arguments);
    va_end(arguments);
    return made;
}

Phrase phrase_of_parts(Span format, Span arguments) {
    Phrase made = {message_format("%.*s", SPAN_ARGUMENTS(format))};
    if (arguments.size && arguments.size < sizeof made.arguments)
        memcpy(made.arguments, arguments.at, made.size = arguments.size);
    return made;
}

Phrase phrase_of_words(const char *english) { return (Phrase){message_format("%s", english)}; }

const char *translated(const Catalog *catalog, const char *english) {
    for (; catalog && catalog->english; catalog++)
        if (!strcmp(catalog->english, english)) return catalog->translated;
    return english;
}

/* They count from 1. */
static const char *argument_of(const Phrase *phrase, long number) {
    size_t start = 0;
    while (--number > 0 && start < phrase->size) start += strlen(phrase->arguments + start) + 1;
    return start < phrase->size ? phrase->arguments + start : "";
}

Message phrase_in(const Catalog *catalog, const Phrase *phrase) {
    char text[MESSAGE_SIZE + 1];
    size_t size = 0;
    long taken = 0;
    for (const char *format = translated(catalog, phrase->format.text); *format;) {
        Span piece = {format, strcspn(format, "%")};
        format += piece.size;
        if (!piece.size) {
            const Span conversion = take_conversion(&format);
            const bool is_numbered = span_holds(conversion, "$");
            piece = span_is(conversion, "%%")
                        ? span_of("%")
                        : span_of(argument_of(
                              phrase, is_numbered ? strtol(conversion.at + 1, NULL, 10) : ++taken));
        }
        piece.size = (size_t)smaller((int64_t)piece.size, (int64_t)(sizeof text - size));
        memcpy(text + size, piece.at, piece.size);
        size += piece.size;
    }
    return message_format("%.*s", (int)size, text);
}
