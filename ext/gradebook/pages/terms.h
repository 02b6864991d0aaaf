/* What both of a student's pages say of the student, and of an assignment's terms. */
#ifndef GRIDPUZZLE_PAGES_TERMS_H
#define GRIDPUZZLE_PAGES_TERMS_H

/* A template for SQL_PAGES_STUDENT. */
#define STUDENT_LINE                                                                               \
    "<p class='aside'>[<bdi>{name}</bdi>, ]<bdi>{student}</bdi><br>"                               \
    "All times are in the time zone {zone}.</p>\n"

/* And one for SQL_PAGES_TERMS. */
#define TERMS_LIST                                                                                 \
    "<ul>\n"                                                                                       \
    "[<li>The deadline is the end of {due_day}.</li>\n]"                                           \
    "[<li>The deadline is {due_time}.</li>\n]"                                                     \
    "[{?is_extended}<li>That includes your extension.</li>\n]"                                     \
    "[<li>Work up to {grace_minutes} min after that is still on time.</li>\n]"                     \
    "[<li>Late work loses {penalty_percent}% of its points for each day or part of a day.</li>\n]" \
    "[{?takes_no_late_work}<li>Late work earns nothing.</li>\n]"                                   \
    "[{?takes_best}<li>Your best attempt at each task counts.</li>\n]"                             \
    "[{?takes_last}<li>Your last attempt at each task counts, unless it is too late to earn "      \
    "anything.</li>\n]"                                                                            \
    "</ul>\n"

#endif
