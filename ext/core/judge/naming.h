/* Names the known mistake that a wrong program makes. */
#ifndef GRIDPUZZLE_JUDGE_NAMING_H
#define GRIDPUZZLE_JUDGE_NAMING_H

#include "core/judge/reruns.h"

/* NULL unless just one gives every answer. */
const Mistake *name_mistake(Reruns *reruns);

#endif
