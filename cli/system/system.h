/* The machine and its user: the terminal, its text, and what is installed. */
#ifndef GRIDPUZZLE_SYSTEM_SYSTEM_H
#define GRIDPUZZLE_SYSTEM_SYSTEM_H

#include "core/base/buffer.h"
#include "core/base/common.h"
#include "core/base/span.h"
#include "core/base/work.h"

/* Machine --------------------------------------------------------------------------------------
 * Which system this is, and what it has. */

typedef enum { LINUX, MACOS, WINDOWS, OTHER_POSIX } OperatingSystem;

/* For what differs in the tools that are run, such as their flags. Calls differ by file instead. */
extern const OperatingSystem this_system;

/* The cores that this process may use. */
int count_cores(void);

/* Characters -----------------------------------------------------------------------------------
 * What the system knows of characters, whatever the user's locale. */

/* The columns that text takes on a terminal, where Hangul takes two. It must be safe to print. */
int text_width(Span text);

bool is_capital(int32_t c);

/* The locale in which the user reads messages, such as ko_KR.UTF-8. It may be empty. */
const char *user_language(void);

/* normal_form.c --------------------------------------------------------------------------------
 * One spelling for each text. A Mac writes an accent or a Korean syllable as separate letters
 * (NFD), where a roster has one (NFC). What is returned is scratch memory. */

/* In NFC. Text that is in ASCII, or is no UTF-8, is itself returned. */
const char *composed(Work *work, const char *text);

/* Appends the text in lower case and in NFKD, with a blank for all but its letters and digits. */
bool add_letters(Buffer *out, Span text);

/* console.c ------------------------------------------------------------------------------------
 * The standard streams, and the terminal that may be behind them. */

/* Comes first of all. From then on the streams take UTF-8, and change no byte. False on failure. */
bool console_open(void);

/* Leaves the terminal as it was found. */
void console_close(void);

bool is_terminal(int stream);

/* Whether it is a terminal that obeys the escapes for colour and erasing. */
bool takes_escapes(int stream);

/* Prints on stderr, after the command's name, and after all that stdout has been given. */
void tell_user(const char *format, ...) PRINTF_LIKE(1);

/* Interrupt ------------------------------------------------------------------------------------
 * Ctrl-C, and other requests to stop. The command first ends its runs, and then obeys. */

/* From now on, such a request is only noted. Call it before any process is started. */
bool interrupt_defer(Work *work);

bool interrupt_has_come(void);

/* Waits until a read of the file would not outlast an interrupt. False if one has come. */
bool interrupt_allows_read(int file);

/* Ends as an interrupted program does, if a request has come. */
void interrupt_obey(void);

/* installing.c ---------------------------------------------------------------------------------
 * How to install what is missing, on this system. */

/* The names that three families of Linux give to one thing, and what gets it elsewhere. */
typedef struct {
    const char *apt, *dnf, *pacman;
    const char *on_macos, *on_windows;
} Packages;

/* Such as "sudo apt install g++". */
Message install_command(Work *work, Packages packages);

#endif
