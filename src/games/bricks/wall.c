#include "games/bricks/wall.h"

#include "games/bricks/capsules.h"

static void place_brick(struct wall *wall, struct place place, char letter)
{
    wall->bricks[place.row][place.column] = letter;
    grid_add(&wall->solid, place);
    wall->first_clear_row = max_int(wall->first_clear_row, place.row + 1);
    if (!grid_has(&wall->reachable, place))
        return;
    if (brick_is_soft(letter))
        wall->to_break++;
    else
        wall->steel++;
}

static void remove_brick(struct wall *wall, struct place place)
{
    if (grid_has(&wall->reachable, place)) {
        if (brick_is_soft(wall->bricks[place.row][place.column]))
            wall->to_break--;
        else
            wall->steel--;
    }
    wall->bricks[place.row][place.column] = NOTHING;
    grid_remove(&wall->solid, place);
    grid_remove(&wall->original, place);
    grid_remove(&wall->burning, place);
    grid_remove(&wall->mending, place);
    while (wall->solid.rows[wall->first_clear_row - 1] == COURT_SIDES)
        wall->first_clear_row--;
}

void wall_build(struct bricks *game)
{
    const struct level *level = game->progress.level;
    struct wall *wall = &game->wall;
    *wall = (struct wall){
        .solid = court_enclosure(), .reachable = map_reachable(level), .first_clear_row = 1};
    memset(wall->bricks, NOTHING, sizeof wall->bricks);
    for (struct place place = {.row = 1}; place.row <= level->rows; place.row++) {
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++) {
            char letter = map_brick_at(level, place);
            if (letter == NOTHING)
                continue;
            place_brick(wall, place, letter);
            grid_add(&wall->original, place);
        }
    }
    wall->at_start = wall->to_break;
}

enum { NEIGHBOURS = 8 };

static struct place neighbour(struct place place, int which)
{
    static const struct place steps[NEIGHBOURS] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                   {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return (struct place){place.column + steps[which].column, place.row + steps[which].row};
}

static void ignite(struct bricks *game, struct place place)
{
    if (!brick_is_soft(wall_brick(&game->wall, place)))
        return;
    grid_add(&game->wall.burning, place);
    if (!alarm_is_set(game, ALARM_BLAST))
        alarm_set(game, ALARM_BLAST, SET_BLAST_TICKS);
}

static void grow_brick(struct bricks *game, struct place place, struct cycles *cost)
{
    static const char colours[] = "FGHIJK";
    struct wall *wall = &game->wall;
    if (!wall_contains(place) || grid_has(&wall->solid, place) ||
        !grid_has(&wall->reachable, place))
        return;
    for (int i = 0; i < game->ball_count; i++)
        if (grid_mover_touches(court, &game->balls[i].at, place, &cost->phase[PHASE_COLLISION]))
            return;
    cycles_estimate(&cost->phase[PHASE_COLLISION], ROUTINE_SPAWN, 1);
    balls_distrust_paths(game);
    place_brick(wall, place, colours[rng_below(&game->progress.rng, COUNT_OF(colours) - 1)]);
}

int wall_multiplier(const struct bricks *game)
{
    return min_int(1 + game->chain / setting(game, SET_CHAIN_BRICKS),
                   setting(game, SET_MOST_MULTIPLIER));
}

static void score_hit(struct bricks *game, struct cycles *cost)
{
    cycles_add_to_score(&cost->phase[PHASE_COLLISION]);
    game->progress.score += (int64_t)setting(game, SET_BRICK_POINTS) * wall_multiplier(game);
    game->scored_at = game->clock;
}

/* Hunting the last few bricks is dull, so a fuse is lit that will blow them up. */
static void tend_fuse(struct bricks *game)
{
    const struct wall *wall = &game->wall;
    if (wall->to_break > setting(game, SET_FUSE_BRICKS) ||
        100 * wall->to_break > wall->at_start * setting(game, SET_FUSE_PERCENT))
        game->alarms[ALARM_FUSE] = 0;
    else if (!alarm_is_set(game, ALARM_FUSE))
        alarm_set(game, ALARM_FUSE, SET_FUSE_TICKS);
}

static void break_brick(struct bricks *game, struct place place, enum effect_kind effect,
                        struct cycles *cost)
{
    char letter = wall_brick(&game->wall, place);
    enum brick_kind kind = brick_type_of(letter).kind;
    if (grid_has(&game->wall.original, place))
        capsules_drop_from(game, place, cost);
    remove_brick(&game->wall, place);
    score_hit(game, cost);
    effect_add(game, kind == BRICK_EXPLODING ? EFFECT_BLAST : effect, place, letter);
    game->chain++;
    if (kind == BRICK_EXPLODING)
        for (int i = 0; i < NEIGHBOURS; i++)
            ignite(game, neighbour(place, i));
    if (kind == BRICK_GROWING)
        for (int i = 0; i < NEIGHBOURS; i++)
            grow_brick(game, neighbour(place, i), cost);
    tend_fuse(game);
}

static void end_stall(struct bricks *game)
{
    game->broken_at = game->clock;
    alarm_set(game, ALARM_GIFT, SET_GIFT_TICKS);
}

static void weaken_brick(struct bricks *game, struct place place, struct brick_type type,
                         struct cycles *cost)
{
    game->wall.bricks[place.row][place.column] = type.weaker;
    if (type.kind != BRICK_HEALING) {
        score_hit(game, cost); /* a healing brick could be milked for ever */
        return;
    }
    grid_add(&game->wall.mending, place);
    if (alarm_is_set(game, ALARM_HEAL))
        grid_add(&game->wall.bruised, place);
    else
        alarm_set(game, ALARM_HEAL, SET_HEAL_TICKS);
}

bool wall_hit(struct bricks *game, struct place place, bool is_piercing, struct cycles *cost)
{
    char letter = wall_brick(&game->wall, place);
    if (letter == NOTHING)
        return false;
    struct brick_type type = brick_type_of(letter);
    cycles_estimate(&cost->phase[PHASE_COLLISION], ROUTINE_HIT, 1);
    if (is_piercing ? type.kind != BRICK_STONE : brick_is_soft(letter) && !type.weaker) {
        break_brick(game, place, EFFECT_BREAK, cost);
        end_stall(game);
        return true;
    }
    if (type.weaker)
        weaken_brick(game, place, type, cost);
    effect_add(game, EFFECT_HIT, place, letter);
    return false;
}

void wall_blast(struct bricks *game, struct cycles *cost)
{
    struct grid due = game->wall.burning;
    for (struct place place; grid_take(&due, &place);) {
        cycles_estimate(&cost->phase[PHASE_COLLISION], ROUTINE_HIT, 1);
        break_brick(game, place, EFFECT_BLAST, cost);
        end_stall(game);
    }
}

/* A stall goes on through this, so that a ball in a rut is still nudged out of it. */
void wall_strike(struct bricks *game, struct place place, struct cycles *cost)
{
    cycles_estimate(&cost->phase[PHASE_COLLISION], ROUTINE_HIT, 1);
    break_brick(game, place, EFFECT_BLAST, cost);
}

void wall_heal(struct bricks *game, struct cycles *cost)
{
    enum { FULLY_HEALED = 'z' }; /* the stages are consecutive letters */
    struct wall *wall = &game->wall;
    struct grid due = wall->mending;
    for (struct place place; grid_take(&due, &place);) {
        char *letter = &wall->bricks[place.row][place.column];
        cycles_charge(&cost->phase[PHASE_COLLISION], ROUTINE_LOOKUP, CELL_LOOKUP_CYCLES);
        if (!grid_has(&wall->bruised, place) && ++*letter == FULLY_HEALED)
            grid_remove(&wall->mending, place);
        else
            alarm_set(game, ALARM_HEAL, SET_HEAL_TICKS);
    }
    wall->bruised = (struct grid){0};
}

void wall_burn_last_bricks(struct bricks *game)
{
    for (struct place place = {.row = 1}; place.row < game->wall.first_clear_row; place.row++)
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++)
            if (grid_has(&game->wall.reachable, place))
                ignite(game, place);
}
