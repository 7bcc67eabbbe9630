/* The estimator against tests/6502 under sim65: the same answers, and the same cycles, call by
 * call. */
#include "support/caves.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SKIPPED = 77 }; /* Automake's status for it */
enum { JSR_AND_RTS = 12, CARRY = 1, FAR_RAM_BYTES = 5 };

/* Both of these follow driver.s. */
enum { NOTHING, SPAN, BOX, NAIVE_TILE, NAIVE_AREA, FAR, FIRST_TABLE_SCAN };

struct machine {
    uint8_t routine, a, x, y, flags;
    uint8_t box_a[4], box_b[4];
    uint8_t area_width, area_height, scan_ram[4];
    uint8_t ship_x, frames_left, pf1[VISIBLE_ROWS], pf2[VISIBLE_ROWS];
    uint8_t far_ram[FAR_RAM_BYTES], spare_ram[8];
};

static int simulate(struct machine *machine)
{
    int input[2] = {0};
    int output[2] = {0};
    if (pipe(input) || pipe(output) || write(input[1], machine, sizeof *machine) != sizeof *machine)
        ck_abort_msg("no pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    char *arguments[] = {"sim65", "-c", "-x", "100000", "driver", NULL};
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, "sim65", &actions, NULL, arguments, NULL) ||
        waitpid(child, &status, 0) < 0 || status)
        ck_abort_msg("sim65 failed");
    char answer[2 * sizeof *machine] = {0};
    if (read(output[0], answer, sizeof answer - 1) <= (ssize_t)sizeof *machine)
        ck_abort_msg("sim65 gave no answer");
    posix_spawn_file_actions_destroy(&actions);
    for (int end = 0; end < 2; end++) {
        close(input[end]);
        close(output[end]);
    }
    memcpy(machine, answer, sizeof *machine);
    return (int)strtol(answer + sizeof *machine, NULL, 10);
}

static int driver_cycles;

static void assemble(void)
{
    struct result result = shell("", "ca65 '" SOURCE_FOLDER "/tests/6502/driver.s' -o driver.o && "
                                     "ld65 -C '" SOURCE_FOLDER "/tests/6502/sim65.cfg' driver.o "
                                     "-o driver");
    ck_assert_msg(result.status == 0, "%.2000s", result.err);
    driver_cycles = simulate(&(struct machine){.routine = NOTHING}) - JSR_AND_RTS;
}

/* The cycles of one call, with its JSR and RTS. */
static int call(struct machine *machine, int routine)
{
    machine->routine = (uint8_t)routine;
    return simulate(machine) - driver_cycles;
}

static struct span random_span(struct rng *rng, uint8_t *bytes)
{
    /* A small range across 128 gives many shared ends, and would show a signed comparison. */
    bytes[0] = (uint8_t)rng_between(rng, 124, 130);
    bytes[1] = (uint8_t)(bytes[0] + rng_below(rng, 5));
    return (struct span){bytes[0], bytes[1]};
}

START_TEST(spans_and_boxes_match)
{
    struct rng rng = {1};
    uint64_t box_costs = 0;
    for (int trial = 0; trial < 100; trial++) {
        struct machine machine = {0};
        struct box a = {.x = random_span(&rng, machine.box_a)};
        struct box b = {.x = random_span(&rng, machine.box_b)};
        a.y = random_span(&rng, machine.box_a + 2);
        b.y = random_span(&rng, machine.box_b + 2);
        struct account cost = {0};
        bool spans = span_overlaps(a.x, b.x, &cost);
        ck_assert_int_eq(call(&machine, SPAN), cost.by_routine[ROUTINE_SPAN]);
        ck_assert_int_eq(machine.flags & CARRY, spans);
        bool boxes = box_overlaps(a, b, &cost);
        ck_assert_int_eq(call(&machine, BOX), cost.by_routine[ROUTINE_BOX]);
        ck_assert_int_eq(machine.flags & CARRY, boxes);
        box_costs |= (uint64_t)1 << cost.by_routine[ROUTINE_BOX];
    }
    ck_assert_msg(__builtin_popcountll(box_costs) == 4, "not every path was tried");
}
END_TEST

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
        ck_assert_int_eq(call(&machine, NAIVE_TILE), cost.total);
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
        ck_assert_int_eq(call(&machine, FIRST_TABLE_SCAN + size), cost.total);
        ck_assert_int_eq(machine.a != 0, solid);
        machine = scanning(rows, area);
        solid = scan_hits_naively(rows, area, &cost);
        ck_assert_int_eq(call(&machine, NAIVE_AREA), cost.by_routine[ROUTINE_SCAN_NAIVE]);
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
    int cycles = call(&machine, FAR);
    struct far_move move = far_steer(&twins->mind, flyer, wish);
    if (cycles != move.cycles || (int8_t)machine.x != move.across)
        ck_abort_msg("tick %d: sim65 steers %d in %d cycles, the pilot %d in %d",
                     (int)flyer->progress.ticks, (int8_t)machine.x, cycles, move.across,
                     move.cycles);

    memcpy(twins->far_ram, machine.far_ram, FAR_RAM_BYTES);
    memcpy(before.far_ram, machine.far_ram, FAR_RAM_BYTES);
    size_t memory = offsetof(struct machine, box_a);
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

static bool has_cc65(void)
{
    return system("{ command -v ca65 && command -v ld65 && command -v sim65; } >/dev/null") == 0;
}

int main(void)
{
    if (!has_cc65()) {
        const char *ci = getenv("CI");
        fputs("these tests need ca65, ld65 and sim65, from the package cc65\n", stderr);
        return ci && strcmp(ci, "true") == 0 ? EXIT_FAILURE : SKIPPED;
    }
    TCase *tests = suite_begin("6502");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_loop_test(tests, far_matches_when_switched_on_anywhere_and_at_any_speed, 0, 3);
    tcase_add_test(tests, spans_and_boxes_match);
    tcase_add_test(tests, a_naive_tile_matches_in_every_column);
    tcase_add_test(tests, both_scans_match_in_every_column_and_size);
    tcase_add_test(tests, far_matches_on_every_frame_of_a_whole_cave);
    return suite_run();
}
