#include "gradebook/import/csv/fields.h"

static const Layout layouts[] = {
    {"Canvas", "Student|LastName|FirstName|ID|SIS User ID|SIS Login ID|Section",
     "ID|SIS Login ID|Section", "Student|LastName", .title_end = " (", .has_points_row = true,
     .excused = "EX"},
    {"Moodle", .type_end = ": ", .title_end = " (Real)"},
    {"Blackboard", "Last Name|First Name|Username|Student ID", .one_of = "Username",
     .title_end = " [Total Pts", .worth_start = "[Total Pts: "},
    {"Brightspace", "OrgDefinedId|Username", .one_of = "OrgDefinedId|Username",
     .title_end = " Points Grade", .worth_start = "MaxPoints:", .title_suffix = " Points Grade",
     .last_heading = "End-of-Line Indicator", .last_cell = "#"},
    {NULL},
};

/* By the echoed time, Moodle passes over a grade that someone has changed since the download. */
static const Layout worksheet = {"Moodle", .grade_heading = "Grade",
                                 .worth_heading = "Maximum grade",
                                 .echoed_heading = "Last modified (grade)"};

const Layout *layout_for(const Export *export) {
    if (export->is_worksheet) return &worksheet;
    const Layout *layout = layouts;
    while (layout->system && !(export->system && strcmp(layout->system, export->system) == 0))
        layout++;
    return layout;
}
