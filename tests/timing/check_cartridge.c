/* The cartridges in Stella, frame by frame, against the game and the estimator. */
#include "support/caves.h"
#include "support/sim65.h"

#include <signal.h>
#include <stdlib.h>

enum { VSYNC_LINES = 3, NTSC_LINES = 262, ENDED_FRAMES = 150 };

/* Stella counts a new frame after so many lines with no VSYNC. If that cuts into a VSYNC, it
 * counts another soon after that VSYNC ends. */
enum { STELLA_MOST_LINES = 310, STELLA_LINES_AFTER_CUT = 51 };

struct tv_frame {
    int lines;
    int ship_x, waiting; /* as its picture was drawn */
};

struct stella {
    FILE *log;
    int pid;
    bool has_cut_sync;
};

/* It logs the registers at each trapped write, and never quits by itself. */
static struct stella switch_on(const char *cartridge)
{
    struct result made = shell("", "MAKEFLAGS= make -s -C '" BUILD_FOLDER "' cartridge");
    ck_assert_msg(made.status == 0, "%.2000s", made.err);
    write_file("autoexec.script", "logBreaks\ntrapWrite 0\ntrapWrite 2b\nrun\n");
    struct stella stella = {
        popen(format("echo $$; SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy exec timeout 120 stella "
                     "-basedir . -userdir . -debug -format NTSC -video software -audio.enabled 0 "
                     "-turbo 1 "
                     "-logtoconsole 1 -loglevel 1 '" BUILD_FOLDER "/%s' 2>&1",
                     cartridge),
              "r"),
        0, false};
    char line[32] = "";
    ck_assert(stella.log && fgets(line, sizeof line, stella.log));
    stella.pid = (int)strtol(line, NULL, 10);
    return stella;
}

struct trap {
    int line; /* counted as if every frame had the most lines */
    int a, y;
};

/* Such as `WTrap[00]:   64 259 03 -59 | nv-BdIzC 02 23 ff ff | ...`, where [01] is HMCLR's. */
static struct trap next_trap(struct stella *stella, const char *name)
{
    char text[256] = "";
    while (strncmp(text, name, strlen(name)) != 0)
        ck_assert_msg(fgets(text, sizeof text, stella->log), "Stella stopped, after: %s", text);
    char *rest = text + strlen(name);
    struct trap trap = {(int)strtol(rest, &rest, 10) * STELLA_MOST_LINES, 0, 0};
    trap.line += (int)strtol(rest, &rest, 10);
    rest = strchr(strchr(rest, '|') + 2, ' ');
    trap.a = (int)strtol(rest, &rest, 16);
    trap.y = (int)strtol(strchr(rest + 1, ' '), NULL, 16);
    return trap;
}

/* From the end of one VSYNC to the end of the next. */
static struct tv_frame next_frame(struct stella *stella)
{
    struct trap begun = next_trap(stella, "WTrap[00]:");
    struct trap picture = next_trap(stella, "WTrap[01]:");
    struct trap sync = next_trap(stella, "WTrap[00]:");
    ck_assert(begun.a == 0 && sync.a == 2);
    if (stella->has_cut_sync)
        begun.line += STELLA_MOST_LINES - begun.line % STELLA_MOST_LINES - STELLA_LINES_AFTER_CUT;
    stella->has_cut_sync = sync.line % STELLA_MOST_LINES + VSYNC_LINES >= STELLA_MOST_LINES;
    return (struct tv_frame){sync.line - begun.line + VSYNC_LINES, picture.a, picture.y};
}

START_TEST(the_ship_and_the_frames_are_as_in_the_game)
{
    const char *pilot = _i ? "lanes" : "far";
    struct match *match =
        match_of(format("game flyer\npilot %s\nlevels " SOURCE_FOLDER "/6502/cave.txt", pilot));
    struct stella stella = switch_on(format("flight-%s.bin", pilot));
    while (next_trap(&stella, "WTrap[00]:").a != 2)
        continue; /* past the clearing of every register */
    struct tv_frame frame;
    do {
        frame = next_frame(&stella);
        ck_assert_int_eq(frame.lines, NTSC_LINES);
    } while (frame.waiting);

    int long_frames = 0;
    int inexact = 0;
    while (!progress_finished(match->progress)) {
        ck_assert_int_eq(frame.waiting, 0);
        frame = next_frame(&stella);
        let_pilot_play(match, 1);
        int estimate = tv_frame_lines(TV_NTSC, match->now->cycles.last);
        ck_assert_msg(frame.ship_x == flyer_of(match)->scene.x && abs(frame.lines - estimate) <= _i,
                      "tick %d: the cartridge has x %d and %d lines, the game %d and %d",
                      (int)match->progress->ticks, frame.ship_x, frame.lines,
                      flyer_of(match)->scene.x, estimate);
        long_frames += frame.lines > NTSC_LINES + 1;
        inexact += frame.lines != estimate;
    }
    ck_assert(match->progress->status == STATUS_WON && !flyer_of(match)->crashes);
    ck_assert_int_eq(frame.waiting, ENDED_FRAMES);
    ck_assert_int_eq(long_frames > 0, _i);
    for (int i = 0; i < ENDED_FRAMES; i++)
        ck_assert_int_eq(next_frame(&stella).lines, NTSC_LINES);
    printf("%s: %d frames, %d long, %d a line from the estimate\n", pilot,
           (int)match->progress->ticks, long_frames, inexact);
    kill(stella.pid, SIGTERM);
    pclose(stella.log);
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 stella");
    TCase *tests = suite_begin("cartridge");
    tcase_add_loop_test(tests, the_ship_and_the_frames_are_as_in_the_game, 0, 2);
    return suite_run();
}
