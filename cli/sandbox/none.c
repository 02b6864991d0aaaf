/* In the place of this folder's other files, where they cannot be built. */
#include "sandbox/sandbox.h"
#include "system/system.h"

Launcher *sandbox_open(Work *work) {
    work_fail(
        work,
        this_system == LINUX
            ? "there is no sandbox, since gridpuzzle was built without libseccomp or glibc 2.34"
            : "there is no sandbox, since only Linux has one");
    return NULL;
}
