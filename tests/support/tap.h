/* TAP output for the tests that are written in C. */
#ifndef GRIDPUZZLE_TESTS_TAP_H
#define GRIDPUZZLE_TESTS_TAP_H

#include "core/base/common.h"

/* Notes a fault in the current test, and shows the first few. Returns `holds`. */
#define EXPECT(holds, ...) ((holds) ? tap_held() : tap_fault(__VA_ARGS__))
bool tap_held(void);
bool tap_fault(const char *format, ...) PRINTF_LIKE(1);

/* Ends the current test. It passes if it expected something, and found no fault. */
void tap_report(const char *format, ...) PRINTF_LIKE(1);

/* Prints the plan, and returns the exit status. */
int tap_finish(void);

/* Whether a slow test takes its large sample, as ./run check thorough asks. */
bool is_thorough(void);

#endif
