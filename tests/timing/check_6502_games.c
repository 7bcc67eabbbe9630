/* The estimator against the 6502's grid, paddle and trail: the same answers, and the same cycles.
 */
#include "games/bricks/court.h"
#include "games/bricks/lesson.h"
#include "games/bricks/paddle.h"
#include "games/quantum/quantum.h"
#include "support/bytes.h"

/* All of these follow tests/6502/games.s. */
enum { PIXEL = 1, CELL, ABOVE, BAND, SLIDE, FOLLOW, LAY, DROP };
enum { RING = 8, ENTRY_BYTES = 5 };

static struct {
    SIM65_REGISTERS;
    uint8_t rows[COURT_ROWS][2], band[2], row_step;
    uint8_t paddle_x, paddle_step, paddle_least, paddle_most, ball[2], waiting_keys;
    uint8_t entries[ENTRY_BYTES][RING], entry[ENTRY_BYTES];
    uint8_t newest, entry_count, missing_edges, oldest_segment;
} machine;

enum { TRIALS = 100 };

static struct account cost;
static struct rng rng = {1};

static void assemble(void)
{
    sim65_assemble("games", sizeof machine);
}

static struct grid any_wall(void)
{
    struct grid wall = court_enclosure();
    for (int bricks = rng_below(&rng, 200); bricks > 0; bricks--) {
        int column = rng_below(&rng, COURT_COLUMNS);
        grid_add(&wall, (struct place){column, rng_below(&rng, PADDLE_ROW)});
    }
    for (int row = 0; row < COURT_ROWS; row++)
        bytes_put(machine.rows[row], 2, wall.rows[row]);
    return wall;
}

static int call_at(int routine, struct place place)
{
    machine.x = (uint8_t)place.column;
    machine.a = (uint8_t)place.row;
    return sim65_call(&machine, routine);
}

START_TEST(looking_up_cells_matches)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct grid wall = any_wall();
        machine.x = (uint8_t)rng_below(&rng, COURT_COLUMNS * BRICK_WIDTH);
        machine.y = (uint8_t)rng_below(&rng, COURT_ROWS * BRICK_HEIGHT);
        struct place place = grid_place(court, machine.x * SUBPIXELS, machine.y * SUBPIXELS);
        ck_assert_int_eq(sim65_call(&machine, PIXEL), PIXEL_LOOKUP_CYCLES);
        ck_assert_int_eq(machine.a != 0, grid_has(&wall, place));
        ck_assert_int_eq(call_at(CELL, place), CELL_LOOKUP_CYCLES);
        ck_assert_int_eq(machine.a != 0, grid_has(&wall, place));
    }
}
END_TEST

START_TEST(searches_of_rows_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct grid wall = any_wall();
        struct place from = {.column = rng_below(&rng, COURT_COLUMNS)};
        from.row = rng_between(&rng, 1, COURT_ROWS - 1);
        int row = grid_first_above(&wall, from, &cost).row;
        ck_assert_int_eq(call_at(ABOVE, from), cost.total);
        ck_assert_int_eq(machine.a, row);

        int band = 7 << from.column >> 1 & UINT16_MAX;
        int step = trial % 2 ? 1 : -1;
        bytes_put(machine.band, 2, band);
        machine.row_step = (uint8_t)(2 * step);
        machine.y = (uint8_t)(2 * from.row);
        cost.total = 0;
        row = grid_first_in_band(&wall, band, from.row, step, COURT_ROWS, &cost);
        ck_assert_call(&machine, BAND, &cost);
        ck_assert_int_eq(machine.a / 2, row);
    }
}
END_TEST

START_TEST(sliding_the_paddle_matches)
{
    for (int trial = 0; trial < 3 * TRIALS; trial++) {
        /* Small numbers give ties. */
        int most = trial % 2 ? 5 : UINT8_MAX;
        struct span room = {.first = rng_between(&rng, 1, most / 2)};
        room.last = rng_between(&rng, room.first, most - 1);
        machine.paddle_least = (uint8_t)room.first;
        machine.paddle_most = (uint8_t)room.last;
        machine.paddle_x = (uint8_t)rng_between(&rng, room.first, room.last);
        machine.paddle_step = (uint8_t)rng_between(&rng, 1, most / 2);
        machine.a = (uint8_t)rng_between(&rng, 0, most);
        int x = paddle_slide(machine.paddle_x, machine.a, machine.paddle_step, room, &cost);
        ck_assert_call(&machine, SLIDE, &cost);
        ck_assert_int_eq(machine.paddle_x, x);
    }
}
END_TEST

static const int paddle_cells[] = {2, 14, 26};

START_TEST(the_lessons_pilot_matches)
{
    struct lesson game = {.progress.status = STATUS_PLAYING, .p = paddle_cells[_i]};
    for (game.x = 16; game.x <= 238; game.x++) {
        struct cycles spent = {0};
        game.dx = _i % 2 ? 4 : -4;
        game.missed = game.x == 238;
        machine.paddle_x = (uint8_t)game.p;
        machine.ball[0] = (uint8_t)game.x;
        machine.ball[1] = (uint8_t)game.dx;
        machine.waiting_keys = game.missed ? HELD_RETRY : 0;
        struct controls keys = lesson_rules.pilots[0].choose(&game, NULL, &spent);
        ck_assert_call(&machine, FOLLOW, &spent.phase[PHASE_PILOT]);
        ck_assert_int_eq(machine.a, keys.held);
    }
}
END_TEST

static void put_entry(uint8_t *bytes, struct trail_entry entry)
{
    bytes_put(bytes, 2, entry.at.x);
    bytes_put(bytes + 2, 2, entry.at.y);
    bytes_put(bytes + 4, 1, entry.period);
}

/* Each coordinate stays, or changes in its low byte, or only in its high one. */
static int any_step(void)
{
    static const int steps[] = {0, 0, 3, 256};
    return steps[rng_below(&rng, COUNT_OF(steps))];
}

START_TEST(laying_and_dropping_entries_matches)
{
    struct trail trail;
    trail_begin(&trail, (struct vector){0, 0});
    machine.entry_count = 1;
    for (int tick = 0; tick < 2 * TRIALS; tick++) {
        struct vector to = {.x = trail.head.x + any_step()};
        to.y = trail.head.y + any_step();
        put_entry(machine.entry, (struct trail_entry){trail.head, trail.period});
        cost = (struct account){0};
        trail_extend(&trail, to, 1, &cost);
        int cycles = sim65_call(&machine, LAY);
        if (machine.entry_count > trail.count)
            cycles += sim65_call(&machine, DROP);
        ck_assert_int_eq(cycles, cost.by_routine[ROUTINE_TRAIL]);
        ck_assert_int_eq(machine.entry_count, trail.count);
        ck_assert_int_eq(machine.missing_edges, trail.missing_edges);
        for (int back = 0; back < min_int(trail.count, RING); back++) {
            uint8_t bytes[ENTRY_BYTES];
            put_entry(bytes, trail.entries[trail.count - 1 - back]);
            for (int i = 0; i < ENTRY_BYTES; i++)
                ck_assert_int_eq(machine.entries[i][(machine.newest + RING - back) % RING],
                                 bytes[i]);
        }
    }
    ck_assert_int_gt(machine.oldest_segment, 0);
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 games");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_test(tests, looking_up_cells_matches);
    tcase_add_test(tests, searches_of_rows_match);
    tcase_add_test(tests, sliding_the_paddle_matches);
    tcase_add_loop_test(tests, the_lessons_pilot_matches, 0, COUNT_OF(paddle_cells));
    tcase_add_test(tests, laying_and_dropping_entries_matches);
    return suite_run();
}
