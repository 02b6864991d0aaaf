#include "core/base/unicode.h"
#include "system/system.h"
#include "system/windows/win32.h"

/* Windows has no wcwidth. These are the main blocks of East Asian letters and of emoji, and the
 * marks that join a letter, among them the parts of Hangul as a Mac writes it. */
static const struct {
    int32_t first, last;
    int width;
} widths[] = {
    {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2},   {0x1160, 0x11FF, 0},   {0x2E80, 0xA4CF, 2},
    {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},   {0xFE30, 0xFE6F, 2},   {0xFF01, 0xFF60, 2},
    {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

static int width_of(int32_t c) {
    for (int i = 0; i < COUNT_OF(widths); i++)
        if (c >= widths[i].first && c <= widths[i].last) return widths[i].width;
    return 1;
}

int text_width(Span text) {
    int width = 0;
    while (text.size) width += width_of(utf8_take(&text));
    return width;
}

bool is_capital(int32_t c) { return c <= 0xFFFF && IsCharUpperW((WCHAR)c); }

const char *user_language(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? "ko" : "";
}
