/* Pacing on a simulated clock. The presenter is the real one, and paints into a file. */
#include "support/support.h"

#include "term/pacing.h"
#include "term/presenter.h"
#include "timing/scheduler.h"

#define SETS_RED "\033[31m"
#define MINUTE (60 * SECOND)

enum { NEEDED_RATE = 2000 };

static struct pacing pacing = {.unfocused_at = NEVER, .idle_limit = NEVER};
static struct look look = {.glyphs = GLYPHS_ASCII, .colour = true};
static struct frame frame;

/* Returns what this one paint has sent. */
static const char *paint(nanos now)
{
    size_t before = strlen(read_file("sent"));
    pacing_paint(&pacing, &frame, &look, now);
    return read_file("sent") + before;
}

static void show_on_link(int rate)
{
    pacing.link.rate = rate;
    pacing_show(&pacing, &look, NEEDED_RATE);
}

static void open_screen(void)
{
    ck_assert(freopen("sent", "w", stdout));
    ck_assert(presenter_open("xterm-256color", true, stdout));
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    show_on_link(0);
    paint(0);
}

static void fill_with_letters(void)
{
    for (int row = 0; row < STANDARD_ROWS; row++)
        for (int column = 0; column < STANDARD_COLUMNS; column++)
            frame_put(&frame, column, row, 'a' + (row + column) % 26, ink(WHITE));
}

static enum event_kind note(enum event_kind kind, nanos now)
{
    return pacing_note(&pacing, event_of(kind), now).kind;
}

static void assert_next_event(enum event_kind kind, nanos when)
{
    ck_assert_int_eq(pacing_next_wake(&pacing, when - 1), when);
    ck_assert_int_eq(pacing_due(&pacing, when - 1).kind, EVENT_NONE);
    ck_assert_int_eq(pacing_due(&pacing, when).kind, kind);
}

START_TEST(the_picture_turns_lean_below_its_rate_and_back_at_half_as_much_again)
{
    static const struct {
        int rate;
        bool lean;
    } steps[] = {{0, false},    {2000, false}, {1999, true}, {2999, true},
                 {3000, false}, {2000, false}, {300, true}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        show_on_link(steps[i].rate);
        ck_assert_msg(look.lean == steps[i].lean, "at step %d", i);
    }
}
END_TEST

START_TEST(what_was_painted_lean_gets_its_colour_when_the_link_recovers)
{
    open_screen();
    frame_text(&frame, 0, 0, ink(RED), "early");
    show_on_link(NEEDED_RATE);
    ck_assert_contains(paint(SECOND), SETS_RED "early");

    frame_text(&frame, 0, 1, ink(RED), "late");
    show_on_link(NEEDED_RATE / 2);
    const char *sent = paint(2 * SECOND);
    ck_assert_contains(sent, "late");
    ck_assert(!strstr(sent, SETS_RED));

    pacing.can_ask = true;
    show_on_link(NEEDED_RATE * 2);
    sent = paint(3 * SECOND);
    ck_assert_contains(sent, SETS_RED "late");
    ck_assert_int_le(pacing.link.writes[0].bytes, (int)strlen(sent)); /* "early" is not counted */
    presenter_close();
}
END_TEST

START_TEST(a_frame_takes_60_ms_of_the_link_and_the_rest_follows_as_it_drains)
{
    static const struct {
        int rate, allowance;
    } links[] = {{300, 100}, {5000, 300}, {15000, 900}};
    enum { ROW_BYTES = STANDARD_COLUMNS + 10 };
    open_screen();
    fill_with_letters();
    pacing.can_ask = true;
    show_on_link(links[_i].rate);
    ck_assert_int_eq(link_allowance(&pacing.link, SECOND), links[_i].allowance);
    int total = 0;
    for (nanos now = SECOND; now != NEVER; now = pacing_next_wake(&pacing, now)) {
        ck_assert_str_eq(total ? paint(now - 1) : "", "");
        int bytes = (int)strlen(paint(now));
        ck_assert_int_gt(bytes, pacing.unpainted ? links[_i].allowance - ROW_BYTES / 2 : 0);
        ck_assert_int_lt(bytes, links[_i].allowance + ROW_BYTES);
        total += bytes;
    }
    ck_assert_int_ge(total, STANDARD_ROWS * STANDARD_COLUMNS);
    presenter_close();
}
END_TEST

START_TEST(a_link_with_no_known_limit_gets_whole_frames)
{
    open_screen();
    fill_with_letters();
    show_on_link(0);
    ck_assert_int_ge((int)strlen(paint(SECOND)), STANDARD_ROWS * STANDARD_COLUMNS);
    ck_assert_int_eq(pacing_next_wake(&pacing, SECOND), NEVER);
    presenter_close();
}
END_TEST

/* The answer either comes at last, or is shown by a much later key to have been lost. */
START_TEST(an_overdue_answer_is_a_stall_until_the_terminal_is_heard_from)
{
    for (int i = 0; i < 3; i++)
        link_note_write(&pacing.link, 0, true, SECOND);
    ck_assert_int_eq(note(EVENT_STATUS, SECOND), EVENT_NONE);
    note(EVENT_STATUS, SECOND);
    assert_next_event(EVENT_LINK_STALLED, 1600 * MILLISECOND);
    note(EVENT_KEY, 3 * SECOND);
    ck_assert_int_eq(pacing_due(&pacing, 3 * SECOND).kind, EVENT_NONE);
    ck_assert_int_eq(pacing_next_wake(&pacing, 3 * SECOND), NEVER);
    note(_i ? EVENT_KEY : EVENT_STATUS, 4 * SECOND);
    ck_assert_int_eq(pacing_due(&pacing, 4 * SECOND).kind, EVENT_REDRAW);
}
END_TEST

START_TEST(a_screen_is_not_woken_to_draw_while_the_link_is_busy)
{
    ck_assert_int_eq(pacing_defer(&pacing, SECOND, SECOND), SECOND);
    pacing.link.rate = 1000;
    link_note_write(&pacing.link, 40, false, SECOND);
    ck_assert_int_eq(pacing_defer(&pacing, SECOND, SECOND), 1040 * MILLISECOND);
    link_note_write(&pacing.link, 1000, false, SECOND);
    ck_assert_int_lt(pacing_defer(&pacing, SECOND, SECOND), SECOND + SCHEDULER_STALL / 2);
}
END_TEST

START_TEST(a_busy_machine_gets_fewer_frames_but_a_key_does_not_wait)
{
    for (int i = 0; i < 100; i++)
        pacing_note_wake(&pacing, 30 * MILLISECOND);
    ck_assert_int_gt(pacing_defer(&pacing, SECOND, SECOND), SECOND + 50 * MILLISECOND);
    ck_assert_int_lt(pacing_defer(&pacing, SECOND, SECOND), SECOND + SCHEDULER_STALL * 2 / 3);
    note(EVENT_KEY, SECOND);
    ck_assert_int_eq(pacing_defer(&pacing, SECOND, SECOND), SECOND);
    pacing_note_wake(&pacing, 0);
    ck_assert_int_gt(pacing_defer(&pacing, SECOND, SECOND), SECOND);
    for (int i = 0; i < 300; i++)
        pacing_note_wake(&pacing, MILLISECOND);
    ck_assert_int_eq(pacing_defer(&pacing, SECOND, SECOND), SECOND);
}
END_TEST

START_TEST(the_focus_is_lost_only_if_it_stays_away)
{
    ck_assert_int_eq(note(EVENT_FOCUS_LOST, SECOND), EVENT_NONE);
    note(EVENT_FOCUS_GAINED, SECOND + 79 * MILLISECOND);
    ck_assert_int_eq(pacing_due(&pacing, 2 * SECOND).kind, EVENT_NONE);
    note(EVENT_FOCUS_LOST, 2 * SECOND);
    assert_next_event(EVENT_FOCUS_LOST, 2080 * MILLISECOND);
    ck_assert_int_eq(pacing_due(&pacing, 3 * SECOND).kind, EVENT_NONE);
}
END_TEST

START_TEST(the_idle_limit_runs_from_the_last_key_or_use_of_the_mouse)
{
    static const enum event_kind signs_of_life[] = {EVENT_KEY, EVENT_POINTER, EVENT_CLICK};
    pacing.idle_limit = 15 * MINUTE;
    note(signs_of_life[_i], 10 * MINUTE);
    note(EVENT_STATUS, 11 * MINUTE);
    note(EVENT_FOCUS_GAINED, 12 * MINUTE);
    assert_next_event(EVENT_QUIT, 25 * MINUTE);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("pacing");
    tcase_add_test(tests, the_picture_turns_lean_below_its_rate_and_back_at_half_as_much_again);
    tcase_add_test(tests, what_was_painted_lean_gets_its_colour_when_the_link_recovers);
    tcase_add_loop_test(tests, a_frame_takes_60_ms_of_the_link_and_the_rest_follows_as_it_drains, 0,
                        3);
    tcase_add_test(tests, a_link_with_no_known_limit_gets_whole_frames);
    tcase_add_loop_test(tests, an_overdue_answer_is_a_stall_until_the_terminal_is_heard_from, 0, 2);
    tcase_add_test(tests, a_screen_is_not_woken_to_draw_while_the_link_is_busy);
    tcase_add_test(tests, a_busy_machine_gets_fewer_frames_but_a_key_does_not_wait);
    tcase_add_test(tests, the_focus_is_lost_only_if_it_stays_away);
    tcase_add_loop_test(tests, the_idle_limit_runs_from_the_last_key_or_use_of_the_mouse, 0, 3);
    return suite_run();
}
