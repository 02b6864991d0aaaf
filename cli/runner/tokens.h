/* Source text as words, string literals and marks, without its comments. It is only as exact as
 * finding a class or a file name needs. The compiler has the last word. */
#ifndef GRIDPUZZLE_RUNNER_TOKENS_H
#define GRIDPUZZLE_RUNNER_TOKENS_H

#include "runner/language.h"

typedef struct {
    enum { NO_TOKEN, WORD, STRING, MARK } kind;
    Span text; /* of a string, what stands between its quotes */
} Token;

/* NO_TOKEN at the end. */
Token token_take(const Language *language, Span *source);

/* The next one, which stays in the source. */
static inline Token token_peek(const Language *language, Span source) {
    return token_take(language, &source);
}

#define IS_ONE_OF(token, ...) token_is_one_of(token, (const char *const[]){__VA_ARGS__, NULL})
bool token_is_one_of(Token token, const char *const *words);

/* Whether it is this word or mark. */
bool token_is(Token token, const char *text);

/* Whether the name stands in the text as a whole word, wherever that is. */
bool text_names(Span text, Span name);

/* A file's name up to its last dot. */
Span stem_of(const char *name);

/* Whether it is main.py, Solution.java or the like. */
bool has_usual_name(const char *path);

/* Whether `token` declares a Java class, so that `next` is its name. */
bool declares_java_class(Token before, Token token, Token next);

#endif
