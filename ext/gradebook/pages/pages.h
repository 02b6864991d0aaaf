/* Writes pages, one after another, from the rows of queries. After a failure, every function here
 * does nothing. */
#ifndef GRIDPUZZLE_PAGES_PAGES_H
#define GRIDPUZZLE_PAGES_PAGES_H

#include "core/draw/scene.h"
#include "gradebook/script.h"

/* Appends the name of a student's file, without its extension. `has_lookalike` says that another id
 * differs from this one only in case. */
typedef bool FileNamer(Buffer *path, Span id, bool has_lookalike);

/* Where an assignment stands in the page's HTML. */
typedef struct {
    Span assignment;
    size_t start, end;
} Section;

typedef struct {
    const char *english;
    Buffer text;
} Translated;

typedef struct {
    Call *call;
    Buffer html;

    /* Every query may use these, as :student and so on. */
    Span student, assignment, task;
    bool is_whole_course; /* and not just that assignment */
    bool reveals;         /* the answers, where they are not held back */
    int64_t attempt;

    FileNamer *name_file; /* for links; if it is NULL, a file's name is the id */

    /* Of the last feedback. */
    size_t head_size;
    ARRAY_OF(Section) sections;

    bool is_course_korean; /* while a student's page is written, the Work speaks its language */

    /* Translating takes longer than filling, so each is kept, by the address of its text. */
    ARRAY_OF(Translated) templates;
} Page;

Page page_new(Call *call);

/* Resets every query of the Call. False if anything has failed. */
bool page_end(Page *page);

/* Bound to the page's parameters. It serves until the same SQL is asked for again. */
sqlite3_stmt *page_query(Page *page, const char *sql);

/* Calls `write` for each row, and returns their number. */
int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *));

/* rows.c ---------------------------------------------------------------------------------------
 * The columns of a query's row, by name. An unknown name is a failure, and reads as NULL. */

int row_column(Page *page, sqlite3_stmt *row, Span name);

/* The text is in scratch memory, and its `at` is NULL for NULL. */
Span row_text(Page *page, sqlite3_stmt *row, const char *name);
int64_t row_integer(Page *page, sqlite3_stmt *row, const char *name);

/* Any value as a page shows it: a file is decoded, and a huge text is cut. It lasts until the next
 * step. */
Span row_shown(Page *page, sqlite3_stmt *row, int column);

/* The puzzle of the column `kind`. NULL if there is no such kind. */
const Puzzle *row_puzzle(Page *page, sqlite3_stmt *row);

/* template.c -----------------------------------------------------------------------------------
 * A template is markup in English, with blanks for the columns of a query's row.
 *
 *     "<h3>{task}</h3>[<p>{comment}</p>][{?is_late}<p>It is late.</p>]"
 *
 *     {task}      The column as text, so no template can let markup through.
 *     {*title}    The title of the verdict or the group of tests that the column names.
 *     {?is_late}  Nothing. It counts as NULL unless the column is true.
 *     {&student}  The path of that student's feedback. It needs the column has_lookalike too.
 *     [...]       Left out if any of its columns is NULL. Such parts do not nest.
 *
 * Each run of words between tags or brackets is one entry of the catalog, with its blanks. It is
 * translated before it is filled in, so a user's text never is. */

/* The template is a literal. */
void page_fill(Page *page, sqlite3_stmt *row, const char *template);

/* For one that has no blanks. */
static inline void page_add(Page *page, const char *template) { page_fill(page, NULL, template); }

/* Fills it from each row, and returns their number. */
int page_fill_each(Page *page, const char *sql, const char *template);

/* Appends an element of plain text. `tag` may have attributes. */
void page_add_text(Page *page, const char *tag, Span text);

/* The same for a format and its arguments, in the page's language. */
void page_say(Page *page, const char *tag, const char *format, ...) PRINTF_LIKE(3);

/* The same for a message of the core's, which gets a capital and a full stop. */
void page_add_sentence(Page *page, const char *tag, Span message);

typedef enum { FOR_STUDENT, FOR_STAFF } Reader;

/* Empties the page, and starts another. `title` is a template for the query's first row, and so is
 * `top`, which the body starts with. */
void page_begin(Page *page, Reader reader, const char *sql, const char *title, const char *top);

/* exhibits.c -----------------------------------------------------------------------------------
 * Puzzles on a page: their pictures, their text and their answers. */

/* Of a large grid it shows the part round the mark, and folds the whole away. */
void exhibit_scene(Page *page, const Scene *scene);

/* These take a problem that lives in `work`. */

/* With a solution drawn in. A blank one gives the bare puzzle, and NULL a best one. */
void exhibit_picture(Page *page, Work *work, const Problem *problem, const Span *solution);

/* The puzzle to be solved: its picture and its rows, with nothing folded away. */
void exhibit_puzzle(Page *page, Work *work, const Problem *problem);

/* The answer and a best solution, with its picture. */
void exhibit_answer(Page *page, Work *work, const Problem *problem);

/* Its `call` has the row's columns as arguments, and owns the problem. */
typedef void Exhibitor(Page *page, Call *call, const Problem *problem);

/* Shows the puzzle in a row that starts with (kind, grid, k, solution), or says that it
 * is broken. */
void exhibit_row(Page *page, sqlite3_stmt *row, Exhibitor *show);

enum { SOLUTION_COLUMN = 3 };

/* Follows a summary. What it folds stands after its <details>, so that print can show it. */
#define FOLDED "</details>\n<div class='folded'>\n"

/* Text as it was written. Rows keep their shape, and one long line wraps. */
void exhibit_text(Page *page, Span text);

/* The same, but a long text is folded away under `summary`, which is a template. */
void exhibit_text_in_brief(Page *page, Span text, const char *summary);

/* A program, with its lines numbered as its compiler's messages have them. */
void exhibit_source(Page *page, Span source);

/* Terms ----------------------------------------------------------------------------------------
 * What both of a student's pages say of the student, and of an assignment's terms. */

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

/* lead.c ---------------------------------------------------------------------------------------
 * What a student's wrong numbers say of their cause. */

/* For the page's attempt. With thin evidence it gives only a next step. It never adds what would
 * tell the answer, unless that `is_revealed`. */
void add_lead(Page *page, bool is_revealed);

/* Pages ----------------------------------------------------------------------------------------
 * The three pages. Each is written for the student and the assignment that the Page has. */

typedef bool PageWriter(Page *page);
PageWriter write_handout, write_feedback, write_overview;

/* What is known of why the program of a row of SQL_PAGES_PROGRAMS fails. */
void add_program_story(Page *page, sqlite3_stmt *attempt);

/* Cuts the page on one assignment out of the feedback that has just been written. */
bool feedback_on_assignment(const Page *page, Span assignment, Buffer *html);

#endif
