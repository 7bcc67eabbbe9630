/*
 * The probe keeps its course, so one press a side draws a loop of any size. But a hand cannot make
 * opposite sides equal. If the last side would just miss the trail's tail, it is bent to cross it.
 */
#include "games/quantum/quantum.h"

enum {
    WIDEST_MISS = 48 * FINE,
    OVERLAP = 8 * FINE,
    TURN_ROOM = 20 * FINE, /* what the probe travels while it turns */
    STEADY_TICKS = 4,      /* two fingers never come up at the same moment */
    LEAST_TAIL_PERIODS = 6,
};

/* The key that would take the probe across the tail, or 0. */
static uint32_t closing_key(const struct quantum *game, uint32_t direction)
{
    const struct trail *trail = &game->trail;
    const struct probe *probe = &game->probe;
    struct controls pressed = {.held = direction};
    struct vector course = {controls_across(pressed), controls_down(pressed)};
    struct vector inward = {-course.y * probe->spin, course.x * probe->spin};
    if ((course.x && course.y) || vector_dot(course, probe->course) <= 0 || trail->count < 3 ||
        trail_periods_left(trail, 0) < LEAST_TAIL_PERIODS)
        return 0;
    struct edge tail = trail_edge(trail, 0);
    struct vector along = vector_minus(tail.to, tail.from);
    struct vector to_tail = vector_minus(tail.from, probe->at);
    int64_t ahead = vector_dot(to_tail, course);
    int64_t miss = vector_dot(to_tail, inward) + OVERLAP;
    bool runs_inward = vector_dot(along, inward) > llabs(vector_dot(along, course));
    return runs_inward && ahead > 0 && miss > 0 && miss <= WIDEST_MISS && ahead <= miss + TURN_ROOM
               ? keys_toward(inward.x, inward.y)
               : 0;
}

struct controls quantum_steer(const void *state, struct move *move, const struct keys *keys)
{
    const struct quantum *game = state;
    struct controls controls = keys->pointer;
    uint32_t down = keys->down & HELD_DIRECTIONS;
    move->ticks = down == (uint32_t)move->goal ? move->ticks + 1 : 0;
    move->goal = (int)down;
    uint32_t wanted = keys->pressed & HELD_DIRECTIONS ? (keys->pressed & HELD_DIRECTIONS) | down
                      : move->ticks >= STEADY_TICKS   ? down
                                                      : 0;
    if (wanted || controls.held || game->progress.status != STATUS_PLAYING)
        move->direction = wanted;
    uint32_t closing = closing_key(game, move->direction);
    if (closing || move->is_aided)
        wanted = move->direction | closing;
    move->is_aided = closing;
    controls.held |= wanted | (keys->pressed & HELD_FIRE);
    return controls;
}
