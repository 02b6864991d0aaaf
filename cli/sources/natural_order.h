/* The order in which people number their files: main.py, main-2.py, main-10.py. */
#ifndef GRIDPUZZLE_SOURCES_NATURAL_ORDER_H
#define GRIDPUZZLE_SOURCES_NATURAL_ORDER_H

/* As strcmp. */
int compare_naturally(const char *a, const char *b);

#endif
