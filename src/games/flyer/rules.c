#include "games/flyer/costs.h"

/* The match counts a tick once it is over, and 0 must be left to mean "never". */
static int64_t this_tick(const struct flyer *flyer)
{
    return flyer->progress.ticks + 1;
}

static void announce(struct flyer *flyer, enum news news)
{
    flyer->news = news;
    flyer->news_tick = this_tick(flyer);
}

static inline void add_points(struct flyer *flyer, int points, struct account *cost)
{
    cycles_add_to_score(cost);
    if (progress_add_points(&flyer->progress, points, flyer_setting(flyer, FLYER_LIFE_POINTS), 1))
        announce(flyer, NEWS_LIFE);
}

/* Says whether the new row holds anything. */
static inline bool bring_in_row(struct flyer *flyer)
{
    const struct level *level = flyer->progress.level;
    int index = flyer->scene.depth + VISIBLE_ROWS;
    struct cave_row *row = scene_scroll(&flyer->scene);
    if (index >= level->rows && index < flyer->length)
        *row = *endless_row(&flyer->endless, level->settings, index - level->rows);
    else
        row_from_map(row, level, index);
    if (row->holds)
        scene_note_last_row(&flyer->scene);
    return row->holds;
}

static inline void begin_row(struct flyer *flyer)
{
    const struct level *level = flyer->progress.level;
    int stage = endless_stage(level->settings, flyer->scene.depth - level->rows);
    flyer->frames_per_row =
        max_int(level->settings[FLYER_FRAMES_PER_ROW] - stage, FASTEST_FRAMES_PER_ROW);
    flyer->frames_left = flyer->frames_per_row;
    flyer->frames_dived = 0;
}

void flyer_restart(struct flyer *flyer)
{
    flyer->scene.depth = flyer->restart_depth - VISIBLE_ROWS;
    flyer->scene.x = flyer->restart_x;
    while (flyer->scene.depth < flyer->restart_depth)
        bring_in_row(flyer);
    scene_start_here(&flyer->scene);
    begin_row(flyer);
    flyer->fuel = flyer_setting(flyer, FLYER_FUEL);
    flyer->diving = false;
    flyer->shots_flying = 0;
    memset(flyer->shots, 0, sizeof flyer->shots);
    memset(flyer->bursts, 0, sizeof flyer->bursts);
    /* The press that launches the ship fires nothing. */
    flyer->reload = flyer_setting(flyer, FLYER_RELOAD_TICKS);
}

void flyer_begin_level(void *state)
{
    struct flyer *flyer = state;
    const struct level *level = flyer->progress.level;
    flyer->length = flyer_length(level);
    flyer->holds = row_map_holds(level) | endless_holds(level->settings);
    flyer->endless.seed = rng_next(&flyer->progress.rng);
    flyer->endless.section = 0;
    flyer->restart_depth = 0;
    flyer->restart_x = SHIP_START_X;
    flyer->wreck_tick = 0;
    flyer_restart(flyer);
}

static NEVER_INLINE void lose_ship(struct flyer *flyer, enum news cause)
{
    flyer->crashes++;
    flyer->wreck = flyer->scene;
    flyer->wreck_parts = flyer_parts_flown(flyer, 0);
    flyer->wreck_tick = this_tick(flyer);
    announce(flyer, cause);
    if (progress_lose_life(&flyer->progress))
        flyer_restart(flyer);
}

/* A ship, or its shot, covers two tiles, or three when it is between them. */
static ALWAYS_INLINE bool hits_wall(const struct playfield_row *rows, int x, int height,
                                    struct account *cost)
{
    int tile = (int)((unsigned)x / CLOCKS_PER_TILE);
    if ((unsigned)x % CLOCKS_PER_TILE) {
        cycles_charge(cost, ROUTINE_SCAN, CYCLES_TO_FIND_THREE_TILES);
        return scan_hits(rows, (struct scan_area){tile, SHIP_TILES + 1, height}, cost);
    }
    cycles_charge(cost, ROUTINE_SCAN, CYCLES_TO_FIND_TILES);
    return scan_hits(rows, (struct scan_area){tile, SHIP_TILES, height}, cost);
}

/* The objects of one kind, in one row, that something as wide as the ship touches at x. */
static inline tiles touched(const struct flyer *flyer, int x, int ahead, enum object kind,
                            struct account *cost)
{
    const struct scene *scene = &flyer->scene;
    int stray = scene_stray(scene, ahead, flyer->progress.level->settings);
    return scan_objects(row_objects(scene_row(scene, ahead), kind, stray),
                        span_from(x, SHIP_CLOCKS), cost);
}

/* Collects or destroys each of them. */
static void take(struct flyer *flyer, tiles columns, int ahead, enum object kind,
                 struct account *cost)
{
    for (; columns; columns &= columns - 1) {
        int column = tiles_first(columns);
        int stray = scene_stray(&flyer->scene, ahead, flyer->progress.level->settings);
        row_remove(&flyer->scene.rows[flyer->scene.top + (unsigned)ahead], kind, column, stray);
        cycles_estimate(cost, ROUTINE_HIT, 1);
        add_points(flyer, flyer_points_for(flyer, kind), cost);
        if (kind == OBJECT_TANK)
            flyer->fuel = min_int(flyer->fuel + flyer_setting(flyer, FLYER_TANK_FUEL),
                                  flyer_setting(flyer, FLYER_FUEL));
        flyer->bursts[flyer->next_burst] =
            (struct burst){this_tick(flyer), kind, flyer->scene.depth + ahead, column};
        flyer->next_burst = (flyer->next_burst + 1) % BURSTS;
    }
}

/* Collects what the ship touches, and says whether any of it is deadly. */
static NEVER_INLINE bool meet_objects(struct flyer *flyer, struct account *cost)
{
    for (int ahead = 0; ahead < SHIP_ROWS; ahead++) {
        unsigned kinds = scene_row(&flyer->scene, ahead)->holds & ~(unsigned)HOLDS_CHECKPOINT;
        for (; kinds; kinds &= kinds - 1) {
            enum object kind = (enum object)__builtin_ctz(kinds);
            tiles found = touched(flyer, flyer->scene.x, ahead, kind, cost);
            if (found && (HOLDS_HAZARDS & 1 << kind))
                return true;
            if (found)
                take(flyer, found, ahead, kind, cost);
        }
    }
    return false;
}

static ALWAYS_INLINE bool ship_crashes(struct flyer *flyer, struct account *cost)
{
    const struct cave_row *rows = scene_row(&flyer->scene, 0);
    const struct playfield_row walls[] = {rows[0].walls, rows[1].walls};
    return hits_wall(walls, flyer->scene.x, SHIP_ROWS, cost) ||
           ((rows[0].holds | rows[1].holds) && meet_objects(flyer, cost));
}

/* Shots pass through tanks and gems. */
static bool shot_is_spent(struct flyer *flyer, struct shot shot, struct account *cost)
{
    int ahead = shot.row - flyer->scene.depth;
    if (ahead >= VISIBLE_ROWS)
        return true;
    const struct cave_row *row = scene_row(&flyer->scene, ahead);
    bool spent = hits_wall(&row->walls, shot.x, 1, cost);
    static const enum object targets[] = {OBJECT_MINE, OBJECT_DRONE};
    for (int i = 0; (row->holds & HOLDS_HAZARDS) && i < COUNT_OF(targets); i++) {
        tiles found = touched(flyer, shot.x, ahead, targets[i], cost);
        take(flyer, found, ahead, targets[i], cost);
        spent = spent || found;
    }
    return spent;
}

static NEVER_INLINE void move_shots(struct flyer *flyer, struct cycles *cost)
{
    for (struct shot *shot = flyer->shots; shot < flyer->shots + SHOTS; shot++) {
        for (int step = 0; shot->row && step < flyer_setting(flyer, FLYER_SHOT_SPEED); step++) {
            cycles_charge(&cost->phase[PHASE_MOTION], ROUTINE_FLY, CYCLES_TO_MOVE_SHOT);
            shot->row++;
            if (shot_is_spent(flyer, *shot, &cost->phase[PHASE_COLLISION])) {
                *shot = (struct shot){0};
                flyer->shots_flying--;
            }
        }
    }
}

static NEVER_INLINE void fire(struct flyer *flyer, struct account *cost)
{
    struct shot *shot = flyer->shots;
    while (shot->row)
        shot++;
    cycles_estimate(cost, ROUTINE_SPAWN, 1);
    *shot = (struct shot){flyer->scene.x, flyer->scene.depth + SHIP_ROWS - 1};
    flyer->shots_flying++;
    flyer->reload = flyer_setting(flyer, FLYER_RELOAD_TICKS);
}

static void work_guns(struct flyer *flyer, struct controls held, struct cycles *cost)
{
    if (flyer->reload)
        flyer->reload--;
    else if ((held.held & HELD_FIRE) && flyer->shots_flying < SHOTS)
        fire(flyer, &cost->phase[PHASE_MOTION]);
    if (flyer->shots_flying)
        move_shots(flyer, cost);
}

static void scroll(struct flyer *flyer, struct account *cost)
{
    bool dived = 2 * flyer->frames_dived > flyer->frames_per_row;
    int pace = flyer->frames_per_row;
    add_points(flyer,
               flyer_setting(flyer, FLYER_ROW_POINTS) +
                   (dived ? flyer_setting(flyer, FLYER_DIVE_POINTS) : 0),
               cost);
    cycles_charge(cost, ROUTINE_SCROLL, CYCLES_TO_SCROLL);
    if (bring_in_row(flyer))
        cycles_estimate(cost, ROUTINE_SPAWN, 1);
    begin_row(flyer);
    if (flyer->frames_per_row < pace)
        announce(flyer, NEWS_FASTER);
    if (flyer_burns_fuel(flyer))
        flyer->fuel--;
}

static NEVER_INLINE void finish_row(struct flyer *flyer, struct cycles *cost)
{
    scroll(flyer, &cost->phase[PHASE_MOTION]);
    const struct cave_row *row = scene_row(&flyer->scene, 0);
    if (flyer->scene.depth == flyer->length) {
        add_points(flyer, flyer_setting(flyer, FLYER_CAVE_POINTS), &cost->phase[PHASE_MOTION]);
        announce(flyer, NEWS_CLEARED);
        if (progress_next_level(&flyer->progress))
            flyer_begin_level(flyer);
    } else if (ship_crashes(flyer, &cost->phase[PHASE_COLLISION])) {
        lose_ship(flyer, NEWS_CRASH);
    } else if (flyer->fuel == 0) {
        lose_ship(flyer, NEWS_DRY);
    } else if (row->checkpoint) {
        flyer->restart_depth = flyer->scene.depth;
        flyer->restart_x = row_restart_tile(row) * CLOCKS_PER_TILE;
        announce(flyer, NEWS_CHECKPOINT);
    }
}

static void steer(struct flyer *flyer, struct controls held, struct cycles *cost)
{
    int x = flyer->scene.x + controls_across(held);
    cycles_charge(&cost->phase[PHASE_MOTION], ROUTINE_FLY, cycles_to_move_ship(held, x));
    flyer->scene.x = clamp_int(x, SHIP_LEAST_X, SHIP_MOST_X);
}

static void descend(struct flyer *flyer, bool diving, struct cycles *cost)
{
    int frames = diving ? flyer_setting(flyer, FLYER_DIVE_SPEED) : 1;
    cycles_charge(&cost->phase[PHASE_MOTION], ROUTINE_FLY,
                  diving ? CYCLES_TO_DIVE : CYCLES_TO_GLIDE);
    flyer->diving = diving;
    if (diving)
        flyer->frames_dived += frames;
    flyer->frames_left -= frames;
    if (flyer->frames_left <= 0)
        finish_row(flyer, cost);
}

void flyer_tick(void *state, struct controls held, struct cycles *cost)
{
    struct flyer *flyer = state;
    cycles_read_controls(cost);
    if (flyer->progress.status == STATUS_READY) {
        if (!(held.held & HELD_FIRE))
            return;
        flyer->progress.status = STATUS_PLAYING;
        flyer->wreck_tick = 0;
    }
    steer(flyer, held, cost);
    if (ship_crashes(flyer, &cost->phase[PHASE_COLLISION])) {
        lose_ship(flyer, NEWS_CRASH);
        return;
    }
    work_guns(flyer, held, cost);
    descend(flyer, (held.held & (HELD_UP | HELD_DOWN)) == HELD_DOWN, cost);
}
