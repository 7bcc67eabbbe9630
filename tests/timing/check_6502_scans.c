/* The estimator against the 6502's scans and far steering: the same answers, and the same cycles.
 */
#include "support/caves.h"
#include "support/sim65.h"

enum { FAR_RAM_BYTES = 5 };

/* Both of these follow tests/6502/scanning.s. */
enum { NAIVE_TILE = 1, NAIVE_AREA, FAR, FIRST_TABLE_SCAN };

struct machine {
    SIM65_REGISTERS;
    uint8_t area_width, area_height, scan_ram[4];
    uint8_t ship_x, frames_left, pf1[VISIBLE_ROWS], pf2[VISIBLE_ROWS];
    uint8_t far_ram[FAR_RAM_BYTES], spare_ram[8];
};

static void assemble(void)
{
    sim65_assemble("scanning", sizeof(struct machine));
}

static struct machine scanning(const struct playfield_row *rows, struct scan_area area)
{
    enum { FIRST_ROW = 5 };
    struct machine machine = {.x = (uint8_t)area.column,
                              .y = FIRST_ROW,
                              .area_width = (uint8_t)area.width,
                              .area_height = (uint8_t)area.height};
    memset(machine.pf1, 0xff, sizeof machine.pf1);
    memset(machine.pf2, 0xff, sizeof machine.pf2);
    for (int i = 0; i < area.height; i++) {
        machine.pf1[FIRST_ROW + i] = rows[i].pf1;
        machine.pf2[FIRST_ROW + i] = rows[i].pf2;
    }
    return machine;
}

START_TEST(a_naive_tile_matches_in_every_column)
{
    for (int trial = 0; trial < 2 * PLAYFIELD_COLUMNS; trial++) {
        int column = trial / 2;
        struct playfield_row row = scan_masks_1[column];
        if (trial % 2)
            row = (struct playfield_row){(uint8_t)~row.pf1, (uint8_t)~row.pf2};
        struct machine machine = scanning(&row, (struct scan_area){column, 1, 1});
        struct account cost = {0};
        bool solid = scan_tile_naively(row, column, &cost);
        ck_assert_int_eq(sim65_call(&machine, NAIVE_TILE), cost.total);
        ck_assert_int_eq(machine.a != 0, solid);
    }
}
END_TEST

START_TEST(both_scans_match_in_every_column_and_size)
{
    struct rng rng = {2};
    for (int trial = 0; trial < SCAN_WIDTH_LIMIT * SCAN_HEIGHT_LIMIT * PLAYFIELD_COLUMNS; trial++) {
        int size = trial / PLAYFIELD_COLUMNS;
        struct scan_area area = {trial % PLAYFIELD_COLUMNS, 1 + size / SCAN_HEIGHT_LIMIT,
                                 1 + size % SCAN_HEIGHT_LIMIT};
        struct playfield_row rows[SCAN_HEIGHT_LIMIT];
        for (int i = 0; i < COUNT_OF(rows); i++)
            rows[i] = scan_masks_3[rng_below(&rng, PLAYFIELD_COLUMNS)];
        struct account cost = {0};
        struct machine machine = scanning(rows, area);
        bool solid = scan_hits(rows, area, &cost);
        ck_assert_int_eq(sim65_call(&machine, FIRST_TABLE_SCAN + size), cost.total);
        ck_assert_int_eq(machine.a != 0, solid);
        machine = scanning(rows, area);
        solid = scan_hits_naively(rows, area, &cost);
        ck_assert_int_eq(sim65_call(&machine, NAIVE_AREA), cost.by_routine[ROUTINE_SCAN_NAIVE]);
        ck_assert_int_eq(machine.a != 0, solid);
    }
}
END_TEST

/* Each version keeps its own memory from frame to frame. */
struct twins {
    struct far_mind mind;
    uint8_t far_ram[FAR_RAM_BYTES];
};

static int steer_both(struct twins *twins, const struct flyer *flyer, int wish)
{
    struct machine machine = {.a = (uint8_t)wish,
                              .ship_x = (uint8_t)flyer->scene.x,
                              .frames_left = (uint8_t)flyer->frames_left};
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++) {
        struct playfield_row row = playfield_row_covering(scene_row(&flyer->scene, ahead)->barred);
        machine.pf1[ahead] = row.pf1;
        machine.pf2[ahead] = row.pf2;
    }
    memcpy(machine.far_ram, twins->far_ram, FAR_RAM_BYTES);
    struct machine before = machine;
    int cycles = sim65_call(&machine, FAR);
    struct far_move move = far_steer(&twins->mind, flyer, wish);
    if (cycles != move.cycles || (int8_t)machine.x != move.across)
        ck_abort_msg("tick %d: sim65 steers %d in %d cycles, the pilot %d in %d",
                     (int)flyer->progress.ticks, (int8_t)machine.x, cycles, move.across,
                     move.cycles);

    memcpy(twins->far_ram, machine.far_ram, FAR_RAM_BYTES);
    memcpy(before.far_ram, machine.far_ram, FAR_RAM_BYTES);
    size_t memory = offsetof(struct machine, area_width);
    if (memcmp((char *)&before + memory, (char *)&machine + memory, sizeof machine - memory) != 0)
        ck_abort_msg("far wrote outside its %d bytes", FAR_RAM_BYTES);
    return move.across;
}

static uint32_t held_for(int across)
{
    return across < 0 ? HELD_LEFT : across > 0 ? HELD_RIGHT : 0;
}

START_TEST(far_matches_on_every_frame_of_a_whole_cave)
{
    struct match *match = caves_match("frames-per-row 4", caves_stored(STORED_FORKS));
    const struct flyer *flyer = flyer_of(match);
    const struct account *charged = &match->now->cycles.phase[PHASE_PILOT];
    struct twins twins = {0};
    while (!progress_finished(match->progress)) {
        struct far_mind copy = twins.mind;
        int tile = flyer->scene.x / CLOCKS_PER_TILE;
        int64_t due = charged->total + far_steer(&copy, flyer, tile).cycles;
        int x = flyer->scene.x + steer_both(&twins, flyer, tile);
        let_pilot_play(match, 1);
        ck_assert(flyer->scene.x == x && charged->total == due);
    }
    ck_assert_int_eq(match->progress->status, STATUS_WON);
    ck_assert_int_eq(match->progress->ticks, 4 * CAVE_ROWS);
}
END_TEST

/* Wishes, shoves, restarts and closed caves take the paths that an undisturbed flight does not. */
START_TEST(far_matches_when_switched_on_anywhere_and_at_any_speed)
{
    struct rng rng = {(uint64_t)_i};
    const char *rows = format("%s" SHUT_ROW, caves_scattered((uint64_t)_i, 2, 26, 14));
    struct match *match = caves_match(format("lives 99\nframes-per-row %d", 4 + _i), rows);
    const struct flyer *flyer = flyer_of(match);
    struct twins twins = {0};
    int closures = 0;
    for (int frame = 0; frame < 400; frame++) {
        if (rng_below(&rng, 12) == 0) {
            uint32_t shove = held_for(rng_between(&rng, -1, 1));
            hold(match, rng_between(&rng, 1, 3), shove);
            twins = (struct twins){0};
        }
        int wish = clamp_int(flyer->scene.x / CLOCKS_PER_TILE + rng_between(&rng, -1, 1),
                             PLAYFIELD_FIRST, PLAYFIELD_LAST - 1);
        bool was_scanning = twins.mind.stage == FAR_SCANNING;
        hold(match, 1, HELD_FIRE | held_for(steer_both(&twins, flyer, wish)));
        closures += was_scanning && twins.mind.stage == FAR_UNPLANNED;
    }
    ck_assert_int_gt(closures, 0);
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 scans");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_loop_test(tests, far_matches_when_switched_on_anywhere_and_at_any_speed, 0, 3);
    tcase_add_test(tests, a_naive_tile_matches_in_every_column);
    tcase_add_test(tests, both_scans_match_in_every_column_and_size);
    tcase_add_test(tests, far_matches_on_every_frame_of_a_whole_cave);
    return suite_run();
}
