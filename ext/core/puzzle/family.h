/* The wide kinds of mistake. One can be told where no single mistake fits. */
#ifndef GRIDPUZZLE_PUZZLE_FAMILY_H
#define GRIDPUZZLE_PUZZLE_FAMILY_H

typedef enum { NO_FAMILY, OF_STATE, OF_ORDER, OF_RULES, OF_SHAPE, FAMILIES } Family;

/* NULL for NO_FAMILY. */
static inline const char *family_name(Family family) {
    static const char *const names[FAMILIES] = {0, "state", "order", "rules", "shape"};
    return names[family];
}

#endif
