#include "core/judge/transcript.h"

static void replace(Buffer *buffer, Span text) {
    buffer->size = 0;
    if (text.size) buffer_add(buffer, text.at, text.size);
}

void transcript_keep(Transcript *transcript, const Trial *trial) {
    replace(&transcript->input, trial->input);
    replace(&transcript->output, trial->run.output);
    replace(&transcript->errors, trial->run.first_errors);
}
