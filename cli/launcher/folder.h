/* The folder on disk that a plain process works in. */
#ifndef GRIDPUZZLE_LAUNCHER_FOLDER_H
#define GRIDPUZZLE_LAUNCHER_FOLDER_H

#include "launcher/launcher.h"

/* Makes it, with the Order's files but for the one named `left_out`. */
bool folder_fill(Work *work, const char *folder, const Order *order, const char *left_out);

/* Tells the Run of any copy of the input that it has read. */
void folder_note_input_read(Work *work, const char *folder, const Files *files, Run *run);

bool folder_gather(Work *work, const char *folder, Files *products);

#endif
