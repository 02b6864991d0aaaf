#include "runner/language.h"

#include "runner/habits.h"
#include "system/disk.h"

/* Contest programs test ONLINE_JUDGE to leave out what they do only at home. */
#define C_FLAGS                                                                                    \
    "-O2 -Wreturn-type -DONLINE_JUDGE {posix}-pthread {gcc}-fmax-errors=3 "                        \
    "{gcc}-fno-diagnostics-show-caret "                                                            \
    "{clang}-ferror-limit=3 {clang}-fno-caret-diagnostics "

/* Only Linux lets a process be given a deep stack when it is started. */
#define LINK_FLAGS                                                                                 \
    "{windows}-static {windows}-Wl,--stack,{link_stack} {macos}-Wl,-stack_size,{link_stack} "      \
    "-o main{exe} "

/* Old C, which contests take, and which GCC 14 and Clang 16 have made errors of. */
#define OLD_C_FLAGS                                                                                \
    "{gcc}-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "  \
    "-Wno-incompatible-pointer-types {clang}-Wno-return-mismatch {clang}-Wno-error=return-type "

/* Few threads of its own, so that CPU time does not grow with the machine.
 * The JVM's own messages would go to stdout. Java 8 lacks some of these, and must pass over them.
 * On Windows and macOS, Java takes its language from the user's settings. */
#define JVM_FLAGS(J)                                                                               \
    J "-XX:+IgnoreUnrecognizedVMOptions " J "-XX:ActiveProcessorCount=2 " J "-XX:-UsePerfData " J  \
      "-XX:-UseContainerSupport " J "-Xlog:disable " J "-Duser.language=en " J                     \
      "-Duser.country=US " J "-Dfile.encoding=UTF-8 " J "-Dstdout.encoding=UTF-8 " J               \
      "-Dstderr.encoding=UTF-8 "

#define JAVA "{folder}/java{exe} " JVM_FLAGS("")
#define JAVA_RUN "-Xmx{heap}m -Xss{stack}k -DONLINE_JUDGE=true -cp . "

/* The default collector maps a heap that the JDK has ready, and the lesser compiler is done sooner.
 */
#define QUICK_JAVA JAVA "-XX:TieredStopAtLevel=1 " JAVA_RUN
#define JAVAC                                                                                      \
    "{tool} " JVM_FLAGS("-J") "-J-XX:TieredStopAtLevel=1 -J-Xmx1152m "                             \
                              "-J-Xss16m "
#define PYTHON "{tool} -E -s -B -X utf8 "
#define ASK_PYTHON "{tool} -I -B -X utf8 "

#define GET_XCODE "xcode-select --install"
#define GET_MINGW "winget install BrechtSanders.WinLibs.POSIX.UCRT"

const Language languages[LANGUAGES] = {
    {
        .name = "c",
        .terms = &language_terms[IN_C],
        .extensions = ".c ",
        .packages = {"gcc libc6-dev", "gcc", "gcc", GET_XCODE, GET_MINGW},
        .tools = "gcc clang",
        .version = "{tool} --version",
        /* The two standards have the same C, and many a MinGW knows only the older name. */
        .compile = "{tool} {posix}-std=gnu17 {windows}-std=gnu11 " C_FLAGS OLD_C_FLAGS LINK_FLAGS
                   "{standard} {source} {others} -lm",
        .standards = {{"-fno-common"},
                      {"-fcommon",
                       "two of its files define one variable, so it links only with -fcommon",
                       .needs_project = true}},
        .needs_main = true,
        .has_headers = true,
        .run = "./main{exe}",
        .compiler_starts_processes = true,
        .usual_run_ms = 10,
        .source_name = "main.c",
        .adapt = adapt_c,
        .trivial_program = "#include <stdio.h>\nint main(void) { return 0; }\n",
    },
    {
        .name = "cpp",
        .terms = &language_terms[IN_CPP],
        .extensions = ".cpp .cc .cxx .c++ .C ",
        .packages = {"g++", "gcc-c++", "gcc", GET_XCODE, GET_MINGW},
        .tools = "g++ clang++",
        .version = "{tool} --version",
        .compile = "{tool} {clang}--driver-mode=g++ -std=gnu++{standard} " C_FLAGS LINK_FLAGS
                   "-I. {clang}-idirafterfallback {source} {others}",
        .compile_c = "{tool} -x c -c " C_FLAGS OLD_C_FLAGS "{others}",
        .standards = {{"17"},
                      {"14",
                       "it compiles as C++14 but not as C++17, so choose that at a real judge"},
                      {"20",
                       "it compiles as C++20 but not as C++17, so choose that at a real judge"}},
        .needs_main = true,
        .has_headers = true,
        .run = "./main{exe}",
        .compiler_starts_processes = true,
        .usual_run_ms = 10,
        .heavy_header = "bits/stdc++.h",
        .precompile = "{tool} -std=gnu++17 " C_FLAGS "-x c++-header -o {cache} {source}",
        /* "terminate called after throwing an instance of 'X'", or libc++'s like words. */
        .exceptions = {"*terminat[ei]* of *", .out_of_memory = "* of *std::bad_alloc*"},
        .source_name = "main.cpp",
        .adapt = adapt_c,
        .trivial_program = "#include <cstdio>\nint main() {}\n",
    },
    {
        .name = "java",
        .terms = &language_terms[IN_JAVA],
        .extensions = ".java ",
        .packages = {"default-jdk-headless", "java-devel", "jdk-openjdk",
                     "brew install --cask temurin", "winget install Microsoft.OpenJDK.21"},
        .tools = "javac",
        .home_variable = "JAVA_HOME",
        .version = JAVA "-version",
        .compile = JAVAC "-encoding UTF-8 -nowarn -Xmaxerrs 3 -proc:none -XDstringConcat=inline "
                         "-sourcepath . -d . {source} {others}",
        .needs_main = true,
        .run = JAVA "-XX:+UseSerialGC " JAVA_RUN "{main}",
        .quick_run = QUICK_JAVA "{main}",
        .run_each = QUICK_JAVA "gridpuzzle.RunEach {main}",
        .usual_run_ms = 80,
        .exceptions = {"Exception in thread \"*",
                       .out_of_memory = "*\" java.lang.OutOfMemoryError: Java heap space*",
                       .out_of_stack = "*\" java.lang.StackOverflowError"},
        .has_heap = true,
        .has_only_heap = true,
        .source_name = "Main.java",
        .adapt = adapt_java,
        .trivial_program = "class Main { public static void main(String[] words) {} }\n",
    },
    {
        .name = "python",
        .terms = &language_terms[IN_PYTHON],
        .extensions = ".py .ipynb ",
        .packages = {"python3", "python3", "python", "brew install python",
                     "winget install Python.Python.3.13"},
        /* On Windows, python3 is mostly the Microsoft Store's stub. */
        .tools = "{windows}python python3 {posix}python {windows}py",
        .locate = ASK_PYTHON "-c print(getattr(__import__('sys'),'_base_executable',"
                             "__import__('sys').executable))",
        .version = ASK_PYTHON "-S -c print(__import__('sys').version)",
        .compile = ASK_PYTHON "-S -m py_compile {source}",
        .run = PYTHON "{source}",
        .starter = "gridpuzzle_start.py",
        .starter_run = ASK_PYTHON "gridpuzzle_start.py {stack} {source}",
        .usual_run_ms = 20,
        .starter_note =
            "it needs our starter, which forgives setrlimit and finds modules as an IDE does",
        .exceptions = {.heading = "Traceback (most recent call last):",
                       "MemoryError*",
                       "RecursionError:*"},
        .has_hash_comments = true,
        .declares_encoding = true,
        .unwrap = notebook_to_program,
        .source_name = "main.py",
        .adapt = adapt_python,
        .trivial_program = "import collections\n",
    },
    {
        .name = "javascript",
        .terms = &language_terms[IN_JAVASCRIPT],
        .extensions = ".js .mjs .cjs ",
        .packages = {"nodejs", "nodejs", "nodejs", "brew install node",
                     "winget install OpenJS.NodeJS.LTS"},
        .tools = "node",
        .locate = "{tool} -p process.execPath",
        .version = "{tool} --version",
        .compile = "{tool} --check {source}",
        .standards = {{"commonjs"},
                      {"module", "it runs only as a module, which a real judge may refuse"}},
        .run = "{tool} --max-old-space-size={heap} {posix}--stack-size={stack} {source}",
        .starter = "gridpuzzle_start.js",
        .starter_run = "{tool} --max-old-space-size={heap} gridpuzzle_start.js {stack} {source}",
        .usual_run_ms = 40,
        /* Node marks the place of an exception with a line of carets. */
        .exceptions = {"FATAL ERROR: *", "*^", "FATAL ERROR: *heap out of memory",
                       "RangeError: Maximum call stack size exceeded"},
        .has_heap = true,
        .source_name = "main.js",
        .adapt = adapt_javascript,
        .trivial_program = "require('fs');\n",
    },
};

Language language_with_pypy(Language language) {
    static LanguageTerms terms;
    if (language.terms != &language_terms[IN_PYTHON]) return language;
    terms = *language.terms;
    terms.title = "PyPy";
    language.terms = &terms;
    language.packages = (Packages){"pypy3", "pypy3", "pypy3", "brew install pypy3",
                                   "unpack it from pypy.org, and put its folder on PATH"};
    language.tools = "pypy3";
    language.usual_run_ms = 60;
    return language;
}

static const Language *language_of_extension(const char *extension) {
    const Message word = message_format("%s ", extension);
    for (int i = 0; i < LANGUAGES; i++)
        if (strstr(languages[i].extensions, word.text)) return &languages[i];
    return NULL;
}

const Language *language_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    if (!dot || strpbrk(dot, "/ ")) return NULL;
    if (language_of_extension(dot)) return language_of_extension(dot);

    /* Only .C means anything by its case. */
    Message lower = message_format("%s", dot);
    for (char *c = lower.text; *c; c++) *c = to_lower(*c);
    return language_of_extension(lower.text);
}

void fail_for_language(Work *work) {
    Message endings = {""};
    for (int i = 0; i < LANGUAGES; i++)
        endings =
            say(work,
                i == 0              ? "%s%.*s"
                : i + 1 < LANGUAGES ? "%s, %.*s"
                                    : "%s or %.*s",
                endings.text, (int)strcspn(languages[i].extensions, " "), languages[i].extensions);
    work_fail(work, "its name tells no language; it must end in %s", endings.text);
}

bool is_header(const char *path) {
    static const char *const extensions[] = {"h", "hpp", "hh", "hxx", "inl", "tpp", "inc"};
    for (int i = 0; i < COUNT_OF(extensions); i++)
        if (has_extension(path, extensions[i])) return true;
    return false;
}

/* A runtime needs room beside its heap, or mere garbage would pass the limit. */
int64_t heap_mib_for(Limits limits) {
    enum { SMALLEST_HEAP_MIB = 16 };
    return larger(SMALLEST_HEAP_MIB, limits.memory_kb / 1024 * 3 / 4);
}
