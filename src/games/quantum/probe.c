/* How the probe answers keys and aims, and where it starts. */
#include "games/quantum/foresight.h"

static int heading_of(struct vector direction)
{
    static const int headings[3][3] = {{225, 270, 315}, {180, 0, 0}, {135, 90, 45}};
    return headings[direction.y + 1][direction.x + 1];
}

/* From -180 to 179. */
static int turn_between(int from, int to)
{
    return (to - from + FULL_TURN + HALF_TURN) % FULL_TURN - HALF_TURN;
}

/* A probe that was standing sets off at once, with no curve. */
void quantum_press(struct probe *probe, struct vector direction)
{
    if (vector_is_zero(probe->course))
        probe->heading = heading_of(direction);
    probe->course = direction;
}

/* An about-turn goes the way of the last turn, which is the way to close a loop. */
static void curve(struct probe *probe, int most_degrees, struct account *cost)
{
    cycles_estimate(cost, ROUTINE_DECIDE, 1);
    if (probe->heading == heading_of(probe->course))
        return;
    int turn = turn_between(probe->heading, heading_of(probe->course));
    cycles_estimate(cost, ROUTINE_DECIDE, 2);
    if (turn != -HALF_TURN)
        probe->spin = sign_of(turn);
    probe->heading += FULL_TURN + probe->spin * min_int(abs(turn), most_degrees);
    probe->heading %= FULL_TURN;
}

static int way_along(int course, int position, int size)
{
    if (course != 0)
        return course;
    return position < size / 2 ? 1 : -1;
}

/* A course into a wall becomes one along it, toward the side with more room. */
static void follow_wall(struct probe *probe, struct vector overshoot)
{
    struct vector *course = &probe->course;
    if (course->x * overshoot.x > 0)
        *course = (struct vector){0, way_along(course->y, probe->at.y, FIELD_HEIGHT)};
    else if (course->y * overshoot.y > 0)
        *course = (struct vector){way_along(course->x, probe->at.x, FIELD_WIDTH), 0};
}

void quantum_fly_probe(const struct quantum *game, struct probe *probe, int ticks,
                       struct account *cost)
{
    curve(probe, ticks * quantum_setting(game, SET_TURN_DEGREES), cost);
    charge_step_toward(probe->heading, cost);
    charge_move(2, TWO_BYTES, cost);
    struct vector step =
        vector_toward(probe->heading, ticks * quantum_setting(game, SET_PROBE_SPEED));
    struct vector unwalled = vector_plus(probe->at, step);
    probe->at = box_confine(quantum_field(), unwalled, cost);
    if (!vector_equal(probe->at, unwalled))
        follow_wall(probe, vector_minus(unwalled, probe->at));
}

/* Like a trackball: straight to the point, where it stays. */
static void follow_aim(struct quantum *game, struct controls held, struct account *cost)
{
    struct probe *probe = &game->probe;
    struct vector aim = {held.aim_x * FINE, held.aim_y * FINE};
    struct vector way = vector_minus(box_confine(quantum_field(), aim, cost), probe->at);
    probe->at =
        vector_plus(probe->at, vector_at_most(way, quantum_setting(game, SET_AIM_SPEED), cost));
    charge_move(2, TWO_BYTES, cost);
    probe->course = (struct vector){0, 0};
}

void quantum_move_probe(struct quantum *game, struct controls held, struct cycles *cost)
{
    struct account *motion = &cost->phase[PHASE_MOTION];
    struct vector pressed = {controls_across(held), controls_down(held)};
    cycles_read_controls(cost);
    if (!vector_is_zero(pressed))
        quantum_press(&game->probe, pressed);
    else if (held.held & HELD_AIM)
        follow_aim(game, held, motion);
    if (!vector_is_zero(game->probe.course))
        quantum_fly_probe(game, &game->probe, 1, motion);
}

/* The distance to the nearest deadly particle, or 0 on a bond. */
static int room_at(const struct quantum *game, struct vector place, struct account *cost)
{
    int room = FIELD_WIDTH + FIELD_HEIGHT;
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_deadly(particle->kind))
            continue;
        cycles_estimate(cost, ROUTINE_DECIDE, 1);
        room = min_int(room, distance_between(particle->at, place, cost));
        if (quantum_is_bonded(particle) &&
            edge_passes_within((struct edge){particle->at, game->particles[particle->partner].at},
                               place, quantum_reach(game, KIND_NUCLEUS), cost))
            return 0;
    }
    return room;
}

/* The map's start if it is clear, or else the roomiest point of a grid. */
static struct vector safe_place(const struct quantum *game, struct account *cost)
{
    enum { ACROSS = 6, DOWN = 3 };
    struct vector best = game->start;
    int best_room = room_at(game, best, cost);
    if (game->clock == 0 || best_room >= quantum_length(game, SET_RESTART_ROOM))
        return best;
    for (int i = 0; i < ACROSS * DOWN; i++) {
        struct vector place = {(2 * (i % ACROSS) + 1) * FIELD_WIDTH / (2 * ACROSS),
                               (2 * (i / ACROSS) + 1) * FIELD_HEIGHT / (2 * DOWN)};
        int room = room_at(game, place, cost);
        if (room > best_room) {
            best = place;
            best_room = room;
        }
    }
    return best;
}

void quantum_restart_probe(struct quantum *game, struct account *cost)
{
    game->probe = (struct probe){.at = safe_place(game, cost), .spin = 1};
    game->shield_ticks = quantum_setting(game, SET_SHIELD_TICKS);
    trail_begin(&game->trail, game->probe.at);
}
