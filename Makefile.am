ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/ext
AM_CFLAGS = -std=c11 -fvisibility=hidden -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers $(CHECK_CFLAGS)

## Plain C that knows nothing of SQLite.
core_sources = \
	ext/base/bits.h ext/base/bits128.h ext/base/buffer.c ext/base/buffer.h ext/base/common.h ext/base/cpu.c \
	ext/base/cpu.h ext/base/malloc_host.c ext/base/message.c ext/base/message.h ext/base/number.c ext/base/number.h ext/base/random.h ext/base/span.h ext/base/text.c \
	ext/base/text.h ext/base/unicode.c ext/base/unicode.h ext/base/work.c ext/base/work.h \
	ext/grid/grid.c ext/grid/grid.h ext/grid/json.c ext/grid/json.h ext/grid/lines.c \
	ext/grid/lines.h ext/grid/quotes.c ext/grid/quotes.h ext/grid/read.c ext/grid/read.h ext/grid/rows.c ext/grid/rows.h \
	ext/puzzle/arrivals.c ext/puzzle/arrivals.h ext/puzzle/diagnosis.c ext/puzzle/diagnosis.h \
	ext/puzzle/kinds.c ext/puzzle/kinds.h ext/puzzle/problem.c ext/puzzle/problem.h \
	ext/puzzle/puzzle.h ext/puzzle/replay.c ext/puzzle/replay.h \
	ext/puzzle/mistake.c ext/puzzle/mistake.h ext/puzzle/move_order.c ext/puzzle/move_order.h \
	ext/puzzle/plain_search.c ext/puzzle/plain_search.h \
	ext/puzzle/sketch.c ext/puzzle/sketch.h ext/puzzle/statement.h \
	ext/generate/generate.c ext/generate/generate.h ext/generate/expose.c ext/generate/expose.h \
	ext/generate/hunt.c ext/generate/hunt.h ext/generate/suite.c ext/generate/suite.h \
	ext/generate/terrain.c ext/generate/terrain.h ext/generate/trap.c ext/generate/trap.h \
	ext/draw/scene.c ext/draw/scene.h ext/draw/svg.c ext/draw/terminal.c \
	ext/judge/cases.c ext/judge/cases.h ext/judge/grade.c ext/judge/grade.h ext/judge/judging.c ext/judge/judging.h ext/judge/output.c \
	ext/judge/output.h ext/judge/validate.c ext/judge/validate.h \
	ext/csv/answers.c ext/csv/answers.h ext/csv/columns.c ext/csv/columns.h ext/csv/csv.c ext/csv/csv.h \
	ext/csv/encoding.c ext/csv/encoding.h ext/csv/exports.c ext/csv/exports.h ext/csv/fields.c \
	ext/csv/fields.h ext/csv/header.c ext/csv/header.h ext/csv/pattern.c ext/csv/pattern.h \
	ext/csv/records.c ext/csv/records.h ext/csv/upload.c ext/csv/upload.h ext/csv/values.c ext/csv/values.h \
	ext/time/calendar.c ext/time/calendar.h ext/time/dates.c ext/time/dates.h ext/time/scanner.h \
	ext/time/times.c ext/time/times.h ext/time/zone.c ext/time/zone.h \
	ext/time/zone_rule.c ext/time/zone_rule.h ext/time/zone_names.c ext/time/zone_names.h

## Compiled once for each CPU level.
kernel_sources = ext/base/vector.h ext/grid/scan.c ext/grid/scan.h

sqlite_sources = ext/gridpuzzle.c \
	ext/gradebook/atomic.c ext/gradebook/atomic.h ext/gradebook/export.c ext/gradebook/functions.h \
	ext/gradebook/gradebook.c ext/gradebook/grading.c ext/gradebook/import.c \
	ext/gradebook/file.c ext/gradebook/file.h ext/gradebook/file_tables.c ext/gradebook/preview.c \
	ext/gradebook/fill.c ext/gradebook/ids.c ext/gradebook/ids.h ext/gradebook/row_call.c \
	ext/gradebook/row_call.h \
	ext/gradebook/pairing.c ext/gradebook/pairing.h ext/gradebook/submissions.c ext/gradebook/submissions.h \
	ext/gradebook/schema.c ext/gradebook/schema.h ext/gradebook/script.c ext/gradebook/script.h \
	ext/gradebook/time_settings.c ext/gradebook/time_settings.h \
	ext/pages/exhibits.c ext/pages/exhibits.h ext/pages/functions.h ext/pages/html.c ext/pages/html.h \
	ext/pages/page.c ext/pages/page.h ext/pages/terms.h \
	ext/pages/handout.c \
	ext/pages/feedback.c \
	ext/pages/overview.c \
	ext/sqlite/about.c ext/sqlite/arguments.c ext/sqlite/arguments.h ext/sqlite/call.c \
	ext/sqlite/call.h ext/sqlite/functions.h ext/sqlite/scalar.c ext/sqlite/scalar.h \
	ext/sqlite/explaining.c ext/sqlite/grading.c ext/sqlite/grading.h ext/sqlite/judge_files.c \
	ext/sqlite/making_tests.c ext/sqlite/solving.c ext/sqlite/table.c ext/sqlite/table.h

## The puzzles, a line each.
kinds =
problem_files =
include ext/tree_cut/puzzle.am
include ext/laser/puzzle.am

include sql/sql.am

BUILT_SOURCES = kinds.inc scripts.inc
scripts.inc: sql/embed.awk $(expressions) $(scripts) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(AWK) -f sql/embed.awk $(expressions) $(scripts)) >$@.new && mv $@.new $@
kinds.inc: Makefile
	$(AM_V_GEN)printf 'KIND(%s)\n' $(kinds) >$@

noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES = $(core_sources) $(kernel_sources)
if AVX2
noinst_LTLIBRARIES += libavx2.la
libavx2_la_SOURCES = $(kernel_sources)
libavx2_la_CFLAGS = $(AM_CFLAGS) $(AVX2_CFLAGS) -DCOMPILING_FOR_AVX2
libcore_la_LIBADD = libavx2.la
endif

## The loadable module. Libtool leaves it in .libs, and would install a .la file beside it.
module = gridpuzzle$(MODULE_SUFFIX)
module_ldflags = -module -avoid-version -shared -no-undefined -shrext $(MODULE_SUFFIX) \
	-rpath $(libdir) $(MODULE_LDFLAGS)
noinst_LTLIBRARIES += gridpuzzle.la
gridpuzzle_la_SOURCES = $(sqlite_sources) ext/gridpuzzle.h
gridpuzzle_la_LIBADD = libcore.la
gridpuzzle_la_LDFLAGS = $(module_ldflags) -export-symbols-regex '^sqlite3_gridpuzzle_init$$'

moduledir = $(libdir)
module_DATA = $(module)
$(module): gridpuzzle.la
	$(AM_V_GEN)rm -f $@ && cp .libs/$@ $@

## The module alone, for packaging/build.sh.
.PHONY: module
module: $(BUILT_SOURCES)
	$(MAKE) $(AM_MAKEFLAGS) $(module)

## The static library is first joined into one object, so that all its names but one can be hidden.
noinst_LTLIBRARIES += libstatic.la
libstatic_la_SOURCES = $(sqlite_sources)
libstatic_la_CPPFLAGS = $(AM_CPPFLAGS) -DSQLITE_CORE
libstatic_la_LIBADD = libcore.la
if STATIC_LIBRARY
include_HEADERS = ext/gridpuzzle.h
lib_LIBRARIES = libgridpuzzle.a
libgridpuzzle_a_SOURCES =
libgridpuzzle_a_LIBADD = joined.o
joined.o: libstatic.la
	$(AM_V_GEN)$(CC) -r -nostdlib -Wl,--whole-archive .libs/libstatic.a -Wl,--no-whole-archive -o $@ \
	    && $(OBJCOPY) --localize-hidden $@
endif

AM_LIBTOOLFLAGS = --silent
ARFLAGS = cr
CLEANFILES = $(BUILT_SOURCES) $(module)
EXTRA_DIST = README.md docs run sql/embed.awk $(expressions) $(scripts) sql/demo .clang-format .clang-tidy .flake8

include cli/cli.am
include packaging/packaging.am
include tests/tests.am
include bench/bench.am
