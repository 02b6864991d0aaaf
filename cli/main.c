/* The command `gridpuzzle`. It runs students' programs, which no SQL function does. */
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "course/course.h"
#include "system/disk.h"
#include "system/system.h"

static int show_help(const Work *work) {
    printf(
        "usage: gridpuzzle judge KIND PATH...          judge programs, or folders or zips of them\n"
        "       gridpuzzle import DB WHAT FILE         take a CSV file into a gradebook, new or "
        "not\n"
        "       gridpuzzle set DB WHAT FIELD=VALUE...  add or update one row\n"
        "       gridpuzzle remove DB WHAT FIELD=VALUE  remove one row, by its key\n"
        "       gridpuzzle submit DB EXERCISE FOLDER   take a class's programs into a gradebook\n"
        "       gridpuzzle grade DB                    grade all that is new there, programs too\n"
        "       gridpuzzle status DB                   show its scores, and what needs attention\n"
        "       gridpuzzle report DB FOLDER            write its handouts, feedback and overview\n"
        "       gridpuzzle fill DB SHEET               put its scores in a course system's grade "
        "sheet\n"
        "       gridpuzzle package KIND PATH           write a package for Kattis, DOMjudge or "
        "Gradescope\n"
        "       gridpuzzle doctor                      list the languages that can be judged here\n"
        "\n"
        "Programs are in %s. On Linux they run in a\n"
        "sandbox. KIND is tree_cut or laser. WHAT is setting, student, assignment, exercise,\n"
        "puzzle, submission, extension, override, excuse or alias.\n"
        "\n"
        "judge\n"
        "  --json                 print the results as JSON\n"
        "  --show-output          show what a program printed on the input that is shown\n"
        "  --save FOLDER          write that input and its answer there\n"
        "  --db FILE --from SQL   in place of paths: a query for an id, a file name and a source\n"
        "  --into TABLE           keep the results there, and judge only what has changed\n"
        "judge and doctor\n"
        "  --language en|ko       the language of the report (the system's)\n"
        "  --pypy                 run Python programs with PyPy\n"
        "judge and package\n"
        "  --seed TEXT            the seed of the suite (1 for judge, and a new secret for "
        "package)\n"
        "  --time-limit SECONDS   CPU time for a run (1); more for the slower languages\n"
        "  --memory-limit MIB     memory for a run (256); more for those too\n"
        "  --tests PATH           your own inputs: a file, a folder, or - for stdin\n"
        "package\n"
        "  --format NAME          kattis, domjudge or gradescope (kattis)\n"
        "  --weights A,B,C        the points of the groups basics, traps and speed\n"
        "  --max-size N           raise the bound on a grid's side\n"
        "  --max-k K              raise the bound on k\n"
        "judge and grade\n"
        "  --jobs N               runs at one time (the count of cores)\n"
        "  --no-counterexamples   search for none, which is quicker\n"
        "  --no-sandbox           hide nothing from the programs; only for your own code\n"
        "submit\n"
        "  --at TIME              when the programs were handed in (now)\n"
        "  --map FILE             a CSV of path, student and time, for what the paths do not tell\n"
        "  --dry-run              store nothing; if the map's FILE is not there, write it\n"
        "grade\n"
        "  --publish              keep these grades, so that any later move is shown\n"
        "status\n"
        "  --dismiss KEY,...      hide rows of attention that you have checked\n"
        "grade, status, report and fill\n"
        "  --assignment ID        only that assignment\n"
        "fill\n"
        "  --output FILE          write the sheet there, and not to stdout\n"
        "  --scale                convert points to the sheet's own points possible\n"
        "  --replace              replace grades in the sheet that were never published here\n"
        "report\n"
        "  --reveal               put the answers in the feedback, once nobody can earn points\n"
        "any\n"
        "  --help, --version\n"
        "\n"
        "The exit status is 2 on trouble, 1 if judge finds a program not correct, and else 0.\n",
        languages_in_words(work).text);
    return 0;
}

typedef struct {
    const char *name;
    Command *run;
    const char *options;
    int fewest, most;               /* operands */
    const char *operands, *example; /* for the message if they are wrong */
} Usage;

static const Usage commands[] = {
    {"judge", judge_command,
     "time-limit memory-limit seed jobs json pypy no-counterexamples no-sandbox tests show-output "
     "save db from into language",
     2, INT_MAX, "a kind and a path", "laser Main.java"},
    {"import", import_command, "", 3, 3, "a gradebook, what the file holds and the file",
     "class.db student roster.csv"},
    {"set", set_command, "", 3, INT_MAX, "a gradebook, what the row is and its fields",
     "class.db exercise id=week1 kind=laser"},
    {"remove", remove_command, "", 3, INT_MAX, "a gradebook, what the row is and its key",
     "class.db exercise id=week1"},
    {"submit", submit_command, "at map dry-run", 3, 3, "a gradebook, an exercise and a folder",
     "class.db maze-solver downloads/"},
    {"grade", grade_command, "jobs no-counterexamples no-sandbox publish assignment", 1, 1,
     "a gradebook", "class.db"},
    {"status", status_command, "dismiss assignment", 1, 1, "a gradebook", "class.db"},
    {"report", report_command, "assignment reveal", 2, 2, "a gradebook and a folder",
     "class.db pages/"},
    {"fill", fill_command, "assignment output scale replace", 2, 2, "a gradebook and a grade sheet",
     "class.db grades.csv --output upload.csv"},
    {"package", package_command, "seed format weights tests time-limit memory-limit max-size max-k",
     2, 2, "a kind and a new folder or zip", "laser mirrors/"},
    {"doctor", doctor_command, "pypy language", 0, 0, "no more words", ""},
};

static int show_version(void) {
    puts("gridpuzzle " PACKAGE_VERSION);
    return 0;
}

/* `argv` starts with the command's name. */
static int run_command(Call *call, const Usage *command, int argc, char **argv) {
    Work *work = &call->work;
    Options options;
    if (!options_read(work, argc, argv, command->options, &options)) return EXIT_TROUBLE;
    if (options.wants_help) return show_help(work);
    if (options.wants_version) return show_version();

    /* A query stands in for the paths. */
    const int operands = options.operand_count + (options.database || options.query);
    if (operands >= command->fewest && operands <= command->most)
        return command->run(call, &options);

    work_fail(work, "%s needs %s, as in 'gridpuzzle %s%s%s'", command->name, command->operands,
              command->name, *command->example ? " " : "", command->example);
    return EXIT_TROUBLE;
}

static int run(Call *call, int argc, char **argv) {
    Work *work = &call->work;
    const char *name = argc > 1 ? argv[1] : "";
    if (!strcmp(name, "--help") || !strcmp(name, "-h") || !strcmp(name, "help"))
        return show_help(work);
    if (!strcmp(name, "--version")) return show_version();
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (!strcmp(name, commands[i].name))
            return run_command(call, &commands[i], argc - 1, argv + 1);

    if (argc > 1)
        work_fail(work, "%s is no command; try 'gridpuzzle --help'",
                  text_quote(span_of(name)).text);
    else
        work_fail(work, "which command? Try 'gridpuzzle --help'");
    return EXIT_TROUBLE;
}

/* The gradebook's views open many tiny temporary tables. So SQLite is told not to allocate 20 pages
 * ahead for each table, and not to count its memory, which takes a lock at every allocation. */
static void tune_sqlite(void) {
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

int main(int argc, char **argv) {
    if (!console_open()) return EXIT_TROUBLE;
    tune_sqlite();
    Call call;
    Work *work = &call.work;
    call_begin(&call, malloc_host(cpu_detect()), 0, NULL);
    int status = run(&call, argc, argv);
    database_close(&call);
    if (fflush(stdout) != 0 || ferror(stdout)) fail_with_errno(work, "write the output");

    if (!work_ok(work) && !interrupt_has_come()) {
        tell_user("%s\n", work->status == WORK_BAD_INPUT ? work->error.text : "out of memory");
        status = EXIT_TROUBLE;
    }
    work_end(work);
    console_close();
    interrupt_obey();
    return status;
}
