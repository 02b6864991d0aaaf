/* What real programs do that a judge would refuse, and how to run them all the same. */
#ifndef GRIDPUZZLE_RUNNER_HABITS_H
#define GRIDPUZZLE_RUNNER_HABITS_H

#include "launcher/launcher.h"
#include "runner/language.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* Makes UTF-8 of a source file. Fails if it is empty, too long or no text. */
bool source_decode(Work *work, const Language *language, Span *source);

/* Adds a copy of the input under each name that the program may open. If those must stay in its
 * folder, a name that leads out of it is respelt, in a copy of the source. */
bool find_input_files(const Language *language, bool stay_in_folder, Span *source, Files *files);

/* Names the file after its public class, and starts the class that has `main`. */
void name_java_classes(const Language *language, Span source, Names *names);

/* Node runs `import` only in a file that ends in .mjs. */
void name_javascript_module(const Language *language, Span source, Names *names);

#endif
