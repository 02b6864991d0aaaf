#include "runner/language.h"
#include "system/disk.h"

/* Any character past ASCII counts, for names in Korean. */
static bool is_in_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (uint8_t)c > 127;
}

static void skip_past(Span *source, const char *end) {
    while (source->size && !span_take(source, end)) span_skip(source, 1);
}

static void skip_blanks_and_comments(const Language *language, Span *source) {
    while (source->size) {
        if (is_space(*source->at))
            span_skip(source, 1);
        else if (span_take(source, language->has_hash_comments ? "#" : "//"))
            skip_past(source, "\n");
        else if (!language->has_hash_comments && span_take(source, "/*"))
            skip_past(source, "*/");
        else
            return;
    }
}

/* A quote that is no string's, as in a regular expression, spoils only its own line. */
static Span take_string(Span *source, const char *quote) {
    const bool spans_lines = strlen(quote) > 1 || *quote == '`';
    const char *start = source->at;
    while (source->size && (spans_lines || *source->at != '\n')) {
        const char *end = source->at;
        if (span_take(source, quote)) return span_between(start, end);
        span_skip(source, *source->at == '\\' && source->size > 1 ? 2 : 1);
    }
    return span_between(start, source->at);
}

Token token_take(const Language *language, Span *source) {
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'", "`"};
    skip_blanks_and_comments(language, source);
    if (!source->size) return (Token){NO_TOKEN, *source};

    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (span_take(source, quotes[i])) return (Token){STRING, take_string(source, quotes[i])};

    const char *start = source->at;
    const bool is_word = is_in_word(*start);
    do span_skip(source, 1);
    while (is_word && source->size && is_in_word(*source->at));
    return (Token){is_word ? WORD : MARK, span_between(start, source->at)};
}

bool token_is(Token token, const char *text) {
    return token.kind != STRING && span_take(&token.text, text) && !token.text.size;
}

bool token_is_one_of(Token token, const char *const *words) {
    while (*words && !token_is(token, *words)) words++;
    return *words;
}

bool text_names(Span text, Span name) {
    for (size_t at = 0; name.size && at + name.size <= text.size; at++) {
        const size_t end = at + name.size;
        if (text.at[at] == *name.at && (!at || !is_in_word(text.at[at - 1])) &&
            (end == text.size || !is_in_word(text.at[end])) &&
            !memcmp(text.at + at, name.at, name.size))
            return true;
    }
    return false;
}

Span stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? span_between(name, dot) : span_of(name);
}

/* "record" is also a fine name for a variable, and Foo.class declares nothing. */
bool declares_java_class(Token before, Token token, Token next) {
    return IS_ONE_OF(token, "class", "enum", "interface", "record") && next.kind == WORD &&
           !token_is(before, ".") && !token_is(next, "instanceof");
}

bool has_usual_name(const char *path) {
    const Span stem = stem_of(path_name(path));
    return span_is(stem, "main") || span_is(stem, "solution") || span_is(stem, "index");
}
