#include <inttypes.h>

#include "core/base/text.h"
#include "runner/program.h"
#include "system/disk.h"
#include "system/system.h"

const Limits compiler_limits = {.cpu_ms = 15000, .memory_kb = 1536 << 10};

void toolchain_begin(Toolchain *toolchain, Launcher *launcher, const Language *language) {
    *toolchain = (Toolchain){language, launcher, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void fill_in(Span word, const Toolchain *toolchain, const Blanks *blanks, Buffer *out) {
    const Limits limits = blanks->limits;

    /* A runtime must see the end of its stack before the kernel does, and Java's can be no larger
     * than this. */
    enum { LARGEST_STACK_KB = 1000 << 10 };
    const int64_t stack_kb = smaller(LARGEST_STACK_KB, limits.memory_kb * 7 / 8);

    /* A Mac's linker takes no more. */
    enum { LARGEST_LINKED_STACK = 512 << 20 };
    const int64_t link_stack = smaller(LARGEST_LINKED_STACK, limits.memory_kb * 1024);

    while (word.size) {
        if (span_take(&word, "{tool}")) {
            buffer_add_text(out, toolchain->tool);
        } else if (span_take(&word, "{folder}")) {
            buffer_add_text(out, path_folder(out->work, toolchain->real_tool));
        } else if (span_take(&word, "{exe}")) {
            buffer_add_text(out, program_suffix);
        } else if (span_take(&word, "{source}")) {
            buffer_add_text(out, blanks->source);
        } else if (span_take(&word, "{main}")) {
            buffer_add_text(out, blanks->main);
        } else if (span_take(&word, "{standard}")) {
            buffer_add_text(out, blanks->standard);
        } else if (span_take(&word, "{cache}")) {
            buffer_add_text(out, toolchain->launcher->cache);
        } else if (span_take(&word, "{heap}")) {
            buffer_printf(out, "%" PRId64, heap_mib_for(limits));
        } else if (span_take(&word, "{stack}")) {
            buffer_printf(out, "%" PRId64, stack_kb);
        } else if (span_take(&word, "{link_stack}")) {
            buffer_printf(out, "0x%" PRIx64, link_stack);
        } else {
            buffer_add_char(out, *word.at);
            span_skip(&word, 1);
        }
    }
}

/* Takes any condition from the start of a word, and tells whether the word is wanted here. */
static bool take_condition(Span *word, const Toolchain *toolchain) {
    if (span_take(word, "{gcc}")) return !toolchain->is_clang;
    if (span_take(word, "{clang}")) return toolchain->is_clang;
    if (span_take(word, "{windows}")) return this_system == WINDOWS;
    if (span_take(word, "{macos}")) return this_system == MACOS;
    if (span_take(word, "{posix}")) return this_system != WINDOWS;
    return true;
}

char **toolchain_command(Work *work, const Toolchain *toolchain, const char *pattern,
                         const Blanks *blanks) {
    /* There are fewer words than characters. */
    char **words =
        work_alloc_zeroed(work, (strlen(pattern) + 1 + blanks->others.count) * sizeof *words);
    Buffer word = buffer_new(work);
    Span rest = span_of(pattern);
    for (int count = 0; rest.size && work_ok(work);) {
        Span piece = text_take_piece(work, &rest, " ");
        if (!take_condition(&piece, toolchain)) continue;

        if (span_is(piece, "{others}")) {
            for (int i = 0; i < blanks->others.count; i++)
                words[count++] = (char *)blanks->others.each[i];
            continue;
        }

        word.size = 0;
        fill_in(piece, toolchain, blanks, &word);
        buffer_add_char(&word, '\0');
        words[count++] = (char *)text_copy(work, buffer_span(&word)).at;
    }

    buffer_free(&word);
    return work_ok(work) ? words : NULL;
}
