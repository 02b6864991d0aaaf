/* The manual lists every heading that a field has, and every system whose exports are known. */
#include <stdio.h>
#include <stdlib.h>

#include "core/base/text.h"
#include "gradebook/import/csv/fields.h"
#include "support/tap.h"

static char manual[1 << 16];

static void read_manual(void) {
    FILE *file = fopen(message_format("%s/docs/course-files.md", getenv("SOURCE")).text, "rb");
    if (!file) abort();
    manual[fread(manual, 1, sizeof manual - 1, file)] = '\0';
    fclose(file);
}

static void expect_listed(const char *field, const char *patterns) {
    const char *row =
        strstr(strstr(manual, "## Headings"), message_format("\n| `%s` |", field).text);
    for (const char *at = patterns; at && *at;) {
        const size_t size = strcspn(at, "|");
        const Message quoted = message_format("`%.*s`", (int)size, at);
        const char *found = row ? strstr(row, quoted.text) : NULL;
        EXPECT(found && found < strchr(row + 1, '\n'), "%s lacks %s", field, quoted.text);
        at += size + (at[size] == '|');
    }
}

int main(void) {
    read_manual();
    for (Content field = 0; field < FIELDS; field++) {
        expect_listed(fields[field].name, fields[field].headings);
        expect_listed(fields[field].name, fields[field].fallbacks);
    }
    for (const Translation *each = translations; each->english; each++)
        expect_listed(each->english, each->patterns);
    tap_report("headings");

    for (const Export *export = exports; export->system; export ++)
        EXPECT(strstr(manual, message_format("\n| %s |", export->system).text) ||
                   strcmp(export->system, "gridpuzzle") == 0,
               "%s is not listed", export->system);
    tap_report("systems");
    return tap_finish();
}
