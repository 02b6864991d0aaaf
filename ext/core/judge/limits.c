#include "core/judge/limits.h"

const LanguageTerms language_terms[LANGUAGES] = {
    [IN_C] = {"C", .time_factor = 1, .memory_factor = 1},
    [IN_CPP] = {"C++", .time_factor = 1, .memory_factor = 1},
    [IN_JAVA] = {"Java", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2},
    [IN_PYTHON] = {"Python 3", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2},
    [IN_JAVASCRIPT] = {"JavaScript", .time_factor = 2, .extra_seconds = 1, .memory_factor = 2},
};

Message languages_in_words(const Work *work) {
    Message list = message_format("%s", language_terms->title);
    for (int i = 1; i < LANGUAGES; i++)
        list = say(work, i + 1 < LANGUAGES ? "%s, %s" : "%s or %s", list.text,
                   language_terms[i].title);
    return list;
}

const Limits default_limits = {.cpu_ms = 1000, .memory_kb = 256 << 10};

Limits limits_scaled(const LanguageTerms *terms, Limits given) {
    return (Limits){given.cpu_ms * terms->time_factor + 1000 * terms->extra_seconds,
                    given.memory_kb * terms->memory_factor};
}
