/* A program's result in sentences, in the Work's language. The terminal, the pages, the web page
 * and Gradescope only lay these out. */
#ifndef GRIDPUZZLE_JUDGE_STORY_H
#define GRIDPUZZLE_JUDGE_STORY_H

#include "core/draw/scene.h"
#include "core/judge/judge.h"

typedef enum {
    TELLS_INTRO,    /* a line that opens a part of the story */
    TELLS_SENTENCE, /* that goes on with it */
    TELLS_TEXT,     /* of the compiler's or the program's, whose lines must keep their shape */
    TELLS_INPUT,    /* an input file */
    TELLS_PICTURE,
} Telling;

/* It lasts only while it is laid out. Its text is safe to print. */
typedef struct {
    Telling kind;
    Span text;
    const Problem *problem; /* of a picture */
    const Scene *scene;
    const Scene *before; /* a picture to stand on its left; or NULL */
} Passage;

typedef struct Story Story;

struct Story {
    Work *work;
    const Puzzle *puzzle;
    const char *name; /* what it calls the program; safe to print */
    const Result *result;
    bool shows_output;
    bool guards_tests; /* from its reader, who can still earn points on them */
    bool has_hint;     /* its reader has been shown result_hint */

    void (*lay_out)(const Story *story, const Passage *passage);
    void *context;
};

bool story_tell(const Story *story);

Message reason_in_words(const Work *work, const Reason *reason);

/* One line on why a test has failed. It may quote what the program printed there. */
Message hint_for_test(const Work *work, const Exercise *exercise, int index, const Reason *reason);

/* That line, or else why the program has not run. Empty if it is correct. */
Message result_hint(const Work *work, const Exercise *exercise, const Result *result);

/* A line that names a test, and tells no secret. */
Message test_in_words(const Work *work, int number, const char *purpose);

/* For a reader: the title of a verdict on an answer or on a program, or of a group of tests. */
const char *title_of_name(const Work *work, Span name);

/* What an experiment of that family has shown, in a sentence. */
const char *family_summary(Family family);

#endif
