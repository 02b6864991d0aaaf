#include "support/tap.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FAULTS_SHOWN = 3 };

static int tests, failed_tests;
static long held, faults;

bool tap_held(void) {
    held++;
    return true;
}

bool tap_fault(const char *format, ...) {
    if (faults++ >= FAULTS_SHOWN) return false;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return false;
}

void tap_report(const char *format, ...) {
    const bool passed = held && !faults;
    failed_tests += !passed;
    printf("%sok %d - ", passed ? "" : "not ", ++tests);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf(" (%ld checks)\n", held + faults);
    fflush(stdout);
    held = faults = 0;
}

int tap_finish(void) {
    printf("1..%d\n", tests);
    return failed_tests > 0;
}

bool is_thorough(void) { return getenv("THOROUGH") != NULL; }
