/*
 * Sections meet at gates: short straight lanes that either side can work out alone. A section
 * winds a lane from its gate to the next, opens it out and furnishes it. It is then searched, and
 * drawn again if a pilot could be trapped in it.
 */
#include "games/flyer/endless.h"

#include "base/rng.h"

enum {
    CAVE_WIDTH = PLAYFIELD_LAST - PLAYFIELD_FIRST + 1,
    GATE_ROWS = 4, /* at each end of a section */
    BENDS = 4,
    BEND_ROWS = (SECTION_ROWS - 2 * GATE_ROWS) / BENDS,
    FIRST_ROOMY_ROW = 9, /* where a chamber is wide enough to furnish */
    LAST_ROOMY_ROW = SECTION_ROWS - 10,
    LONGEST_DEAD_END = 17, /* in rows; `far` sees further */
    HARDEST_STAGE = 8,
    ATTEMPTS = 6,
};

struct lane {
    int first, last;
};

struct section {
    const int *settings;
    struct rng rng;
    int stage, clutter;
    struct lane entry, exit;
    struct lane lanes[SECTION_ROWS];
    tiles open[SECTION_ROWS]; /* mirrored at the end */
    tiles unfit_for_walls[SECTION_ROWS];
    struct cave_row *rows;
};

static int stage_of(const int *settings, int number)
{
    return min_int(endless_stage(settings, number * SECTION_ROWS), HARDEST_STAGE);
}

/* The cave begins wide open, so that any map can lead into it. */
static struct lane gate_of(uint64_t seed, const int *settings, int number)
{
    if (number == 0)
        return (struct lane){PLAYFIELD_FIRST, PLAYFIELD_COLUMNS / 2 - 1};
    int gap = max_int(settings[FLYER_ENDLESS_FIRST_GAP] - stage_of(settings, number),
                      settings[FLYER_ENDLESS_LAST_GAP]);
    struct rng rng = {rng_scramble(seed + 2 * (uint64_t)number)};
    int first = PLAYFIELD_FIRST + rng_between(&rng, 1, (CAVE_WIDTH - gap) / 2);
    return (struct lane){first, first + gap - 1};
}

static struct lane lane_between(struct lane from, struct lane to, int step, int steps)
{
    return (struct lane){(from.first * (steps - step) + to.first * step + steps / 2) / steps,
                         (from.last * (steps - step) + to.last * step + steps / 2) / steps};
}

static tiles lane_tiles(struct lane lane, int margin)
{
    return tiles_between(max_int(lane.first - margin, PLAYFIELD_FIRST),
                         min_int(lane.last + margin, PLAYFIELD_LAST));
}

static int lane_middle(struct lane lane)
{
    return (lane.first + lane.last) / 2;
}

/* With no swing the lane slopes by under half a tile a row, which any gap of three allows. */
static void wind_lane(struct section *section, int swing)
{
    struct lane knots[BENDS + 1];
    int drift = 0;
    for (int i = 0; i <= BENDS; i++) {
        struct lane knot = lane_between(section->entry, section->exit, i, BENDS);
        int most = (BENDS - i) * swing;
        if (i > 0)
            drift = clamp_int(drift + (rng_below(&section->rng, 2) ? swing : -swing), -most, most);
        drift = clamp_int(drift, PLAYFIELD_FIRST - knot.first, PLAYFIELD_LAST - knot.last);
        knots[i] = (struct lane){knot.first + drift, knot.last + drift};
    }
    struct lane *lane = section->lanes;
    for (int row = 0; row < GATE_ROWS; row++)
        *lane++ = section->entry;
    for (int bend = 0; bend < BENDS; bend++)
        for (int row = 0; row < BEND_ROWS; row++)
            *lane++ = lane_between(knots[bend], knots[bend + 1], row, BEND_ROWS);
    for (int row = 0; row < GATE_ROWS; row++)
        *lane++ = section->exit;
}

static void open_chamber(struct section *section, int most_margin)
{
    for (int row = 0; row < SECTION_ROWS; row++) {
        int from_gate = min_int(row - GATE_ROWS, SECTION_ROWS - GATE_ROWS - 1 - row);
        section->open[row] = lane_tiles(section->lanes[row], clamp_int(from_gate, 0, most_margin));
    }
}

static int roomy_row(struct section *section)
{
    return rng_between(&section->rng, FIRST_ROOMY_ROW, LAST_ROOMY_ROW);
}

/* A tile near the lane that leaves it free on both sides, or none. */
static tiles beside_lane(struct section *section, int row, int clearance)
{
    struct lane lane = section->lanes[row];
    int away = clearance + rng_between(&section->rng, 0, 3);
    int column = rng_below(&section->rng, 2) ? lane.first - away : lane.last + away;
    tiles free = section->open[row] & ~tiles_on_both_sides(lane_tiles(lane, clearance - 1));
    return column < 0 ? 0 : free & tile_at(column);
}

/* Nothing is ever built on the lane itself. */
static void build(struct section *section, int row, tiles rock)
{
    section->open[row] &= ~tiles_on_both_sides(rock);
    section->open[row] |= lane_tiles(section->lanes[row], 0);
}

static void drop_boulders(struct section *section)
{
    for (int i = 0; i < section->clutter; i++) {
        int row = roomy_row(section);
        tiles core = beside_lane(section, row, 2);
        build(section, row - 1, core);
        build(section, row, reach_widen(core));
        build(section, row + 1, reach_widen(core));
        build(section, row + 2, core);
    }
}

static void close_sluices(struct section *section)
{
    for (int row = GATE_ROWS + BEND_ROWS; row < SECTION_ROWS - GATE_ROWS; row += BEND_ROWS)
        build(section, row, section->open[row]);
}

/* A side passage that leaves the lane and ends blind, with a gem in its mouth as bait. */
static void dig_dead_end(struct section *section)
{
    enum { BLIND_ROWS = 7, WIDTH = 4 };
    int mouth = rng_between(&section->rng, FIRST_ROOMY_ROW + 3, LAST_ROOMY_ROW - BLIND_ROWS);
    for (int row = mouth; row <= mouth + BLIND_ROWS; row++) {
        struct lane lane = section->lanes[row];
        build(section, row, row < mouth + BLIND_ROWS ? lane_tiles(lane, 1) : section->open[row]);
        section->open[row] &= lane_tiles(lane, 1 + WIDTH);
    }
    row_add(&section->rows[mouth - 3], OBJECT_GEM, beside_lane(section, mouth - 3, 1));
}

static void scatter(struct section *section, enum object kind, int count, int clearance)
{
    for (int i = 0; i < count; i++) {
        int row = roomy_row(section);
        tiles place = beside_lane(section, row, clearance);
        row_add(&section->rows[row], kind,
                rng_below(&section->rng, 2) ? place : tiles_on_both_sides(place) & ~place);
    }
}

static void lay_gems(struct section *section, int spacing)
{
    for (int row = FIRST_ROOMY_ROW; row <= LAST_ROOMY_ROW; row += spacing)
        row_add(&section->rows[row], OBJECT_GEM,
                tiles_on_both_sides(tile_at(lane_middle(section->lanes[row]))));
}

/* A hazard at the edge of the lane makes the ship shoot or squeeze by. */
static void guard_lane(struct section *section, enum object kind)
{
    for (int row = FIRST_ROOMY_ROW + 2; row <= LAST_ROOMY_ROW; row += BEND_ROWS) {
        struct lane lane = section->lanes[row];
        int column = rng_below(&section->rng, 2) ? lane.first : lane.last;
        row_add(&section->rows[row], kind, tiles_on_both_sides(tile_at(column)));
    }
}

static void furnish(struct section *section, enum theme theme)
{
    enum { NARROW = 2, ROOMY = 5, VAST = 8, GEM_SPACING = 5 };
    static const int margins[THEMES] = {
        [BOULDERS] = VAST, [TREASURE] = NARROW, [MINEFIELD] = ROOMY,
        [SLUICES] = ROOMY, [PATROL] = VAST,     [FORK] = ROOMY,
    };
    wind_lane(section, rng_between(&section->rng, 2, 3 + section->stage / 3));
    open_chamber(section, margins[theme]);
    if (theme == BOULDERS) {
        drop_boulders(section);
        scatter(section, OBJECT_GEM, 2, 1);
    } else if (theme == TREASURE) {
        lay_gems(section, GEM_SPACING);
        scatter(section, OBJECT_MINE, section->stage, 1);
    } else if (theme == MINEFIELD) {
        guard_lane(section, OBJECT_MINE);
        scatter(section, OBJECT_MINE, 2 * section->clutter, 1);
    } else if (theme == SLUICES) {
        close_sluices(section);
    } else if (theme == PATROL) {
        guard_lane(section, OBJECT_DRONE);
        scatter(section, OBJECT_GEM, 3, 1);
    } else if (theme == FORK) {
        dig_dead_end(section);
    }
}

static bool falls_due(int number, int period)
{
    return period && number > 0 && number % period == 0;
}

static void finish_rows(struct section *section, int number)
{
    const int *settings = section->settings;
    int middle = lane_middle(section->entry);
    if (falls_due(number, settings[FLYER_ENDLESS_CHECKPOINTS]))
        row_add_checkpoint(&section->rows[0], middle);
    if (falls_due(number, settings[FLYER_ENDLESS_TANKS]))
        row_add(&section->rows[GATE_ROWS - 1], OBJECT_TANK, tiles_on_both_sides(tile_at(middle)));
    for (int i = 0; i < SECTION_ROWS; i++) {
        struct cave_row *row = &section->rows[i];
        struct playfield_row open = playfield_row_covering(section->open[i]);
        row->walls = (struct playfield_row){(uint8_t)~open.pf1, (uint8_t)~open.pf2};
        row_bar(row, playfield_tiles(row->walls));
        section->unfit_for_walls[i] = row->unfit;
        if (row->holds)
            row_finish(row, settings[FLYER_DRONE_REACH]);
    }
}

static bool dead_end_is_short(const tiles *traps)
{
    /* The last rows hold no traps, so this cannot run off the section. */
    tiles places = traps[0];
    for (int i = 1; places && i <= LONGEST_DEAD_END; i++)
        places = reach_widen(places) & traps[i];
    return !places;
}

/*
 * Whether every place in the gate leads on to the next gate, and every wrong turn shows its end
 * while there is still time to avoid it. A shot can lengthen a dead end, so only walls end one.
 */
static bool is_fair(const struct cave_row *rows, const tiles *unfit_for_walls)
{
    tiles traps[SECTION_ROWS] = {0};
    tiles doomed = 0;
    for (int i = SECTION_ROWS - SCAN_HEIGHT_LIMIT; i >= 0; i--) {
        doomed = row_doomed(&rows[i], doomed);
        traps[i] = doomed & ~(unfit_for_walls[i] | unfit_for_walls[i + 1] | unfit_for_walls[i + 2]);
        if (traps[i] && !dead_end_is_short(&traps[i]))
            return false;
    }
    return !traps[0];
}

int endless_holds(const int *settings)
{
    if (!settings[FLYER_ENDLESS_ROWS])
        return 0;
    return 1 << OBJECT_GEM | HOLDS_HAZARDS |
           (settings[FLYER_ENDLESS_TANKS] ? 1 << OBJECT_TANK : 0) |
           (settings[FLYER_ENDLESS_CHECKPOINTS] ? HOLDS_CHECKPOINT : 0);
}

void endless_generate(struct endless *endless, const int *settings, int number, int theme)
{
    struct section section = {
        .settings = settings,
        .rng = {rng_scramble(endless->seed + 2 * (uint64_t)number + 1)},
        .stage = stage_of(settings, number),
        .clutter = settings[FLYER_ENDLESS_CLUTTER] + stage_of(settings, number),
        .entry = gate_of(endless->seed, settings, number),
        .exit = gate_of(endless->seed, settings, number + 1),
        .rows = endless->rows,
    };
    endless->section = number + 1;
    if (theme == ANY_THEME)
        theme = rng_below(&section.rng, THEMES);
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
        memset(endless->rows, 0, sizeof endless->rows);
        if (attempt < ATTEMPTS) {
            furnish(&section, (enum theme)theme);
        } else {
            wind_lane(&section, 0);
            open_chamber(&section, 0);
        }
        finish_rows(&section, number);
        if (is_fair(endless->rows, section.unfit_for_walls))
            return;
    }
}
