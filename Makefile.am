ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/ext
AM_CFLAGS = -std=c11 -fvisibility=hidden -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers $(CHECK_CFLAGS)

## Plain C that knows nothing of SQLite.
core_sources = \
	ext/core/base/bits.h ext/core/base/bits128.h ext/core/base/buffer.c ext/core/base/buffer.h ext/core/base/common.h ext/core/base/cpu.c \
	ext/core/base/cpu.h ext/core/base/malloc_host.c ext/core/base/message.c ext/core/base/message.h ext/core/base/number.c ext/core/base/number.h ext/core/base/random.h ext/core/base/span.h ext/core/base/text.c \
	ext/core/base/text.h ext/core/base/unicode.c ext/core/base/unicode.h ext/core/base/work.c ext/core/base/work.h \
	ext/core/grid/grid.c ext/core/grid/grid.h ext/core/grid/json.c ext/core/grid/json.h ext/core/grid/lines.c \
	ext/core/grid/lines.h ext/core/grid/quotes.c ext/core/grid/quotes.h ext/core/grid/read.c ext/core/grid/read.h ext/core/grid/rows.c ext/core/grid/rows.h \
	ext/core/puzzle/arrivals.c ext/core/puzzle/arrivals.h ext/core/puzzle/diagnosis.c ext/core/puzzle/diagnosis.h \
	ext/core/puzzle/kinds.c ext/core/puzzle/kinds.h ext/core/puzzle/problem.c ext/core/puzzle/problem.h \
	ext/core/puzzle/puzzle.h ext/core/puzzle/replay.c ext/core/puzzle/replay.h \
	ext/core/puzzle/mistake.c ext/core/puzzle/mistake.h ext/core/puzzle/move_order.c ext/core/puzzle/move_order.h \
	ext/core/puzzle/plain_search.c ext/core/puzzle/plain_search.h \
	ext/core/puzzle/sketch.c ext/core/puzzle/sketch.h ext/core/puzzle/statement.h \
	ext/core/generate/generate.c ext/core/generate/generate.h ext/core/generate/expose.c ext/core/generate/expose.h \
	ext/core/generate/hunt.c ext/core/generate/hunt.h ext/core/generate/suite.c ext/core/generate/suite.h \
	ext/core/generate/terrain.c ext/core/generate/terrain.h ext/core/generate/trap.c ext/core/generate/trap.h \
	ext/core/draw/scene.c ext/core/draw/scene.h ext/core/draw/svg.c ext/core/draw/terminal.c \
	ext/core/verdict/cases.c ext/core/verdict/cases.h ext/core/verdict/grade.c ext/core/verdict/grade.h ext/core/verdict/judging.c ext/core/verdict/judging.h ext/core/verdict/output.c \
	ext/core/verdict/output.h ext/core/verdict/validate.c ext/core/verdict/validate.h \
	ext/gradebook/import/csv/answers.c ext/gradebook/import/csv/answers.h ext/gradebook/import/csv/columns.c ext/gradebook/import/csv/columns.h ext/gradebook/import/csv/csv.c ext/gradebook/import/csv/csv.h \
	ext/gradebook/import/csv/encoding.c ext/gradebook/import/csv/encoding.h ext/gradebook/import/csv/exports.c ext/gradebook/import/csv/exports.h ext/gradebook/import/csv/fields.c \
	ext/gradebook/import/csv/fields.h ext/gradebook/import/csv/header.c ext/gradebook/import/csv/header.h ext/gradebook/import/csv/pattern.c ext/gradebook/import/csv/pattern.h \
	ext/gradebook/import/csv/records.c ext/gradebook/import/csv/records.h ext/gradebook/import/csv/upload.c ext/gradebook/import/csv/upload.h ext/gradebook/import/csv/values.c ext/gradebook/import/csv/values.h \
	ext/gradebook/import/time/calendar.c ext/gradebook/import/time/calendar.h ext/gradebook/import/time/dates.c ext/gradebook/import/time/dates.h ext/gradebook/import/time/scanner.h \
	ext/gradebook/import/time/times.c ext/gradebook/import/time/times.h ext/gradebook/import/time/zone.c ext/gradebook/import/time/zone.h \
	ext/gradebook/import/time/zone_rule.c ext/gradebook/import/time/zone_rule.h ext/gradebook/import/time/zone_names.c ext/gradebook/import/time/zone_names.h

## Compiled once for each CPU level.
kernel_sources = ext/core/base/vector.h ext/core/grid/scan.c ext/core/grid/scan.h

sqlite_sources = ext/gridpuzzle.c \
	ext/gradebook/atomic.c ext/gradebook/atomic.h ext/gradebook/export.c ext/gradebook/functions.h \
	ext/gradebook/gradebook.c ext/gradebook/grading.c ext/gradebook/import.c \
	ext/gradebook/file.c ext/gradebook/file.h ext/gradebook/file_tables.c ext/gradebook/preview.c \
	ext/gradebook/fill.c ext/gradebook/ids.c ext/gradebook/ids.h ext/gradebook/row_call.c \
	ext/gradebook/row_call.h \
	ext/gradebook/pairing.c ext/gradebook/pairing.h ext/gradebook/submissions.c ext/gradebook/submissions.h \
	ext/gradebook/schema.c ext/gradebook/schema.h ext/gradebook/script.c ext/gradebook/script.h \
	ext/gradebook/time_settings.c ext/gradebook/time_settings.h \
	ext/gradebook/pages/exhibits.c ext/gradebook/pages/exhibits.h ext/gradebook/pages/functions.h ext/gradebook/pages/html.c ext/gradebook/pages/html.h \
	ext/gradebook/pages/page.c ext/gradebook/pages/page.h ext/gradebook/pages/terms.h \
	ext/gradebook/pages/handout.c \
	ext/gradebook/pages/feedback.c \
	ext/gradebook/pages/overview.c \
	ext/sqlite/about.c ext/sqlite/arguments.c ext/sqlite/arguments.h ext/sqlite/call.c \
	ext/sqlite/call.h ext/sqlite/functions.h ext/sqlite/scalar.c ext/sqlite/scalar.h \
	ext/sqlite/explaining.c ext/sqlite/grading.c ext/sqlite/grading.h ext/sqlite/judge_files.c \
	ext/sqlite/making_tests.c ext/sqlite/solving.c ext/sqlite/table.c ext/sqlite/table.h

## The puzzles, a line each.
kinds =
problem_files =
include ext/core/tree_cut/puzzle.am
include ext/core/laser/puzzle.am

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
