/*
 * The ship steers by whole tiles, since between two it is three tiles wide. A tap is one tile.
 * While the key may still be down, the ship goes on only if the cave shows that one cannot have
 * been meant.
 */
#include "framebuffer/playfield.h"
#include "games/flyer/outlook.h"

enum {
    UNSEEN_TICKS = 22,     /* before a player, over a link, can answer what the ship did */
    HESITATION_TICKS = 15, /* for each tile */
};

/* Taps that were counted out before the player saw the ship go on do not add to its move. */
static void take_press(const struct scene *scene, struct move *move, int way, bool is_hasty)
{
    if (way == sign_of(move->advance) && (is_hasty || move->ticks < UNSEEN_TICKS)) {
        move->advance -= way;
        move->way = way; /* it may be the start of a hold */
        return;
    }
    int behind = scene_tile(scene) + (way < 0 && scene->x % CLOCKS_PER_TILE);
    bool adds_on = way == move->way && !move->is_aided;
    move->goal = (adds_on ? move->goal : behind) + way;
    move->way = way;
    move->advance = 0;
    move->is_aided = false;
}

/* Repeats begin late and outlast the finger, so toward a wall they move the ship more slowly. */
static bool hesitates(const struct flyer *flyer, struct move *move, const struct keys *keys)
{
    int way = keys_across(keys->held);
    bool waits = way && !keys->will_release && move->waited < HESITATION_TICKS &&
                 outlook_worsens(flyer, way) && !outlook_asks_for_more(flyer, way, false);
    move->waited = waits ? move->waited + 1 : 0;
    return waits;
}

static void choose_next_tile(const struct flyer *flyer, struct move *move, const struct keys *keys)
{
    int lane = scene_tile(&flyer->scene);
    int way = keys_across(keys->held);
    if (!way && keys->pointer.held)
        way = sign_of(keys->pointer.aim_x / CLOCKS_PER_TILE - lane);
    move->is_aided = !way && move->way && keys_across(keys->unsure) == move->way &&
                     outlook_asks_for_more(flyer, move->way, move->advance);
    if (move->is_aided)
        move->advance += move->way;
    else
        move->way = way;
    move->goal = lane + move->way;
}

/* Without releases a second key would end its repeats, so there a tap switches the dive on or off.
 */
static bool dives(struct move *move, const struct keys *keys)
{
    if (keys->will_release)
        return (keys->pressed | keys->down) & HELD_DOWN;
    if (keys->pressed & (HELD_UP | HELD_DOWN))
        move->dives = keys->pressed & HELD_DOWN && !move->dives;
    if (keys->held & HELD_DOWN)
        move->dives = move->has_held_dive = true;
    if (keys->cut_off & HELD_DOWN || !move->dives)
        move->has_held_dive = false;
    if (move->has_held_dive && !(keys->unsure & HELD_DOWN))
        move->dives = false;
    return move->dives;
}

struct controls flyer_steer(const void *state, struct move *move, const struct keys *keys)
{
    const struct flyer *flyer = state;
    const struct scene *scene = &flyer->scene;
    uint32_t fire = (keys->pressed | keys->down | keys->cut_off) & HELD_FIRE;
    if (flyer->progress.status != STATUS_PLAYING) {
        *move = (struct move){0};
        /* A press that was meant as a shot must not launch the next ship unseen. */
        bool has_just_stopped =
            flyer->news_tick && flyer->progress.ticks - flyer->news_tick < WRECK_TICKS - 1;
        return (struct controls){.held = has_just_stopped ? 0 : fire};
    }
    move->ticks = move->is_aided ? 0 : move->ticks + 1;
    if (keys_across(keys->pressed))
        take_press(scene, move, keys_across(keys->pressed), keys->is_hasty);
    else if (!move->way) /* a pause or the pilot may have left it between tiles */
        move->goal = (scene->x + CLOCKS_PER_TILE / 2) / CLOCKS_PER_TILE;
    move->goal = clamp_int(move->goal, PLAYFIELD_FIRST, PLAYFIELD_LAST - 1);
    if (scene->x == move->goal * CLOCKS_PER_TILE && !hesitates(flyer, move, keys))
        choose_next_tile(flyer, move, keys);
    int way = sign_of(move->goal * CLOCKS_PER_TILE - scene->x);
    return (struct controls){.held = keys_toward(way, dives(move, keys)) | fire};
}

/* The ship is centred under the pointer. */
struct controls flyer_aim_at(const struct frame *frame, int column, int row)
{
    (void)row;
    int x = playfield_clock_at(frame, column) - SHIP_CLOCKS / 2 + CLOCKS_PER_TILE / 2;
    return (struct controls){HELD_AIM, (int16_t)clamp_int(x, SHIP_LEAST_X, SHIP_MOST_X), 0};
}
