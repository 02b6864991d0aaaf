/* In the place of zip.c, where there is no minizip to build it with. */
#include "sources/zip.h"

bool zip_unpack(Node *file) {
    return work_fail(node_work(file), "gridpuzzle was built without minizip, so unpack it first");
}
