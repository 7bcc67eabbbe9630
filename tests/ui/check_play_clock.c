/* The play screen on a simulated terminal and clock, which stand in for the library's own. */
#include "support/support.h"

#include "term/terminal.h"
#include "ui/screens.h"

#include <fcntl.h>

#define TICK (SECOND / 60)

enum { MOST_FRAMES = 4000 };

struct cue {
    nanos at;
    struct event event;
};

static nanos now;
static const struct cue *next_cue;
static nanos frames[MOST_FRAMES];
static int frame_count;

nanos clock_now(void)
{
    return now;
}

struct event terminal_wait(nanos deadline)
{
    bool is_cued = next_cue->at <= deadline;
    now = later_of(now, is_cued ? next_cue->at : deadline);
    return is_cued ? next_cue++->event : (struct event){.kind = EVENT_NONE};
}

void terminal_show(int bytes_per_second)
{
    (void)bytes_per_second;
    ck_assert_int_lt(frame_count, MOST_FRAMES);
    frames[frame_count++] = now;
}

struct frame *terminal_frame(void)
{
    static struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    return &frame;
}

const struct look *terminal_look(void)
{
    static const struct look look;
    return &look;
}

bool terminal_is_visible(void)
{
    return true;
}

static struct event key(enum event_kind kind, int code)
{
    return (struct event){.kind = kind, .key = code, .base_key = code, .will_release = true};
}

/* The last cue must quit. Returns the report of what was played. */
static const char *play(const char *script, const struct cue *cues)
{
    struct arcade arcade = {.home = &(struct home){0}};
    ck_assert(config_load(&arcade.config, "config", &(struct problems){0}));
    arcade_name_keys(&arcade);
    now = 0;
    next_cue = cues;
    frame_count = 0;
    int record_fd = open("played.txt", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    play_new(&arcade, &match_of(script)->setup, (struct play_request){.record_fd = record_fd});
    return run_script(read_file("played.txt"));
}

START_TEST(a_key_is_shown_on_the_next_tick_rather_than_with_the_next_frame)
{
    nanos pressed = SECOND + _i * TICK + MILLISECOND;
    const struct cue cues[] = {{pressed, key(EVENT_KEY, KEYCODE_LEFT)},
                               {2 * SECOND, {.kind = EVENT_QUIT}}};
    play("game flyer\n", cues);
    int frame = 0;
    while (frames[frame] < pressed)
        frame++;
    ck_assert_int_le(frames[frame], pressed + TICK);
    ck_assert_int_lt(frame_count, 2 * 40);
}
END_TEST

START_TEST(the_ship_comes_to_rest_on_a_tile_whenever_its_key_comes_up)
{
    const struct cue cues[] = {{0, key(EVENT_KEY, ' ')},
                               {TICK, key(EVENT_RELEASE, ' ')},
                               {10 * TICK, key(EVENT_KEY, KEYCODE_LEFT)},
                               {(30 + _i) * TICK, key(EVENT_RELEASE, KEYCODE_LEFT)},
                               {SECOND, {.kind = EVENT_QUIT}}};
    const char *cave = "game flyer\nmap\n....#..............................#.... 99\nend\n";
    int64_t x = report_int(play(cave, cues), "state.x");
    ck_assert_int_lt(x, 72);
    ck_assert_int_eq(x % 4, 0);
}
END_TEST

START_TEST(a_game_pauses_after_a_minute_without_a_key)
{
    const struct cue cues[] = {{0, key(EVENT_KEY, 'x')}, {100 * SECOND, {.kind = EVENT_QUIT}}};
    ck_assert_int_eq(report_int(play("game flyer\n", cues), "ticks") / 60, 60);
}
END_TEST

START_TEST(p_pauses_except_in_the_lesson_or_where_the_settings_bind_it)
{
    const struct cue cues[] = {{TICK, key(EVENT_KEY, 'p')}, {SECOND, {.kind = EVENT_QUIT}}};
    ck_assert_int_lt(report_int(play("game bricks\n", cues), "ticks"), 5);
    ck_assert_int_gt(report_int(play("game bricks\nrules lesson\n", cues), "state.p"), 14);
    write_file("config", "key-right Right d l p\n");
    ck_assert_int_gt(report_int(play("game bricks\n", cues), "state.paddle"), 128);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("play on a simulated clock");
    tcase_add_loop_test(tests, a_key_is_shown_on_the_next_tick_rather_than_with_the_next_frame, 0,
                        4);
    tcase_add_loop_test(tests, the_ship_comes_to_rest_on_a_tile_whenever_its_key_comes_up, 0, 4);
    tcase_add_test(tests, a_game_pauses_after_a_minute_without_a_key);
    tcase_add_test(tests, p_pauses_except_in_the_lesson_or_where_the_settings_bind_it);
    return suite_run();
}
