#include "games/flyer/flyer.h"

enum { MOST_LIVES = 99 };

static struct cave_row *row_to_change(struct flyer *flyer, int ahead)
{
    return &flyer->scene.rows[(unsigned)(flyer->scene.depth + ahead) % SCENE_ROWS];
}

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

static void add_points(struct flyer *flyer, int points, struct account *cost)
{
    struct progress *progress = &flyer->progress;
    int life_points = flyer_setting(flyer, FLYER_LIFE_POINTS);
    cycles_estimate(cost, ROUTINE_SCORE, 1);
    if (life_points && progress->score % life_points + points >= life_points) {
        progress->lives = min_int(progress->lives + 1, MOST_LIVES);
        announce(flyer, NEWS_LIFE);
    }
    progress->score += points;
}

static void load_row(struct flyer *flyer, int ahead)
{
    const struct level *level = flyer->progress.level;
    int index = flyer->scene.depth + ahead;
    if (index >= level->rows && index < flyer->length)
        *row_to_change(flyer, ahead) =
            *endless_row(&flyer->endless, level->settings, index - level->rows);
    else
        row_from_map(row_to_change(flyer, ahead), level, index);
}

static void begin_row(struct flyer *flyer)
{
    const struct level *level = flyer->progress.level;
    int stage = endless_stage(level->settings, flyer->scene.depth - level->rows);
    flyer->frames_per_row =
        max_int(level->settings[FLYER_FRAMES_PER_ROW] - stage, FASTEST_FRAMES_PER_ROW);
    flyer->frames_left = flyer->frames_per_row;
    flyer->frames_dived = 0;
}

static void restart(struct flyer *flyer)
{
    flyer->scene.depth = flyer->restart_depth;
    flyer->scene.x = flyer->restart_x;
    for (int ahead = 0; ahead < VISIBLE_ROWS; ahead++)
        load_row(flyer, ahead);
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
    flyer->length = level->rows + level->settings[FLYER_ENDLESS_ROWS];
    flyer->holds = row_map_holds(level);
    if (flyer->length > level->rows) {
        flyer->holds |= 1 << OBJECT_GEM | HOLDS_HAZARDS;
        flyer->holds |= level->settings[FLYER_ENDLESS_TANKS] ? 1 << OBJECT_TANK : 0;
        flyer->holds |= level->settings[FLYER_ENDLESS_CHECKPOINTS] ? HOLDS_CHECKPOINT : 0;
    }
    flyer->endless.seed = rng_next(&flyer->progress.rng);
    flyer->endless.section = 0;
    flyer->restart_depth = 0;
    flyer->restart_x = SHIP_START_X;
    flyer->wreck_tick = 0;
    restart(flyer);
}

static void lose_ship(struct flyer *flyer, enum news cause)
{
    flyer->crashes++;
    flyer->wreck = flyer->scene;
    flyer->wreck_tick = this_tick(flyer);
    announce(flyer, cause);
    if (progress_lose_life(&flyer->progress))
        restart(flyer);
}

static inline bool hits_wall(const struct playfield_row *rows, int x, int height,
                             struct account *cost)
{
    int first = x / CLOCKS_PER_TILE;
    int last = (x + SHIP_CLOCKS - 1) / CLOCKS_PER_TILE;
    return scan_hits(rows, (struct scan_area){first, last - first + 1, height}, cost);
}

/* The objects of one kind, in one row, that something as wide as the ship touches at x. */
static tiles touched(const struct flyer *flyer, int x, int ahead, enum object kind,
                     struct account *cost)
{
    const struct scene *scene = &flyer->scene;
    int stray = scene_stray(scene, ahead, flyer->progress.level->settings);
    struct span mover = {x, x + SHIP_CLOCKS - 1};
    tiles found = 0;
    for (tiles rest = row_objects(scene_row(scene, ahead), kind, stray); rest; rest &= rest - 1) {
        int left = tiles_first(rest) * CLOCKS_PER_TILE;
        if (span_overlaps(mover, (struct span){left, left + CLOCKS_PER_TILE - 1}, cost))
            found |= tile_at(tiles_first(rest));
    }
    return found;
}

/* Collects or destroys each of them. */
static void take(struct flyer *flyer, tiles columns, int ahead, enum object kind,
                 struct account *cost)
{
    for (; columns; columns &= columns - 1) {
        int column = tiles_first(columns);
        int stray = scene_stray(&flyer->scene, ahead, flyer->progress.level->settings);
        row_remove(row_to_change(flyer, ahead), kind, column, stray);
        cycles_estimate(cost, ROUTINE_HIT, 1);
        add_points(flyer, flyer_points_for(flyer, kind), cost);
        if (kind == OBJECT_TANK)
            flyer->fuel = min_int(flyer->fuel + flyer_setting(flyer, FLYER_TANK_FUEL),
                                  flyer_setting(flyer, FLYER_FUEL));
        flyer->bursts[flyer->next_burst] =
            (struct burst){this_tick(flyer), kind, flyer->scene.depth + ahead, column};
        flyer->next_burst = (flyer->next_burst + 1) % EVENTS;
    }
}

/* Collects what the ship touches in one row, and says whether any of it is deadly. */
static bool meet_objects(struct flyer *flyer, int ahead, struct account *cost)
{
    int holds = scene_row(&flyer->scene, ahead)->holds;
    for (enum object kind = 0; kind < OBJECT_KINDS; kind++) {
        tiles found = holds & 1 << kind ? touched(flyer, flyer->scene.x, ahead, kind, cost) : 0;
        if (found && (HOLDS_HAZARDS & 1 << kind))
            return true;
        if (found)
            take(flyer, found, ahead, kind, cost);
    }
    return false;
}

static inline bool ship_crashes(struct flyer *flyer, struct account *cost)
{
    const struct cave_row *tail = scene_row(&flyer->scene, 0);
    const struct cave_row *nose = scene_row(&flyer->scene, 1);
    const struct playfield_row walls[SHIP_ROWS] = {tail->walls, nose->walls};
    return hits_wall(walls, flyer->scene.x, SHIP_ROWS, cost) ||
           (tail->holds && meet_objects(flyer, 0, cost)) ||
           (nose->holds && meet_objects(flyer, 1, cost));
}

/* Shots pass through tanks and gems. */
static bool shot_is_spent(struct flyer *flyer, struct shot shot, struct account *cost)
{
    int ahead = shot.row - flyer->scene.depth;
    if (ahead >= VISIBLE_ROWS)
        return true;
    const struct cave_row *row = scene_row(&flyer->scene, ahead);
    bool spent = hits_wall(&row->walls, shot.x, 1, cost);
    for (enum object kind = OBJECT_MINE; (row->holds & HOLDS_HAZARDS) && kind <= OBJECT_DRONE;
         kind++) {
        tiles found = touched(flyer, shot.x, ahead, kind, cost);
        take(flyer, found, ahead, kind, cost);
        spent = spent || found;
    }
    return spent;
}

static void move_shots(struct flyer *flyer, struct cycles *cost)
{
    for (struct shot *shot = flyer->shots; shot < flyer->shots + SHOTS; shot++) {
        for (int step = 0; shot->row && step < flyer_setting(flyer, FLYER_SHOT_SPEED); step++) {
            cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_MOVE, 1);
            shot->row++;
            if (shot_is_spent(flyer, *shot, &cost->phase[PHASE_COLLISION])) {
                *shot = (struct shot){0};
                flyer->shots_flying--;
            }
        }
    }
}

static void fire(struct flyer *flyer, struct account *cost)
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

/* Says whether the row is over. */
static bool descend(struct flyer *flyer, struct controls held)
{
    flyer->diving = controls_down(held) > 0;
    if (flyer->diving) {
        flyer->frames_dived += flyer_setting(flyer, FLYER_DIVE_SPEED);
        flyer->frames_left -= flyer_setting(flyer, FLYER_DIVE_SPEED);
    } else {
        flyer->frames_left--;
    }
    return flyer->frames_left <= 0;
}

static void scroll(struct flyer *flyer, struct account *cost)
{
    bool dived = 2 * flyer->frames_dived > flyer->frames_per_row;
    int pace = flyer->frames_per_row;
    add_points(flyer,
               flyer_setting(flyer, FLYER_ROW_POINTS) +
                   (dived ? flyer_setting(flyer, FLYER_DIVE_POINTS) : 0),
               cost);
    cycles_estimate(cost, ROUTINE_SCROLL, 1);
    flyer->scene.depth++;
    load_row(flyer, VISIBLE_ROWS - 1);
    if (scene_row(&flyer->scene, VISIBLE_ROWS - 1)->holds)
        cycles_estimate(cost, ROUTINE_SPAWN, 1);
    begin_row(flyer);
    if (flyer->frames_per_row < pace)
        announce(flyer, NEWS_FASTER);
    if (flyer_burns_fuel(flyer))
        flyer->fuel--;
}

static void settle_row(struct flyer *flyer, struct cycles *cost)
{
    const struct cave_row *row = scene_row(&flyer->scene, 0);
    if (flyer->scene.depth == flyer->length) {
        announce(flyer, NEWS_CLEARED);
        add_points(flyer, flyer_setting(flyer, FLYER_CAVE_POINTS), &cost->phase[PHASE_MOTION]);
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

void flyer_tick(void *state, struct controls held, struct cycles *cost)
{
    struct flyer *flyer = state;
    cycles_estimate(&cost->phase[PHASE_INPUT], ROUTINE_CONTROLS, 1);
    if (flyer->progress.status == STATUS_READY) {
        if (!(held.held & HELD_FIRE))
            return;
        flyer->progress.status = STATUS_PLAYING;
        flyer->wreck_tick = 0;
    }
    cycles_estimate(&cost->phase[PHASE_MOTION], ROUTINE_MOVE, 1);
    flyer->scene.x = clamp_int(flyer->scene.x + controls_across(held), SHIP_LEAST_X, SHIP_MOST_X);
    if (ship_crashes(flyer, &cost->phase[PHASE_COLLISION])) {
        lose_ship(flyer, NEWS_CRASH);
        return;
    }
    work_guns(flyer, held, cost);
    if (descend(flyer, held)) {
        scroll(flyer, &cost->phase[PHASE_MOTION]);
        settle_row(flyer, cost);
    }
}
