/* What IDEs, build tools and systems leave beside people's own files. */
#ifndef GRIDPUZZLE_SOURCES_CLUTTER_H
#define GRIDPUZZLE_SOURCES_CLUTTER_H

#include "sources/tree.h"

/* Whether the name alone tells that it is none of its owner's work. */
bool is_foreign(const char *name);

/* Notes whether the folder is a project, and takes from its children all that is foreign or made by
 * its build. */
void drop_clutter(Node *folder);

/* Whether a file in no language is so usual where it lies that it is not worth a word. */
bool is_unremarkable(const Node *file);

/* Whether a file that is no part of any program could be a solution all the same. */
bool might_be_work(Node *file);

/* Whether it or a folder above it is a project. */
bool is_in_project(const Node *node);

#endif
