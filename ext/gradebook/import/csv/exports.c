#include "gradebook/import/csv/fields.h"

#define CANVAS .system = "Canvas", .id_space = "canvas", .test_users = "student, test|test student"
#define MOODLE .system = "Moodle", .blank = "-"
#define BLACKBOARD .system = "Blackboard", .test_users = "*_previewuser"
#define BRIGHTSPACE                                                                                \
    .system = "Brightspace", .id_prefix = "#", .test_users = "*demo student|*student, demo|zzdemo*"
#define GRADESCOPE .system = "Gradescope", .has_short_rows = true

#define GRADE_SHEET .files = OF_PEOPLE, .is_grade_sheet = true
#define WORKSHEET                                                                                  \
    MOODLE, GRADE_SHEET, .is_worksheet = true, .id_space = "moodle",                               \
                         .rules = {{"identifier|id", FIELD_SYSTEM_ID},                             \
                                   {"last modified (submission)", FIELD_LAST_MODIFIED}}
#define QUIZ .files = OF_PEOPLE, .names_its_answers = true

const Export exports[] = {
    /* The gradebook. */
    {CANVAS, GRADE_SHEET, .signs = "id|sis login id|section",
     .rules = {{"student", FIELD_NAME}, {"id", FIELD_SYSTEM_ID}}},
    /* A classic quiz's student analysis. Each question is followed by a column headed by its
       points. */
    {CANVAS, .files = OF_PEOPLE, .signs = "n correct|n incorrect",
     .rules = {{"id", FIELD_SYSTEM_ID},
               {"%|section|section id|section sis id|root account|attempt|n correct|n incorrect",
                HOLDS_NOTHING}}},
    /* The same for a new quiz. */
    {CANVAS, .files = OF_PEOPLE, .signs = "item id|item type|earned points", .has_html = true,
     .rules = {{"id", FIELD_SYSTEM_ID},
               {"section ids|section names|section sis ids|elapsed time|attempt|item id|"
                "item type|earned points|status|number of *|no response|points possible|"
                "overall score",
                HOLDS_NOTHING}}},
    /* The rosters of groups, and of analytics. */
    {CANVAS, .files = OF_PEOPLE, .signs = "canvas user id|login id",
     .rules = {{"user id", FIELD_STUDENT}, {"canvas user id", FIELD_SYSTEM_ID}}},
    {CANVAS, .files = OF_PEOPLE, .signs = "student id|student sis id",
     .rules = {{"student sis id", FIELD_STUDENT}, {"student id", FIELD_SYSTEM_ID}}},

    /* A quiz's responses, in old and in new words; its grades; its responses, with each heading
     * changed to a puzzle's id; and the course's grades. */
    {MOODLE, QUIZ, .signs = "started*|completed|response %", .has_open_attempts = true,
     .rules = {{"response %", HOLDS_ANSWERS}, {"question %", HOLDS_QUESTIONS}}},
    {MOODLE, GRADE_SHEET, .signs = "started*|completed|grade/%|q. %/%"},
    {MOODLE, QUIZ, .signs = "started*|completed|grade/%", .has_open_attempts = true},
    {MOODLE, GRADE_SHEET, .signs = "course total*"},
    {MOODLE, GRADE_SHEET, .signs = "last downloaded from this course"},
    /* An assignment's grading worksheet. Its Identifier is such as "Participant 77". */
    {WORKSHEET, .signs = "last modified (grade)"},
    {WORKSHEET, .signs = "identifier|grade can be changed"},

    /* A test's results, by user or by question and user; and the grade centre. */
    {BLACKBOARD, QUIZ, .signs = "question id %|answer %|possible points %", .has_html = true,
     .blank = "<Unanswered>",
     .rules = {{"answer %", HOLDS_ANSWERS}, {"question %", HOLDS_QUESTIONS}}},
    {BLACKBOARD, GRADE_SHEET, .signs = "username|*[total pts*"},
    {BLACKBOARD, GRADE_SHEET, .signs = "username|availability|student id"},

    /* A quiz's attempt details; the grades; and the class list. */
    {BRIGHTSPACE, QUIZ, .signs = "q #|q text|answer", .has_html = true, .has_open_attempts = true,
     .rules = {{"answer", HOLDS_ANSWERS},
               {"q title|q text", HOLDS_QUESTIONS},
               {"q type", FIELD_QUESTION_TYPE},
               {"answer match", FIELD_ANSWER_MATCH}}},
    {BRIGHTSPACE, GRADE_SHEET, .signs = "end of line indicator"},
    {BRIGHTSPACE, .files = OF_PEOPLE, .signs = "org defined id"},

    /* An online assignment's answers; and the grades of a course or of an assignment. */
    {GRADESCOPE, QUIZ, .signs = "question % response", .blank = "{}",
     .rules = {{"question % response", HOLDS_ANSWERS},
               {"question % submitted at", HOLDS_ANSWER_TIMES}}},
    {GRADESCOPE, GRADE_SHEET, .signs = "*lateness (h:m:s)"},

    {.system = "GitHub Classroom", GRADE_SHEET, .signs = "points awarded|points available"},
    {.system = "GitHub Classroom",
     .files = OF_PEOPLE,
     .signs = "identifier|github username",
     .has_short_rows = true},

/* Its ID is the number of the response. */
#define MICROSOFT_FORMS(start)                                                                     \
    {                                                                                              \
        .system = "Microsoft Forms", .files = OF_PEOPLE, .signs = "id|" start,                     \
        .blank = "anonymous", .rules = {                                                           \
            {"id|" start "|total points|quiz feedback|grade posted time|last modified time|"       \
             "points - *|feedback - *|점수 - *|피드백 - *|puntos: *|comentarios: *|"          \
             "total de puntos|total des points",                                                   \
             HOLDS_NOTHING}                                                                        \
        }                                                                                          \
    }
    MICROSOFT_FORMS("start time"),
    MICROSOFT_FORMS("시작 시간"),
    MICROSOFT_FORMS("hora de inicio"),
    MICROSOFT_FORMS("heure de début"),
    MICROSOFT_FORMS("startzeit"),

    {.system = "gridpuzzle", GRADE_SHEET, .signs = "student|name|assignment|points|possible"},

    {.system = "R", .files = OF_SUBMISSIONS, .has_row_names = true, .blank = "NA"},

    /* Plain files. Google Forms needs nothing but the fields' own headings. */
    {.files = OF_STUDENTS, .rules = {{"id", FIELD_STUDENT}}},
    {.files = OF_ASSIGNMENTS, .rules = {{"assignment|assignment id", FIELD_ID}}},
    {.files = OF_PUZZLES, .rules = {{"puzzle|puzzle id", FIELD_ID}}},
    {.files = OF_EXERCISES, .rules = {{"exercise|exercise id", FIELD_ID}}},
    {.files = OF_PATHS, .has_short_rows = true},
    {.files = ~0U},
};
