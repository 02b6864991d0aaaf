/* A name is a fixed offset, and never a region. Google Forms writes EST for -05:00 in July too. */
#include "gradebook/import/time/times.h"

/* A name with several meanings has a row for each. */
static const struct {
    const char *name;
    int hhmm;
} meanings[] = {
    {"HST", -1000}, {"AKST", -900}, {"AKDT", -800}, {"PST", -800},  {"PDT", -700}, {"MST", -700},
    {"MDT", -600},  {"CST", -600},  {"CDT", -500},  {"EST", -500},  {"EDT", -400}, {"AST", -400},
    {"NST", -330},  {"ADT", -300},  {"BRT", -300},  {"ART", -300},  {"NDT", -230}, {"WET", 0},
    {"WEZ", 0},     {"WEST", 100},  {"BST", 100},   {"IST", 100},   {"CET", 100},  {"MEZ", 100},
    {"WAT", 100},   {"CEST", 200},  {"MESZ", 200},  {"EET", 200},   {"OEZ", 200},  {"IST", 200},
    {"CAT", 200},   {"SAST", 200},  {"EEST", 300},  {"OESZ", 300},  {"AST", 300},  {"EAT", 300},
    {"IDT", 300},   {"MSK", 300},   {"PKT", 500},   {"IST", 530},   {"NPT", 545},  {"BST", 600},
    {"ICT", 700},   {"WIB", 700},   {"CST", 800},   {"HKT", 800},   {"SGT", 800},  {"MYT", 800},
    {"PHT", 800},   {"AWST", 800},  {"JST", 900},   {"KST", 900},   {"ACST", 930}, {"AEST", 1000},
    {"ACDT", 1030}, {"AEDT", 1100}, {"NZST", 1200}, {"NZDT", 1300},
};

static bool course_has(const CourseOffsets *course, int minutes) {
    for (int i = 0; i < course->count; i++)
        if (course->minutes[i] == minutes) return true;
    return false;
}

bool zone_name_offset(Span name, const CourseOffsets *course, int *minutes) {
    int found = 0, fitting = 0;
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (!span_is(name, meanings[i].name)) continue;
        const int offset = meanings[i].hhmm / 100 * 60 + meanings[i].hhmm % 100;
        const bool fits = course_has(course, offset);
        if (fits || !found) *minutes = offset;
        found++;
        fitting += fits;
    }
    return found == 1 || fitting == 1;
}
