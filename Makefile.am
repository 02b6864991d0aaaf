ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/ext
AM_CFLAGS = -std=c11 -fvisibility=hidden -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers $(CHECK_CFLAGS)

BUILT_SOURCES = kinds.inc
EXTRA_DIST = README.md CHANGELOG.md docs run .clang-format .clang-tidy .flake8

as_c_bytes = od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'

include ext/core/core.am
include ext/sqlite/sqlite.am
include ext/gradebook/gradebook.am

kinds.inc: Makefile
	$(AM_V_GEN)printf 'KIND(%s)\n' $(kinds) >$@

noinst_LTLIBRARIES = libcore.la
libcore_la_SOURCES = $(core_sources) $(kernel_sources) $(import_sources)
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

## What a package holds, for packaging/build.sh.
.PHONY: binaries
binaries: $(BUILT_SOURCES)
	$(MAKE) $(AM_MAKEFLAGS) $(module) $(bin_PROGRAMS)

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

include sql/sql.am
include cli/cli.am
include web/web.am
include packaging/packaging.am
include tests/tests.am
include bench/bench.am
