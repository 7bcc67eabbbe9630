AC_INIT([overscan], [1.0.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_LN_S
m4_pattern_forbid([^PKG_CHECK_MODULES$], [install pkg-config, then run autoreconf again])

dnl The ncurses of macOS and of FreeBSD may have no pkg-config file. It declares its wide functions
dnl only on request, and macOS keeps them in the library with the plain name.
AC_DEFINE([_XOPEN_SOURCE_EXTENDED])
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [:])
dnl Its request for an old standard would hide newer functions on FreeBSD.
CURSES_CFLAGS=$(echo "$CURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//; s/-D_POSIX_C_SOURCE=[[0-9L]]*//')
saved_LIBS=$LIBS
LIBS=$CURSES_LIBS
AC_SEARCH_LIBS([wadd_wchnstr], [ncursesw ncurses], [],
  [AC_MSG_ERROR([ncurses with wide characters is needed (libncurses-dev on Debian)])])
CURSES_LIBS=$LIBS
LIBS=$saved_LIBS

AC_MSG_CHECKING([whether the linker can wrap a function, as some tests need])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--wrap=rename"
AC_LINK_IFELSE([AC_LANG_PROGRAM()], [have_wrap=yes], [have_wrap=no])
LDFLAGS=$saved_LDFLAGS
AC_MSG_RESULT([$have_wrap])
AM_CONDITIONAL([HAVE_WRAP], [test "$have_wrap" = yes])

PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
