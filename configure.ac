AC_PREREQ([2.69])
# npm takes only a literal version, so that is the one place where it is written.
AC_INIT([gridpuzzle], m4_esyscmd_s([sed -n 's/^  "version": "\(.*\)",$/\1/p' package.json]))
AC_SUBST([CONFIGURE_DEPENDENCIES], ['$(top_srcdir)/package.json'])
AC_CONFIG_SRCDIR([ext/gridpuzzle.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([build-aux/m4])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AM_MAINTAINER_MODE([enable])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
LT_INIT([disable-static])
AC_CHECK_TOOL([OBJCOPY], [objcopy])

# Apple's own SQLite is built without extensions, and its headers cannot make one.
AS_CASE([$host_os/$cross_compiling], [darwin*/no], [AS_IF([brewed=$(brew --prefix 2>/dev/null)], [
  CPPFLAGS="$CPPFLAGS -I$brewed/opt/sqlite/include -I$brewed/include"
  LDFLAGS="$LDFLAGS -L$brewed/lib"])])

AC_CHECK_HEADER([sqlite3ext.h], [],
  [AC_MSG_ERROR([sqlite3ext.h is missing; on Debian it is in libsqlite3-dev])])
AC_CHECK_DECL([SQLITE_INNOCUOUS], [],
  [AC_MSG_ERROR([the SQLite headers must be those of 3.31 or later])], [#include <sqlite3.h>])
AC_CHECK_DECL([SQLITE_OMIT_LOAD_EXTENSION],
  [AC_MSG_ERROR([these SQLite headers cannot make an extension; on a Mac: brew install sqlite])], [],
  [#include <sqlite3ext.h>])

# Only the C library's own iconv: the module links nothing else. macOS keeps that part separate.
AS_CASE([$host_os], [darwin*], [AC_SEARCH_LIBS([iconv_open], [iconv])])
AC_CHECK_FUNCS([iconv_open])

# IF_FLAGS_WORK(variable, flags, action): runs the action if a program links with those flags.
AC_DEFUN([IF_FLAGS_WORK], [
  AC_MSG_CHECKING([whether $CC accepts $2])
  saved_flags=$[]$1
  $1="$[]$1 -Werror $2"
  AC_LINK_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])], [works=yes], [works=no])
  $1=$saved_flags
  AC_MSG_RESULT([$works])
  AS_IF([test $works = yes], [$3])])

AC_ARG_ENABLE([intrinsics],
  AS_HELP_STRING([--disable-intrinsics], [use the plain C that other CPUs get, in place of SSE2, AVX2 or NEON]))
AS_IF([test "$enable_intrinsics" = no], [AC_DEFINE([PLAIN_C])])

# Only the kernels are built for AVX2, and they run only where the CPU has it. zig cannot ask that on macOS.
AC_LINK_IFELSE([AC_LANG_SOURCE([int main(void) { return __builtin_cpu_supports("avx2"); }])],
  [can_ask_cpu=yes], [can_ask_cpu=no])
AS_CASE([$host_cpu/$can_ask_cpu/$enable_intrinsics], [*/*/no], [], [x86_64/yes/*],
  [IF_FLAGS_WORK([CFLAGS], [-mavx2 -mbmi -mbmi2 -mpopcnt],
    [AVX2_CFLAGS="-mavx2 -mbmi -mbmi2 -mpopcnt"; AC_DEFINE([HAVE_AVX2_KERNELS])])])
AM_CONDITIONAL([AVX2], [test -n "$AVX2_CFLAGS"])

# On a CPU without vectors, GCC warns of how they are passed. None is passed out of the module.
IF_FLAGS_WORK([CFLAGS], [-Wno-psabi], [CHECK_CFLAGS=-Wno-psabi])

AC_ARG_ENABLE([werror], AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors]))
AS_IF([test "$enable_werror" = yes], [CHECK_CFLAGS="$CHECK_CFLAGS -Werror"])

AC_ARG_ENABLE([sanitizers],
  AS_HELP_STRING([--enable-sanitizers=LIST], [build with -fsanitize=LIST, such as address,undefined]))
AS_CASE([$enable_sanitizers], [yes], [enable_sanitizers=address,undefined], [no], [enable_sanitizers=])
AS_IF([test -n "$enable_sanitizers"],
  [CHECK_CFLAGS="$CHECK_CFLAGS -fsanitize=$enable_sanitizers -fno-sanitize-recover=all"
   AC_DEFINE([SEPARATE_ALLOCATIONS])],
  [IF_FLAGS_WORK([LDFLAGS], [-Wl,-z,defs], [MODULE_LDFLAGS=-Wl,-z,defs])])

# Assertions are for tests. As in SQLite itself, a user's build leaves them out.
AC_ARG_ENABLE([assertions], AS_HELP_STRING([--enable-assertions], [check preconditions at run time]))
AS_IF([test "$enable_assertions" != yes && test -z "$enable_sanitizers"], [AC_DEFINE([NDEBUG])])

# The sqlite3 shell can load a module built with AddressSanitizer only after its runtime.
AS_CASE([$enable_sanitizers], [*address*], [SANITIZER_RUNTIME=$($CC -print-file-name=libasan.so)])

AS_CASE([$host_os], [linux*], [system=linux], [darwin*], [system=macos], [mingw*], [system=windows], [system=other])
AC_SUBST([system])
AM_CONDITIONAL([LINUX], [test $system = linux])
AM_CONDITIONAL([MACOS], [test $system = macos])
AM_CONDITIONAL([WINDOWS], [test $system = windows])
AM_CONDITIONAL([WEB], [test "$host_cpu" = wasm32])
AM_CONDITIONAL([STATIC_LIBRARY], [test -n "$OBJCOPY" && test $system = linux])

# COMMAND_NEEDS(header, library, function, Debian's package)
AC_DEFUN([COMMAND_NEEDS], [found=no
  AC_CHECK_HEADER([$1], [AC_CHECK_LIB([$2], [$3], [found=yes], [], [$COMMAND_LIBS])])
  AS_IF([test $found = yes], [COMMAND_LIBS="-l$2 $COMMAND_LIBS"],
    [AC_MSG_ERROR([the command needs lib$2, which Debian has in $4; --disable-command builds the extension alone])])])

AC_ARG_ENABLE([command], AS_HELP_STRING([--disable-command], [build only the extension, and not `gridpuzzle`]))
AC_ARG_VAR([ZIP_LIBS], [what a static libzip needs, such as -lz])
AS_IF([test "$enable_command" != no], [COMMAND_LIBS="$ZIP_LIBS -lpthread -lm"
  COMMAND_NEEDS([sqlite3.h], [sqlite3], [sqlite3_open], [libsqlite3-dev])
  COMMAND_NEEDS([zip.h], [zip], [zip_open_from_source], [libzip-dev])
  COMMAND_NEEDS([utf8proc.h], [utf8proc], [utf8proc_map], [libutf8proc-dev])])
AM_CONDITIONAL([COMMAND], [test "$enable_command" != no])

has_sandbox=no
AS_CASE([$system/$COMMAND_LIBS],
  [windows/?*], [AC_CHECK_TOOL([WINDRES], [windres])
    COMMAND_LIBS="$COMMAND_LIBS -lntdll"],
  [linux/?*], [lacking=
    AC_CHECK_HEADER([seccomp.h], [], [lacking=libseccomp])
    AC_CHECK_LIB([seccomp], [seccomp_export_bpf], [:], [lacking=libseccomp])
    AC_CHECK_FUNC([closefrom], [], [lacking="glibc 2.34 or later"])
    AS_IF([test -z "$lacking"], [has_sandbox=yes COMMAND_LIBS="-lseccomp $COMMAND_LIBS"],
      [test "$enable_command" = yes], [AC_MSG_ERROR([the sandbox needs $lacking])],
      [AC_MSG_WARN([there is no $lacking, so the command gets no sandbox])])])
AM_CONDITIONAL([SANDBOX], [test $has_sandbox = yes])

MODULE_SUFFIX=.so
AS_CASE([$host_os],
  [darwin*], [MODULE_SUFFIX=.dylib],
  [mingw*], [MODULE_SUFFIX=.dll
    MODULE_LDFLAGS=-Wc,-static-libgcc
    AC_DEFINE([__USE_MINGW_ANSI_STDIO])
    AC_DEFINE([UTF8PROC_STATIC])
    # GCC does not align the Windows stack for the vectors that it spills there.
    AVX2_CFLAGS="$AVX2_CFLAGS -Wa,-muse-unaligned-vector-move"])

AC_ARG_VAR([ZONES], [a folder of zone files to build in; for Windows, /usr/share/zoneinfo])
AS_IF([test $system = windows], [: "${ZONES:=/usr/share/zoneinfo}"])

AC_SUBST([AVX2_CFLAGS])
AC_SUBST([CHECK_CFLAGS])
AC_SUBST([COMMAND_LIBS])
AC_SUBST([MODULE_LDFLAGS])
AC_SUBST([MODULE_SUFFIX])
AC_SUBST([SANITIZER_RUNTIME])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
