AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests $(CURSES_CFLAGS) $(CHECK_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'
AM_CFLAGS = -std=c11 -Wall -Wextra
ARFLAGS = cr

## The program

bin_PROGRAMS = overscan
overscan_SOURCES = \
	src/cli/budget_study.c src/cli/budget_study.h \
	src/cli/cast.c \
	src/cli/check.c \
	src/cli/command.c src/cli/command.h \
	src/cli/confirm.c src/cli/confirm.h \
	src/cli/dispatch.c src/cli/dispatch.h \
	src/cli/door.c src/cli/door.h \
	src/cli/explain_budget.c \
	src/cli/explain_loop.c \
	src/cli/explain_masks.c \
	src/cli/explain_scan.c \
	src/cli/explain_span.c \
	src/cli/guest_commands.c \
	src/cli/guest_list.c src/cli/guest_list.h \
	src/cli/guests.c \
	src/cli/host.c \
	src/cli/identity.c src/cli/identity.h \
	src/cli/keys.c \
	src/cli/limits.c src/cli/limits.h \
	src/cli/loop_picture.c src/cli/loop_picture.h \
	src/cli/main.c \
	src/cli/menu.c \
	src/cli/name.c \
	src/cli/options.c src/cli/options.h \
	src/cli/packs.c \
	src/cli/play.c \
	src/cli/race.c \
	src/cli/record_file.c src/cli/record_file.h \
	src/cli/register_bytes.c src/cli/register_bytes.h \
	src/cli/resume.c \
	src/cli/run.c src/cli/run.h \
	src/cli/run_recording.c src/cli/run_recording.h \
	src/cli/scores.c \
	src/cli/session.c src/cli/session.h \
	src/cli/sshd_block.c src/cli/sshd_block.h \
	src/cli/watch.c
overscan_LDADD = liboverscan.a $(CURSES_LIBS)

noinst_LIBRARIES = liboverscan.a
liboverscan_a_SOURCES = \
	src/base/base.c src/base/base.h \
	src/base/file_lock.h \
	src/base/files.c src/base/files.h \
	src/base/growing_file.c src/base/growing_file.h \
	src/base/hash.h \
	src/base/json.c src/base/json.h \
	src/base/lines.c src/base/lines.h \
	src/base/names.c src/base/names.h \
	src/base/problems.c src/base/problems.h \
	src/base/rng.h \
	src/base/sha256.c src/base/sha256.h \
	src/base/text.c src/base/text.h \
	src/base/whole_file.c src/base/whole_file.h \
	src/base/words.c src/base/words.h \
	src/base/words_value.c \
	src/collision/arithmetic.c src/collision/arithmetic.h \
	src/collision/box.h \
	src/collision/edge.c src/collision/edge.h \
	src/collision/grid.h \
	src/collision/loop.c src/collision/loop.h \
	src/collision/playfield_row.c src/collision/playfield_row.h \
	src/collision/products.h \
	src/collision/scan.c src/collision/scan.h \
	src/collision/vector.h \
	src/format/control_run.c src/format/control_run.h \
	src/format/daily.c src/format/daily.h \
	src/format/heading.c src/format/heading.h \
	src/format/loader.c src/format/loader.h \
	src/format/map_lines.c src/format/map_lines.h \
	src/format/packs.c src/format/packs.h \
	src/format/script.c src/format/script.h \
	src/format/setup.c src/format/setup.h \
	src/framebuffer/blocks.c src/framebuffer/blocks.h \
	src/framebuffer/colours.h \
	src/framebuffer/dots.c src/framebuffer/dots.h \
	src/framebuffer/fireworks.c src/framebuffer/fireworks.h \
	src/framebuffer/font.c src/framebuffer/font.h \
	src/framebuffer/frame.c src/framebuffer/frame.h \
	src/framebuffer/glyphs.c src/framebuffer/glyphs.h \
	src/framebuffer/letters.c src/framebuffer/letters.h \
	src/framebuffer/playfield.c src/framebuffer/playfield.h \
	src/framebuffer/spectrum.c src/framebuffer/spectrum.h \
	src/framebuffer/thumbnail.c src/framebuffer/thumbnail.h \
	src/games/aid.h \
	src/games/bricks/aid.c src/games/bricks/aid.h \
	src/games/bricks/balls.c src/games/bricks/balls.h \
	src/games/bricks/capsules.c src/games/bricks/capsules.h \
	src/games/bricks/court.c src/games/bricks/court.h \
	src/games/bricks/daily.c src/games/bricks/daily.h \
	src/games/bricks/draw.c \
	src/games/bricks/draw_effects.c \
	src/games/bricks/draw_pieces.c \
	src/games/bricks/draw_wall.c \
	src/games/bricks/game.c \
	src/games/bricks/lbreakout.c src/games/bricks/lbreakout.h \
	src/games/bricks/lesson.c src/games/bricks/lesson.h \
	src/games/bricks/lightning.c src/games/bricks/lightning.h \
	src/games/bricks/looks.c \
	src/games/bricks/map.c src/games/bricks/map.h \
	src/games/bricks/paddle.h \
	src/games/bricks/panels.c \
	src/games/bricks/picture.h \
	src/games/bricks/pilot.c src/games/bricks/pilot.h \
	src/games/bricks/powers.c src/games/bricks/powers.h \
	src/games/bricks/report.c \
	src/games/bricks/settings.h \
	src/games/bricks/standard.c \
	src/games/bricks/state.h \
	src/games/bricks/wall.c src/games/bricks/wall.h \
	src/games/catalog.c src/games/catalog.h \
	src/games/controls.h \
	src/games/flyer/aid.c \
	src/games/flyer/audit.c \
	src/games/flyer/cave.c \
	src/games/flyer/costs.h \
	src/games/flyer/daily.c \
	src/games/flyer/draw.c \
	src/games/flyer/effects.c \
	src/games/flyer/endless.c src/games/flyer/endless.h \
	src/games/flyer/errands.c src/games/flyer/errands.h \
	src/games/flyer/explain.c \
	src/games/flyer/far.c src/games/flyer/far.h \
	src/games/flyer/flyer.h \
	src/games/flyer/game.c \
	src/games/flyer/hud.c \
	src/games/flyer/looks.c \
	src/games/flyer/midway.c \
	src/games/flyer/outlook.c src/games/flyer/outlook.h \
	src/games/flyer/overlay.c \
	src/games/flyer/panels.c \
	src/games/flyer/picture.h \
	src/games/flyer/pilots.c src/games/flyer/pilots.h \
	src/games/flyer/reach.h \
	src/games/flyer/report.c \
	src/games/flyer/route.c src/games/flyer/route.h \
	src/games/flyer/row.c src/games/flyer/row.h \
	src/games/flyer/rules.c \
	src/games/flyer/scene.h \
	src/games/flyer/settings.h \
	src/games/game.h \
	src/games/pack.c src/games/pack.h \
	src/games/progress.h \
	src/games/quantum/aid.c \
	src/games/quantum/capture.c \
	src/games/quantum/cheers.c \
	src/games/quantum/daily.c \
	src/games/quantum/dodge.c \
	src/games/quantum/draw.c \
	src/games/quantum/effects.c \
	src/games/quantum/foresight.h \
	src/games/quantum/game.c \
	src/games/quantum/ghosts.c \
	src/games/quantum/hud.c \
	src/games/quantum/levels.c \
	src/games/quantum/looks.c \
	src/games/quantum/particles.c \
	src/games/quantum/picture.h \
	src/games/quantum/pilot.c src/games/quantum/pilot.h \
	src/games/quantum/probe.c \
	src/games/quantum/quantum.h \
	src/games/quantum/report.c \
	src/games/quantum/rules.c \
	src/games/quantum/settings.h \
	src/games/quantum/trail.c src/games/quantum/trail.h \
	src/games/standings.c src/games/standings.h \
	src/match/history.c src/match/history.h \
	src/match/match.c src/match/match.h \
	src/match/recorder.c src/match/recorder.h \
	src/match/report.c src/match/report.h \
	src/match/rival.c src/match/rival.h \
	src/match/runner.c src/match/runner.h \
	src/match/saves.c src/match/saves.h \
	src/match/timeline.c src/match/timeline.h \
	src/store/authorized_keys.c src/store/authorized_keys.h \
	src/store/clears.c src/store/clears.h \
	src/store/config.c src/store/config.h \
	src/store/config_file.h \
	src/store/config_read.c \
	src/store/config_write.c \
	src/store/filing.c src/store/filing.h \
	src/store/guest_folder.c src/store/guest_folder.h \
	src/store/guest_keys.c src/store/guest_keys.h \
	src/store/guest_names.c src/store/guest_names.h \
	src/store/guests.c src/store/guests.h \
	src/store/home.c src/store/home.h \
	src/store/journal.c src/store/journal.h \
	src/store/key_file.c src/store/key_file.h \
	src/store/key_offers.c src/store/key_offers.h \
	src/store/lobby.c src/store/lobby.h \
	src/store/name_look.c src/store/name_look.h \
	src/store/quota.c src/store/quota.h \
	src/store/race.c src/store/race.h \
	src/store/recording_lock.c src/store/recording_lock.h \
	src/store/recording_name.c src/store/recording_name.h \
	src/store/recordings.c src/store/recordings.h \
	src/store/scores.c src/store/scores.h \
	src/store/seats.c src/store/seats.h \
	src/store/ssh_key.c src/store/ssh_key.h \
	src/store/summary.c src/store/summary.h \
	src/store/table_title.c src/store/table_title.h \
	src/store/walk_ins.c src/store/walk_ins.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/device.c src/term/device.h \
	src/term/event.h \
	src/term/features.c src/term/features.h \
	src/term/input.c src/term/input.h \
	src/term/key_reports.c src/term/key_reports.h \
	src/term/keys.c src/term/keys.h \
	src/term/link.c src/term/link.h \
	src/term/look.c src/term/look.h \
	src/term/ncurses_tricks.c src/term/ncurses_tricks.h \
	src/term/offscreen.c src/term/offscreen.h \
	src/term/pacing.c src/term/pacing.h \
	src/term/palette.c src/term/palette.h \
	src/term/presenter.c src/term/presenter.h \
	src/term/quality.c src/term/quality.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/timing/clock.c src/timing/clock.h \
	src/timing/cycles.c src/timing/cycles.h \
	src/timing/estimates.h \
	src/timing/scheduler.c src/timing/scheduler.h \
	src/timing/tv.c src/timing/tv.h \
	src/ui/arcade.c src/ui/arcade.h \
	src/ui/browse.c \
	src/ui/budget.c src/ui/budget.h \
	src/ui/company.c src/ui/company.h \
	src/ui/demo.c src/ui/demo.h \
	src/ui/game_menu.c \
	src/ui/guest_name.c src/ui/guest_name.h \
	src/ui/help.c \
	src/ui/keyboard.c src/ui/keyboard.h \
	src/ui/lettering.c src/ui/lettering.h \
	src/ui/list.c src/ui/list.h \
	src/ui/menu.c \
	src/ui/panel.c src/ui/panel.h \
	src/ui/play.c \
	src/ui/play_entry.c \
	src/ui/play_game.c \
	src/ui/play_picture.c \
	src/ui/play_race.c \
	src/ui/play_result.c \
	src/ui/play_state.h \
	src/ui/race_list.c \
	src/ui/race_picture.c src/ui/race_picture.h \
	src/ui/race_room.c \
	src/ui/screens.h \
	src/ui/settings_screen.c \
	src/ui/title_picture.c src/ui/title_picture.h \
	src/ui/title_screen.c src/ui/title_screen.h \
	src/ui/watch.c \
	src/ui/watch_picture.c \
	src/ui/watch_state.h
nodist_liboverscan_a_SOURCES = shipped_packs.c

# The packs are built in. The installed copies are for level authors to read.
PACKS = levels/bricks.txt levels/endless.txt levels/flyer.txt levels/quantum.txt
packsdir = $(pkgdatadir)/levels
dist_packs_DATA = $(PACKS)
shipped_packs.c: $(PACKS) src/games/embed-packs.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/games/embed-packs.sh $(PACKS)) >$@.tmp && mv $@.tmp $@

## The manual, the examples and completion

dist_man_MANS = \
	man/overscan-bricks.6 \
	man/overscan-flyer.6 \
	man/overscan-guests.8 \
	man/overscan-host.8 \
	man/overscan-internals.7 \
	man/overscan-quantum.6 \
	man/overscan.5 \
	man/overscan.6

# man tries section 5 before 6, so without this link `man overscan` would open the file format.
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(mandir)/man1"
	rm -f "$(DESTDIR)$(mandir)/man1/overscan.1"
	$(LN_S) ../man6/overscan.6 "$(DESTDIR)$(mandir)/man1/overscan.1"
uninstall-local:
	rm -f "$(DESTDIR)$(mandir)/man1/overscan.1"

examplesdir = $(docdir)/examples
dist_examples_SCRIPTS = examples/bricks_bot.py examples/flyer_search.py

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completion/overscan

zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = completion/_overscan

## The Atari 2600 cartridges, which need cc65

CARTRIDGES = flight-far.bin flight-lanes.bin
ROUTINES_6502 = \
	6502/atari2600.inc 6502/cartridge.cfg 6502/cartridge.s 6502/console.s 6502/far.s \
	6502/flight.s 6502/lanes.s 6502/pages.inc 6502/picture.s 6502/pilot.inc 6502/scan.s
cartridge: $(CARTRIDGES)
cave.inc: 6502/cave.txt 6502/cave.sed
	$(AM_V_GEN)sed -nE -f $(srcdir)/6502/cave.sed $(srcdir)/6502/cave.txt >$@
$(CARTRIDGES): $(ROUTINES_6502) cave.inc
	$(AM_V_GEN)pilot=$$(basename $@ .bin | sed s/flight-//) && \
	ca65 -I . -D PILOT_$$pilot -o $@.o $(srcdir)/6502/cartridge.s && \
	ld65 -C $(srcdir)/6502/cartridge.cfg -o $@ $@.o

## Tests

# The simulated player.
PLAYER = \
	tests/player/bricks.c \
	tests/player/flyer.c \
	tests/player/player.c tests/player/player.h \
	tests/player/quantum.c

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/bricks.c tests/support/bricks.h \
	tests/support/caves.c tests/support/caves.h \
	tests/support/guests.c tests/support/guests.h \
	tests/support/hands.c tests/support/hands.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/pty_emulator.c tests/support/pty_emulator.h \
	tests/support/pty_games.c tests/support/pty_games.h \
	tests/support/bytes.h \
	tests/support/sim65.c tests/support/sim65.h \
	tests/support/sshd.c tests/support/sshd.h \
	tests/support/support.c tests/support/support.h

TESTS = \
	tests/base/check_random \
	tests/base/check_reading \
	tests/base/check_writing \
	tests/cli/check_bootstrap \
	tests/cli/check_commands \
	tests/cli/check_completion \
	tests/cli/check_explain \
	tests/cli/check_guest_keys \
	tests/cli/check_guest_names \
	tests/cli/check_guests_command \
	tests/cli/check_host \
	tests/cli/check_host_guests \
	tests/cli/check_host_recipes \
	tests/cli/check_locales \
	tests/cli/check_manual \
	tests/cli/check_open_arcade \
	tests/cli/check_pack_list \
	tests/cli/check_sshd_block \
	tests/cli/check_trials \
	tests/collision/check_box \
	tests/collision/check_grid \
	tests/collision/check_loop \
	tests/collision/check_scan \
	tests/format/check_habits \
	tests/format/check_limits \
	tests/format/check_mistakes \
	tests/format/check_packs \
	tests/format/check_properties \
	tests/format/check_script \
	tests/framebuffer/check_blocks \
	tests/framebuffer/check_dots \
	tests/framebuffer/check_frame \
	tests/framebuffer/check_spectrum \
	tests/games/check_bricks_aid \
	tests/games/check_bricks_court \
	tests/games/check_bricks_daily \
	tests/games/check_bricks_lbreakout \
	tests/games/check_bricks_lesson \
	tests/games/check_bricks_levels \
	tests/games/check_bricks_picture \
	tests/games/check_bricks_properties \
	tests/games/check_bricks_rules \
	tests/games/check_flyer_aid \
	tests/games/check_flyer_daily \
	tests/games/check_flyer_maps \
	tests/games/check_flyer_midway \
	tests/games/check_flyer_picture \
	tests/games/check_flyer_pilots \
	tests/games/check_flyer_rules \
	tests/games/check_quantum \
	tests/games/check_quantum_aid \
	tests/games/check_quantum_daily \
	tests/games/check_quantum_picture \
	tests/games/check_quantum_rules \
	tests/games/check_quantum_trail \
	tests/games/check_reports \
	tests/match/check_recordings \
	tests/match/check_saves \
	tests/store/check_clears \
	tests/store/check_config \
	tests/store/check_disk_faults \
	tests/store/check_journal \
	tests/store/check_quota \
	tests/store/check_resume \
	tests/store/check_scores \
	tests/term/check_decoder \
	tests/term/check_idle_limit \
	tests/term/check_keys \
	tests/term/check_link \
	tests/term/check_multiplexers \
	tests/term/check_pacing \
	tests/term/check_picture \
	tests/term/check_quality \
	tests/term/check_terminals \
	tests/term/check_terminfo \
	tests/timing/check_6502_arithmetic \
	tests/timing/check_6502_flight \
	tests/timing/check_6502_games \
	tests/timing/check_6502_geometry \
	tests/timing/check_6502_masks \
	tests/timing/check_6502_scans \
	tests/timing/check_cartridge \
	tests/timing/check_measured_share \
	tests/timing/check_timing \
	tests/ui/check_coming_back \
	tests/ui/check_fairness \
	tests/ui/check_keyboard \
	tests/ui/check_menu \
	tests/ui/check_midway \
	tests/ui/check_play \
	tests/ui/check_play_clock \
	tests/ui/check_race \
	tests/ui/check_screens \
	tests/ui/check_takeover \
	tests/ui/check_watch
tests_format_check_properties_SOURCES = \
	tests/format/check_properties.c \
	tests/fuzz/properties.c tests/fuzz/properties.h
tests_ui_check_fairness_SOURCES = tests/ui/check_fairness.c $(PLAYER)
tests_ui_check_fairness_LDADD = $(LDADD) -lm
LDADD = tests/libsupport.a liboverscan.a $(CURSES_LIBS) $(CHECK_LIBS)
check_PROGRAMS = $(TESTS)

# These suites run copies of the program in which the linker has replaced a few functions.
if HAVE_WRAP
check_PROGRAMS += tests/faulty_overscan tests/few_locales_overscan tests/simulated_overscan
tests_cli_check_locales_SOURCES = tests/cli/check_locales.c
tests_store_check_disk_faults_SOURCES = tests/store/check_disk_faults.c
tests_term_check_idle_limit_SOURCES = tests/term/check_idle_limit.c
else
tests_cli_check_locales_SOURCES = tests/portable/skipped.c
tests_store_check_disk_faults_SOURCES = tests/portable/skipped.c
tests_term_check_idle_limit_SOURCES = tests/portable/skipped.c
endif
tests_few_locales_overscan_SOURCES = $(overscan_SOURCES) tests/portable/few_locales.c
tests_few_locales_overscan_LDADD = $(overscan_LDADD)
tests_few_locales_overscan_LDFLAGS = -Wl,--wrap=setlocale
tests_faulty_overscan_SOURCES = \
	$(overscan_SOURCES) \
	tests/support/faulty_disk.c tests/support/faulty_disk.h
tests_faulty_overscan_LDADD = $(overscan_LDADD)
tests_faulty_overscan_LDFLAGS = -Wl,--wrap=write,--wrap=fsync,--wrap=rename
tests_simulated_overscan_SOURCES = $(overscan_SOURCES) tests/term/simulated_clock.c
tests_simulated_overscan_LDADD = $(overscan_LDADD)
tests_simulated_overscan_LDFLAGS = -Wl,--wrap=clock_now,--wrap=signals_wait

if !HAVE_CHECK
$(tests_libsupport_a_OBJECTS) $(tests_format_check_properties_OBJECTS) $(TESTS:=.o): no-check
no-check:
	@echo 'The tests need Check 0.13 and libvterm (check and libvterm-dev on Debian).' >&2
	@echo 'Install them and run configure again, or run ./bootstrap check.' >&2
	@exit 1
endif

# `make fuzz` runs each libFuzzer target in turn. It needs clang.
FUZZ_SECONDS = 600
FUZZ_TARGETS = script lbreakout decoder
fuzz: shipped_packs.c
	$(SHELL) $(srcdir)/tests/fuzz/fuzz.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)
clean-local:
	rm -rf fuzz

## Benchmarks

# `make bench` times everything; PARTS='live link' only those, and PARTS=--help lists them.
EXTRA_PROGRAMS = \
	tests/bench/curve tests/bench/lockstep tests/bench/plain_redraw tests/bench/race_lag \
	tests/bench/steering
tests_bench_curve_SOURCES = tests/bench/curve.c $(PLAYER)
tests_bench_curve_LDADD = $(overscan_LDADD) -lm
tests_bench_steering_SOURCES = tests/bench/steering.c $(PLAYER)
tests_bench_steering_LDADD = $(overscan_LDADD) -lm
tests_bench_lockstep_LDADD = $(overscan_LDADD)
tests_bench_plain_redraw_LDADD = $(overscan_LDADD)
bench: overscan $(EXTRA_PROGRAMS)
	python3 -B $(srcdir)/tests/bench/bench.py $(PARTS)

.PHONY: bench cartridge fuzz no-check
CLEANFILES = shipped_packs.c cave.inc $(CARTRIDGES) $(EXTRA_PROGRAMS)
EXTRA_DIST = \
	6502 \
	bootstrap \
	src/games/embed-packs.sh \
	tests/6502 \
	tests/bench/ale_rates.py \
	tests/bench/bench.py \
	tests/bench/bots.py \
	tests/bench/headless.py \
	tests/bench/hosting.py \
	tests/bench/live.py \
	tests/bench/meter.py \
	tests/bench/sshd.py \
	tests/bench/stored.py \
	tests/bench/together.py \
	tests/bench/workshop.py \
	tests/data \
	tests/fuzz/fuzz.sh \
	tests/fuzz/seeds \
	tests/fuzz/target.c \
	tests/installed.sh \
	tests/portable/glibc_for_check.c \
	tests/portable/piloted.txt \
	tests/portable/run.c
