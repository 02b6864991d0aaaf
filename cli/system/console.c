#include <stdarg.h>
#include <stdio.h>

#include "system/system.h"

void tell_user(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    fputs("gridpuzzle: ", stderr);
    vfprintf(stderr, format, arguments);
    fflush(stderr);
    va_end(arguments);
}
