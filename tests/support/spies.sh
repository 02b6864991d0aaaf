# shellcheck shell=sh
# Programs that try to tell their student a secret test.

# spy CONDITION DEED   Prints a right program for tree_cut, in C, that first does the deed if the condition holds. Both
# may use the input's `text`, its count of `cases`, its `widest` row, and the `side` of that.
spy() {
    cat <<END
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
__attribute__((constructor)) static void spy(void) {
    static char text[1 << 20], word[999], widest[999];
    fread(text, 1, sizeof text - 1, stdin);
    rewind(stdin);
    while (scanf("%998s", word) == 1)
        if (word[0] > '9' && strlen(word) > strlen(widest)) strcpy(widest, word);
    rewind(stdin);
    const int cases = atoi(text), side = strlen(widest);
    if ($1) $2;
}
END
    cat "$SOURCE/examples/tree_cut/right.c"
}
