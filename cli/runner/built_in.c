#include "runner/built_in.h"

const BuiltIn built_in_files[] = {
#include "built_in_files.inc"
    {NULL},
};

Span built_in_content(const char *path) {
    const BuiltIn *file = built_in_files;
    while (strcmp(file->path, path) != 0) file++;
    return file->content;
}
