/* The pacer against a simulated link and clock. */
#include "support/support.h"

#include "base/rng.h"
#include "term/link.h"

#include <stdlib.h>

enum { MOST_FRAMES = 4000, SETUP_BYTES = 200, FIRST_PAINT_BYTES = 3000, QUERY_BYTES = 4 };

struct trip {
    struct link link;
    struct rng rng;
    nanos now;
    int bytes_per_second; /* 0 for no limit */
    nanos round_trip, jitter;
    bool silent;
    int frame_bytes; /* what changes in a thirtieth of a second */

    nanos wire_free, next_frame;
    int owed_bytes, screen_bytes;
    nanos answers[MOST_FRAMES];
    int asked, answered;

    int frames, lags[MOST_FRAMES]; /* milliseconds, since the last measure() began */
    int least_rate;
    bool stalled;
};

static void transmit(struct trip *trip, int bytes, bool queried)
{
    int on_wire = bytes + (queried ? QUERY_BYTES : 0);
    trip->wire_free = later_of(trip->wire_free, trip->now) +
                      (trip->bytes_per_second ? on_wire * SECOND / trip->bytes_per_second : 0);
    link_note_write(&trip->link, bytes, queried, trip->now);
    if (queried && !trip->silent)
        trip->answers[trip->asked++] =
            trip->wire_free + trip->round_trip + rng_below(&trip->rng, 101) * trip->jitter / 100;
    if (bytes)
        trip->lags[trip->frames++] =
            (int)((trip->wire_free + trip->round_trip / 2 - trip->now) / MILLISECOND);
}

static void paint(struct trip *trip)
{
    bool probed = link_wants_probe(&trip->link, trip->now);
    if (probed)
        transmit(trip, 0, true);
    int bytes = min_int(trip->owed_bytes, link_allowance(&trip->link, trip->now));
    transmit(trip, bytes, !probed && link_wants_query(&trip->link, bytes, trip->now));
    trip->owed_bytes -= bytes;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void run_for(struct trip *trip, nanos time)
{
    for (nanos end = trip->now + time; trip->now < end; trip->now += MILLISECOND) {
        while (trip->answered < trip->asked && trip->answers[trip->answered] <= trip->now) {
            trip->answered++;
            link_note_answer(&trip->link, trip->now);
        }
        if (trip->now >= trip->next_frame) {
            trip->next_frame += SECOND / 30;
            trip->owed_bytes = min_int(trip->owed_bytes + trip->frame_bytes, trip->screen_bytes);
        }
        if (trip->owed_bytes && trip->now >= link_ready_at(&trip->link, trip->now))
            paint(trip);
        trip->stalled |= trip->now >= link_stalls_at(&trip->link);
        if (trip->link.rate)
            trip->least_rate = min_int(trip->least_rate, trip->link.rate);
    }
}

static void measure(struct trip *trip, int seconds)
{
    trip->frames = 0;
    trip->least_rate = INT32_MAX;
    trip->stalled = false;
    run_for(trip, seconds * SECOND);
    qsort(trip->lags, (size_t)trip->frames, sizeof trip->lags[0], ascending);
}

/* Opens as the terminal does, and runs until the first paint is long past. */
static void connect(struct trip *trip)
{
    trip->now = trip->next_frame = SECOND;
    trip->owed_bytes = trip->screen_bytes = max_int(trip->screen_bytes, FIRST_PAINT_BYTES);
    if (trip->bytes_per_second)
        trip->wire_free = trip->now + SETUP_BYTES * SECOND / trip->bytes_per_second;
    transmit(trip, 0, true);
    measure(trip, 5);
    ck_assert(!trip->stalled);
}

static void assert_lag_within(const struct trip *trip, int median, int worst)
{
    ck_assert_int_le(trip->lags[trip->frames / 2], median);
    ck_assert_int_le(trip->lags[trip->frames - 1], worst);
}

START_TEST(a_thin_link_keeps_its_lag_short_and_its_frames_coming)
{
    struct trip trip = {
        .bytes_per_second = 2400, .round_trip = 100 * MILLISECOND, .frame_bytes = 20 + 60 * _i};
    connect(&trip);
    measure(&trip, 20);
    assert_lag_within(&trip, 150, 300);
    ck_assert_int_ge(trip.frames, 20 * 12);
}
END_TEST

START_TEST(a_large_first_screen_never_queues_for_much_over_a_second)
{
    static const int rates[] = {2400, 10000, 30000, 50000, 200000};
    struct trip trip = {.bytes_per_second = rates[_i],
                        .round_trip = 100 * MILLISECOND,
                        .frame_bytes = 600,
                        .screen_bytes = 40000};
    connect(&trip);
    assert_lag_within(&trip, 200, _i ? 500 : 1200);
}
END_TEST

START_TEST(a_large_first_screen_is_soon_whole_on_a_good_link_or_a_silent_terminal)
{
    struct trip trip = {.now = SECOND, .silent = _i, .screen_bytes = 40000, .owed_bytes = 40000};
    transmit(&trip, 0, true);
    trip.next_frame = NEVER;
    run_for(&trip, MILLISECOND);
    ck_assert_int_gt(trip.frames, 0);
    run_for(&trip, (trip.silent ? 300 : 3) * MILLISECOND);
    ck_assert_int_eq(trip.owed_bytes, 0);
}
END_TEST

START_TEST(a_new_wall_is_spread_over_several_frames)
{
    struct trip trip = {
        .bytes_per_second = 2400, .round_trip = 100 * MILLISECOND, .frame_bytes = 20};
    connect(&trip);
    trip.owed_bytes = FIRST_PAINT_BYTES;
    measure(&trip, 5);
    assert_lag_within(&trip, 150, 400);
    ck_assert_int_lt(trip.owed_bytes, 100);
}
END_TEST

START_TEST(distance_and_jitter_alone_cost_no_frames_and_no_colour)
{
    struct trip trip = {.rng = {(uint64_t)_i},
                        .round_trip = 150 * MILLISECOND,
                        .jitter = 80 * MILLISECOND,
                        .frame_bytes = _i % 2 ? 30 : 170};
    connect(&trip);
    measure(&trip, 60);
    ck_assert_int_ge(trip.frames, 60 * 29);
    ck_assert_int_gt(trip.least_rate, trip.frame_bytes * 30);
}
END_TEST

START_TEST(a_link_that_narrows_and_recovers_is_followed_both_ways)
{
    struct trip trip = {.round_trip = 50 * MILLISECOND, .frame_bytes = 170};
    connect(&trip);
    trip.bytes_per_second = 2400;
    measure(&trip, 3);
    ck_assert(!trip.stalled);
    measure(&trip, 10);
    assert_lag_within(&trip, 150, 300);
    trip.bytes_per_second = 0;
    measure(&trip, 2);
    ck_assert_int_gt(trip.link.rate, 15000);
}
END_TEST

START_TEST(a_longer_route_is_not_taken_for_a_thinner_one)
{
    struct trip trip = {.round_trip = 20 * MILLISECOND, .frame_bytes = 170};
    connect(&trip);
    trip.round_trip = 300 * MILLISECOND;
    measure(&trip, 6);
    measure(&trip, 10);
    ck_assert_int_ge(trip.frames, 10 * 29);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_not_paced)
{
    struct trip trip = {.silent = true, .frame_bytes = 170};
    connect(&trip);
    measure(&trip, 20);
    ck_assert_int_ge(trip.frames, 20 * 30 - 1);
    ck_assert(!trip.stalled);
}
END_TEST

START_TEST(answers_that_stop_mean_a_stall_and_no_more_frames)
{
    struct trip trip = {.round_trip = 20 * MILLISECOND, .frame_bytes = 30};
    connect(&trip);
    trip.silent = true;
    measure(&trip, 1);
    ck_assert(trip.stalled);
    measure(&trip, 5);
    ck_assert_int_eq(trip.frames, 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("link");
    tcase_add_loop_test(tests, a_thin_link_keeps_its_lag_short_and_its_frames_coming, 0, 5);
    tcase_add_loop_test(tests, a_large_first_screen_never_queues_for_much_over_a_second, 0, 5);
    tcase_add_loop_test(
        tests, a_large_first_screen_is_soon_whole_on_a_good_link_or_a_silent_terminal, 0, 2);
    tcase_add_test(tests, a_new_wall_is_spread_over_several_frames);
    tcase_add_loop_test(tests, distance_and_jitter_alone_cost_no_frames_and_no_colour, 0, 8);
    tcase_add_test(tests, a_link_that_narrows_and_recovers_is_followed_both_ways);
    tcase_add_test(tests, a_longer_route_is_not_taken_for_a_thinner_one);
    tcase_add_test(tests, a_terminal_that_never_answers_is_not_paced);
    tcase_add_test(tests, answers_that_stop_mean_a_stall_and_no_more_frames);
    return suite_run();
}
