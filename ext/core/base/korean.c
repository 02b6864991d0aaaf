#include "core/base/message.h"

const Catalog korean[] = {
#include "korean.inc"
    {NULL, NULL},
};
