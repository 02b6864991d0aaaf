/* The program's working folder, from a bundle and back to one. Each of these works in the current
 * folder. Those that can fail leave the cause in errno. */
#ifndef GRIDPUZZLE_SUPERVISOR_FOLDER_H
#define GRIDPUZZLE_SUPERVISOR_FOLDER_H

#include "sandbox/supervisor/protocol.h"

bool folder_unpack(void);
bool folder_pack(void);
void folder_note_input_read(Run *run);

#endif
