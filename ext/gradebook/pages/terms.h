/* What both of a student's pages say of the student, and of an assignment's terms. */
#ifndef GRIDPUZZLE_PAGES_TERMS_H
#define GRIDPUZZLE_PAGES_TERMS_H

/* A template for SQL_PAGES_STUDENT. */
#define STUDENT_LINE "<p class='aside'>[<bdi>{name}</bdi>, ]<bdi>{student}</bdi></p>\n"

/* And one for SQL_PAGES_ASSIGNMENTS. */
#define TERMS_LIST                                                                                 \
    "<ul>\n"                                                                                       \
    "[<li>Due: {due}{extension}. A time with no zone is in {zone}.</li>\n]"                        \
    "[<li>Work up to {grace_minutes} min after that is still on time.</li>\n]"                     \
    "[<li>Late work loses {penalty_percent}% of its points for each day begun.</li>\n]"            \
    "[<li>{no_late_work}</li>\n]"                                                                  \
    "<li>{policy}</li>\n"                                                                          \
    "</ul>\n"

#endif
