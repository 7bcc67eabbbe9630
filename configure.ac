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

dnl macOS has wide curses under the plain name, and no pkg-config file for it.
PKG_CHECK_MODULES([CURSES], [ncursesw], [],
  [PKG_CHECK_MODULES([CURSES], [ncurses], [], [CURSES_LIBS=-lncurses])])
saved_LIBS=$LIBS
LIBS="$CURSES_LIBS $LIBS"
AC_CHECK_FUNC([wadd_wchnstr], [],
  [AC_MSG_ERROR([ncurses with wide characters is needed (libncurses-dev on Debian)])])
LIBS=$saved_LIBS

PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
