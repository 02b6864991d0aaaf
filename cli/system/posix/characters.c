#include <locale.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

#include "core/base/unicode.h"
#include "system/posix/flavour.h"
#include "system/system.h"

/* Returns the locale to go back to. */
static locale_t enter_utf8(void) {
    static locale_t utf8;
    if (!utf8) utf8 = newlocale(LC_CTYPE_MASK, utf8_locale, NULL);
    return uselocale(utf8);
}

int text_width(Span text) {
    const locale_t before = enter_utf8();
    int width = 0;
    while (text.size) width += abs(wcwidth(utf8_take(&text)));
    uselocale(before);
    return width;
}

bool is_capital(int32_t c) {
    const locale_t before = enter_utf8();
    const bool is_upper = iswupper((wint_t)c);
    uselocale(before);
    return is_upper;
}

/* As gettext does, it heeds LANGUAGE unless the locale is C. */
const char *user_language(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL, *wish = getenv("LANGUAGE");
    for (int i = 0; i < COUNT_OF(variables) && !(locale && *locale); i++)
        locale = getenv(variables[i]);
    if (!locale || !strcmp(locale, "C") || !strcmp(locale, "POSIX")) return "";
    return wish && *wish ? wish : locale;
}
