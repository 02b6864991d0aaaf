/* The commands of `gridpuzzle`. */
#ifndef GRIDPUZZLE_COMMANDS_COMMANDS_H
#define GRIDPUZZLE_COMMANDS_COMMANDS_H

#include "commands/options.h"
#include "core/base/buffer.h"
#include "core/base/work.h"
#include "gradebook/script.h"

enum { EXIT_TROUBLE = 2 };

/* Returns the exit status. If it leaves a failure in the Call's Work, that is printed, and the
 * status is EXIT_TROUBLE. It gets as many operands as main.c says that it takes, and main.c closes
 * any database that it opens. */
typedef int Command(Call *call, const Options *options);

Command judge_command, import_command, set_command, remove_command, submit_command, grade_command,
    status_command, report_command, fill_command, package_command, doctor_command;

/* terminal.c -----------------------------------------------------------------------------------
 * What the commands need to know of the terminal, and the progress that they show on it. */

/* Whether stdout should get it. */
bool wants_colour(void);

void print_text(Span text);

/* Asks whether programs may run with no sandbox. False if there is no terminal to ask on. */
bool ask_to_go_unsandboxed(const Work *work, const char *cause);

/* A line on stderr, if that is a terminal. Erase it before printing anything else. */
void progress_show(Message line);
void progress_show_judging(const Work *work, int programs_done, int programs, int tests_run);
void progress_erase(void);

/* folder.c -------------------------------------------------------------------------------------
 * Writing files into a folder of the user's. */

/* Appends a name that is safe in any folder and any shell. Different ids get different names. If
 * `has_lookalike`, they do even where case is ignored. */
bool add_file_name(Buffer *path, Span id, bool has_lookalike);

/* The same name, alone. */
Message file_name_for(Work *work, Span id, bool has_lookalike);

/* As file_replace, but a failure is recorded. */
bool file_write(Work *work, const char *path, Span content);

/* Fails if writing to the path would overwrite the database, or a file that SQLite keeps for it. */
bool check_spares_database(Work *work, const char *path, const char *database);

/* As file_write for folder/name, where the folder is as the user typed it. */
bool folder_write(Work *work, const char *folder, Span name, Span content);

/* table.c --------------------------------------------------------------------------------------
 * A query's rows as aligned columns, on stdout. */

/* With a line of the columns' names above, and a blank one below. If there is no row, it prints
 * nothing and returns false. */
bool print_table(Call *call, const char *sql, const Parameter *parameters);

/* standing.c -----------------------------------------------------------------------------------
 * How a gradebook stands, as several commands print it. */

/* The assignment that --assignment names. Its `at` is NULL if there is no such option. */
bool assignment_asked_for(Call *call, const Options *options, Span *assignment);

/* The rows of the query `grades`, the published grades that have moved, and `attention`. */
void print_standing(Call *call, const char *grades, Span assignment);

/* A line on stderr, if anything needs attention. */
void tell_of_attention(Call *call, const char *path);

#endif
