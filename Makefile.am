AM_CPPFLAGS = -I$(srcdir)/src $(CURSES_CFLAGS) $(CHECK_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'
AM_CFLAGS = -std=c11 -Wall -Wextra
ARFLAGS = cr

bin_PROGRAMS = overscan
overscan_SOURCES = \
	src/cli/cast.c \
	src/cli/check.c \
	src/cli/command.c src/cli/command.h \
	src/cli/dispatch.c src/cli/dispatch.h \
	src/cli/explain_budget.c \
	src/cli/explain_loop.c \
	src/cli/explain_scan.c \
	src/cli/host.c \
	src/cli/limits.c src/cli/limits.h \
	src/cli/main.c \
	src/cli/menu.c \
	src/cli/options.c src/cli/options.h \
	src/cli/play.c \
	src/cli/resume.c \
	src/cli/run.c src/cli/run.h \
	src/cli/scores.c \
	src/cli/session.c src/cli/session.h \
	src/cli/watch.c
overscan_LDADD = liboverscan.a $(CURSES_LIBS)

noinst_LIBRARIES = liboverscan.a
liboverscan_a_SOURCES = \
	src/core/base.c src/core/base.h \
	src/core/collision.h \
	src/core/cycles.c src/core/cycles.h \
	src/core/files.c src/core/files.h \
	src/core/frame.c src/core/frame.h \
	src/core/glyphs.c src/core/glyphs.h \
	src/core/json.c src/core/json.h \
	src/core/lines.c src/core/lines.h \
	src/core/problems.c src/core/problems.h \
	src/core/rng.h \
	src/core/scheduler.c src/core/scheduler.h \
	src/core/text.c src/core/text.h \
	src/core/words.c src/core/words.h \
	src/term/capture.c src/term/capture.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/entry.c src/term/entry.h \
	src/term/event.h \
	src/term/features.c src/term/features.h \
	src/term/input.c src/term/input.h \
	src/term/keys.c src/term/keys.h \
	src/term/link.c src/term/link.h \
	src/term/look.c src/term/look.h \
	src/term/palette.c src/term/palette.h \
	src/term/presenter.c src/term/presenter.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/games/catalog.c src/games/catalog.h \
	src/games/controls.h \
	src/games/game.h \
	src/games/pack.c src/games/pack.h \
	src/games/progress.h \
	src/match/draft.c src/match/draft.h \
	src/match/match.c src/match/match.h \
	src/match/packs.c src/match/packs.h \
	src/match/recorder.c src/match/recorder.h \
	src/match/runner.c src/match/runner.h \
	src/match/script.c src/match/script.h \
	src/match/setup.c src/match/setup.h \
	src/match/stretch.c src/match/stretch.h \
	src/match/timeline.c src/match/timeline.h \
	src/store/guests.c src/store/guests.h \
	src/store/home.c src/store/home.h \
	src/store/journal.c src/store/journal.h \
	src/store/label.c src/store/label.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h \
	src/store/shelf.c src/store/shelf.h \
	src/ui/arcade.c src/ui/arcade.h \
	src/ui/browse.c src/ui/browse.h \
	src/ui/budget.c src/ui/budget.h \
	src/ui/demo.c src/ui/demo.h \
	src/ui/game_menu.c src/ui/game_menu.h \
	src/ui/help.c src/ui/help.h \
	src/ui/keyboard.c src/ui/keyboard.h \
	src/ui/lettering.c src/ui/lettering.h \
	src/ui/list.c src/ui/list.h \
	src/ui/marquee.c src/ui/marquee.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/pace.h \
	src/ui/panel.c src/ui/panel.h \
	src/ui/play.c src/ui/play.h \
	src/ui/play_picture.c \
	src/ui/play_state.h \
	src/ui/settings_screen.c src/ui/settings_screen.h \
	src/ui/watch.c src/ui/watch.h
nodist_liboverscan_a_SOURCES = shipped_packs.c

# The packs are built in. The installed copies are for level authors to read.
PACKS =
packsdir = $(pkgdatadir)/levels
dist_packs_DATA = $(PACKS)
shipped_packs.c: $(PACKS) src/games/embed-packs.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/games/embed-packs.sh $(PACKS)) >$@.tmp && mv $@.tmp $@
CLEANFILES = shipped_packs.c

dist_man_MANS = man/overscan.6 man/overscan-internals.7
EXTRA_DIST = src/games/embed-packs.sh

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = tests/support/support.c tests/support/support.h
LDADD = tests/libsupport.a liboverscan.a $(CURSES_LIBS) $(CHECK_LIBS)
check_PROGRAMS = tests/check_decoder tests/check_keyboard tests/check_link
TESTS = $(check_PROGRAMS)

include build-parts/bricks.am
include build-parts/flyer.am
include build-parts/quantum.am
include build-parts/tests.am
include build-parts/live.am
