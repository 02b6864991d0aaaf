/* The limits of a run, and how much more the slower languages get. */
#ifndef GRIDPUZZLE_JUDGE_LIMITS_H
#define GRIDPUZZLE_JUDGE_LIMITS_H

#include "core/base/work.h"

typedef struct {
    int64_t cpu_ms;
    int64_t memory_kb;
} Limits;

/* What learners are told of a language. Its limits are those given, times a factor, and its time
 * gets some seconds more. */
typedef struct {
    const char *title;
    int time_factor, extra_seconds, memory_factor;
} LanguageTerms;

enum { IN_C, IN_CPP, IN_JAVA, IN_PYTHON, IN_JAVASCRIPT, LANGUAGES };
extern const LanguageTerms language_terms[LANGUAGES];

/* All their titles, as "C, C++ or Java". */
Message languages_in_words(const Work *work);

extern const Limits default_limits;

Limits limits_scaled(const LanguageTerms *terms, Limits given);

#endif
