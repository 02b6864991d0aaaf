#include "system/system.h"
#include "system/windows/win32.h"

const OperatingSystem this_system = WINDOWS;

int count_cores(void) {
    DWORD_PTR own, all;
    return GetProcessAffinityMask(GetCurrentProcess(), &own, &all) && own
               ? __builtin_popcountll(own)
               : 1;
}
