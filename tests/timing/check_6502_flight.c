/* Auto Flight's rules against the 6502's: the same answers, and the same cycles, tick by tick. */
#include "support/caves.h"
#include "support/sim65.h"

/* Both of these follow tests/6502/flying.s. */
enum { CONTROLS = 1, SCORE, MOVE_SHIP, SHIP_HITS, DESCEND, SCROLL, MOVE_SHOT, SHOT_HITS, LANES };

struct machine {
    SIM65_REGISTERS;
    uint8_t joystick, button, held, score[3];
    uint8_t ship_x, frames_left, frames_dived, shot_rows[SHOTS];
    uint8_t pf1[VISIBLE_ROWS], pf2[VISIBLE_ROWS], next_row[2], scan_ram[2];
    uint8_t lanes_ram[37], last_row[2];
};

enum { MACHINE_ADDRESS = 2, NEGATIVE_OR_ZERO = 0x82 };

static void assemble(void)
{
    sim65_assemble("flying", sizeof(struct machine));
}

static struct machine machine_of(const struct flyer *flyer)
{
    struct machine machine = {.ship_x = (uint8_t)flyer->scene.x,
                              .frames_left = (uint8_t)flyer->frames_left,
                              .frames_dived = (uint8_t)flyer->frames_dived};
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++) {
        machine.pf1[ahead] = scene_row(&flyer->scene, ahead)->walls.pf1;
        machine.pf2[ahead] = scene_row(&flyer->scene, ahead)->walls.pf2;
    }
    return machine;
}

static uint8_t decimal(int64_t number)
{
    return (uint8_t)(number / 10 % 10 << 4 | number % 10);
}

START_TEST(the_score_is_added_in_decimal)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 100; trial++) {
        int score = trial ? rng_below(&rng, 990000) : 99999;
        int points = rng_below(&rng, 10000);
        struct machine machine = {
            .a = decimal(points),
            .x = decimal(points / 100),
            .score = {decimal(score), decimal(score / 100), decimal(score / 10000)}};
        struct account cost = {0};
        cycles_add_to_score(&cost);
        ck_assert_int_eq(sim65_call(&machine, SCORE), cost.total);
        ck_assert_str_eq(
            format("%02x%02x%02x", machine.score[2], machine.score[1], machine.score[0]),
            format("%06d", score + points));
    }
}
END_TEST

static bool hits(struct machine *machine, int routine, int x, int row, int *cycles)
{
    machine->a = (uint8_t)x;
    machine->y = (uint8_t)row;
    *cycles += sim65_call(machine, routine);
    return machine->a;
}

/* The cartridge's frame, call by call, up to its scroll. Returns whether the ship survives. */
static bool fly(struct machine *machine, uint32_t held, int *cycles)
{
    machine->joystick = (uint8_t) ~((held & HELD_RIGHT ? 0x80 : 0) | (held & HELD_LEFT ? 0x40 : 0) |
                                    (held & HELD_DOWN ? 0x20 : 0) | (held & HELD_UP ? 0x10 : 0));
    machine->button = held & HELD_FIRE ? 0x0C : 0x8C;
    *cycles += sim65_call(machine, CONTROLS);
    ck_assert_int_eq(machine->held & 0x0F, !!(held & HELD_FIRE));
    *cycles += sim65_call(machine, MOVE_SHIP);
    if (hits(machine, SHIP_HITS, machine->ship_x, 0, cycles))
        return false;
    *cycles += sim65_call(machine, DESCEND);
    return true;
}

static bool scroll(struct machine *machine, struct playfield_row next, int *cycles)
{
    machine->next_row[0] = MACHINE_ADDRESS + offsetof(struct machine, last_row);
    machine->last_row[0] = next.pf1;
    machine->last_row[1] = next.pf2;
    *cycles += sim65_call(machine, SCORE) + sim65_call(machine, SCROLL);
    ck_assert_msg(machine->flags & SIM65_CARRY, "the last row was not seen to be the last");
    return !hits(machine, SHIP_HITS, machine->ship_x, 0, cycles);
}

/* The first two flights are held against each edge of the playfield, and the third meets walls. */
START_TEST(a_tick_matches_under_any_controls)
{
    struct rng rng = {(uint64_t)_i};
    struct match *match =
        caves_match("lives 99\nreload-ticks 600", caves_scattered(7, _i < 2 ? 21 : 3, 60, 5));
    const struct flyer *flyer = flyer_of(match);
    bool met_a_limit = false;
    for (int tick = 0; tick < 90; tick++) {
        uint32_t held = (uint32_t)rng_below(&rng, HELD_FIRE) |
                        (flyer->progress.status == STATUS_READY ? HELD_FIRE : 0);
        if (_i < 2)
            held = (held & ~(uint32_t)HELD_ACROSS) | (_i ? HELD_RIGHT : HELD_LEFT);
        struct cave_row next;
        row_from_map(&next, flyer->progress.level, flyer->scene.depth + VISIBLE_ROWS);
        struct machine machine = machine_of(flyer);
        int cycles = 0;
        bool survives = fly(&machine, held, &cycles) && (!(machine.flags & NEGATIVE_OR_ZERO) ||
                                                         scroll(&machine, next.walls, &cycles));
        int x = flyer->scene.x;
        hold(match, 1, held);
        ck_assert_int_eq(match->now->cycles.last, cycles);
        ck_assert_int_eq(flyer->progress.status == STATUS_PLAYING, survives);
        struct machine wanted = machine_of(flyer);
        ck_assert(!survives ||
                  !memcmp(&machine.ship_x, &wanted.ship_x,
                          offsetof(struct machine, next_row) - offsetof(struct machine, ship_x)));
        met_a_limit |= _i < 2 ? x == flyer->scene.x : !survives;
    }
    ck_assert(met_a_limit);
}
END_TEST

START_TEST(a_shot_matches_until_it_is_spent)
{
    const char *rows = _i < 2 ? caves_scattered(3, 8, 60, 9) : OPEN_ROW " 60";
    struct match *match = caves_match("frames-per-row 12\nreload-ticks 1", rows);
    const struct flyer *flyer = flyer_of(match);
    hold(match, 1, HELD_FIRE | (_i % 2 ? HELD_LEFT : 0));
    hold(match, 1, HELD_FIRE);
    int steps = 0;
    for (; flyer->shots_flying; steps++) {
        struct shot shot = flyer->shots[0];
        struct machine machine = machine_of(flyer);
        machine.shot_rows[0] = (uint8_t)(shot.row - flyer->scene.depth);
        int cycles = sim65_call(&machine, MOVE_SHOT);
        bool is_spent = machine.flags & SIM65_CARRY ||
                        hits(&machine, SHOT_HITS, shot.x, machine.shot_rows[0], &cycles);
        fly(&machine, 0, &cycles);
        int depth = flyer->scene.depth;
        hold(match, 1, 0);
        ck_assert_int_eq(!flyer->shots_flying, is_spent);
        if (depth == flyer->scene.depth)
            ck_assert_int_eq(match->now->cycles.last, cycles);
    }
    ck_assert_int_gt(steps, 4);
}
END_TEST

START_TEST(lanes_matches_on_every_frame)
{
    struct match *match =
        caves_match("pilot lanes\nlives 99", caves_scattered((uint64_t)_i, 4, 60, 10 + 2 * _i));
    const struct flyer *flyer = flyer_of(match);
    const struct account *charged = &match->now->cycles.phase[PHASE_PILOT];
    uint8_t target = 0;
    unsigned ways = 0;
    for (int tick = 0; tick < 250 && flyer->progress.lives == 99; tick++) {
        struct machine machine = machine_of(flyer);
        memset(machine.lanes_ram, 0x55, sizeof machine.lanes_ram);
        machine.lanes_ram[0] = target;
        int64_t due = charged->total + sim65_call(&machine, LANES);
        target = machine.lanes_ram[0];
        let_pilot_play(match, 1);
        ck_assert_int_eq(charged->total, due);
        ck_assert(flyer->progress.lives < 99 ||
                  flyer->scene.x == machine.ship_x + (int8_t)machine.x);
        ways |= 1U << (1 + (int8_t)machine.x);
    }
    ck_assert_int_gt(__builtin_popcount(ways), 1);
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 flight");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_test(tests, the_score_is_added_in_decimal);
    tcase_add_loop_test(tests, a_tick_matches_under_any_controls, 0, 3);
    tcase_add_loop_test(tests, a_shot_matches_until_it_is_spent, 0, 3);
    tcase_add_loop_test(tests, lanes_matches_on_every_frame, 0, 3);
    return suite_run();
}
