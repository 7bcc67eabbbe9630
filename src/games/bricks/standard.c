/* The `standard` rules: the whole arcade game. */
#include "framebuffer/spectrum.h"
#include "games/bricks/aid.h"
#include "games/bricks/balls.h"
#include "games/bricks/capsules.h"
#include "games/bricks/paddle.h"
#include "games/bricks/pilot.h"
#include "games/bricks/powers.h"
#include "games/bricks/wall.h"

/* Powers and falling capsules do not outlive the ball. */
static void begin_life(struct bricks *game)
{
    game->alarms[ALARM_CATCH] = game->alarms[ALARM_PIERCE] = 0;
    game->alarms[ALARM_FLOOR] = game->alarms[ALARM_RELOAD] = 0;
    game->capsule_count = 0;
    game->laser_shots = 0;
    game->chain = 0;
    game->scored_at = game->clock;
    game->busy_at = 0;
    game->paddle_width = setting(game, SET_PADDLE_WIDTH);
    game->paddle_x = paddle_fit(game, game->paddle_x);
    alarm_set(game, ALARM_GIFT, SET_GIFT_TICKS);
    balls_reset(game);
}

static void begin_level(void *state)
{
    struct bricks *game = state;
    *game = (struct bricks){.progress = game->progress,
                            .paddle_x = (COURT_LEFT + COURT_RIGHT + 1) / 2,
                            .changes = game->changes};
    game->capsule_step = setting(game, SET_CAPSULE_SPEED) * SUBPIXELS / SPEED_TICKS;
    wall_build(game);
    begin_life(game);
}

/* A direction key overrules the pointer. */
static void move_paddle(struct bricks *game, struct controls held, struct account *cost)
{
    int target = held.aim_x;
    int step = setting(game, SET_AIM_STEP);
    if (held.held & HELD_ACROSS) {
        target = paddle_far_side(controls_across(held));
        step = controls_across(held) != 0 ? setting(game, SET_PADDLE_STEP) : 0;
    }
    game->paddle_x = paddle_slide(game->paddle_x, target, step, paddle_room(game), cost);
}

static inline void drop_capsules(struct bricks *game, struct cycles *cost)
{
    if (game->capsule_count == 0)
        return;
    cycles_charge(&cost->phase[PHASE_MOTION], ROUTINE_MOVE,
                  game->capsule_count * move_cycles(1, TWO_BYTES));
    for (int i = 0; i < game->capsule_count; i++)
        game->capsules[i].y += game->capsule_step;
}

/* Nearly always there is just one ball, so it is kept out of the loop. */
static inline void coast_balls(struct bricks *game, struct cycles *cost)
{
    grid_coast(&game->balls[0].at, &cost->phase[PHASE_MOTION]);
    for (int i = 1; i < game->ball_count; i++)
        grid_coast(&game->balls[i].at, &cost->phase[PHASE_MOTION]);
}

static void fire_laser(struct bricks *game, struct cycles *cost)
{
    if (game->laser_shots == 0 || alarm_is_set(game, ALARM_RELOAD))
        return;
    struct place muzzle = {game->paddle_x / BRICK_WIDTH, PADDLE_ROW};
    struct place target =
        grid_first_above(&game->wall.solid, muzzle, &cost->phase[PHASE_COLLISION]);
    game->laser_shots--;
    game->changes++;
    alarm_set(game, ALARM_RELOAD, SET_RELOAD_TICKS);
    effect_add(game, EFFECT_BEAM, target, game->paddle_x);
    wall_hit(game, target, false, cost);
}

static void answer_alarm(struct bricks *game, enum alarm alarm, struct cycles *cost)
{
    switch (alarm) {
    case ALARM_RELEASE:
        balls_release(game, &cost->phase[PHASE_MOTION]);
        break;
    case ALARM_BLAST:
        wall_blast(game, cost);
        break;
    case ALARM_HEAL:
        wall_heal(game, cost);
        break;
    case ALARM_GIFT:
        capsules_drop_gift(game, cost);
        break;
    case ALARM_FUSE:
        wall_burn_last_bricks(game);
        break;
    default: /* a power lasts for as long as its alarm is set */
        break;
    }
}

static void ring_alarms(struct bricks *game, struct cycles *cost)
{
    if (game->clock < game->next_alarm)
        return;
    game->next_alarm = INT64_MAX;
    for (int alarm = 0; alarm < ALARMS; alarm++) {
        int64_t due = game->alarms[alarm];
        if (due == game->clock) {
            game->alarms[alarm] = 0;
            answer_alarm(game, (enum alarm)alarm, cost);
        } else if (due != 0 && due < game->next_alarm) {
            game->next_alarm = due;
        }
    }
}

/* The first tick on which something may do more than move in a straight line. */
static int64_t next_busy_tick(struct bricks *game, struct cycles *cost)
{
    int64_t busy_at = earlier_of(game->next_alarm, balls_look_ahead(game, cost));
    for (int i = 0; i < game->capsule_count; i++)
        busy_at =
            earlier_of(busy_at, game->clock + capsule_ticks_away(game, &game->capsules[i],
                                                                 &cost->phase[PHASE_COLLISION]));
    return busy_at;
}

static void clear_level(struct bricks *game)
{
    int points = game->wall.at_start > 0 ? setting(game, SET_CLEAR_POINTS) : 0;
    game->progress.score += points;
    if (progress_next_level(&game->progress))
        begin_level(game);
    notice_post(game, NOTICE_CLEARED);
    game->notice.points = points;
}

static void settle_round(struct bricks *game, struct cycles *cost)
{
    if (game->wall.to_break == 0) {
        clear_level(game);
    } else if (game->ball_count == 0) {
        notice_post(game, NOTICE_LIFE_LOST);
        if (progress_lose_life(&game->progress))
            begin_life(game);
    } else {
        game->busy_at = next_busy_tick(game, cost);
    }
}

/* Out of line, so that the ticks in between need no stack frame. */
static NEVER_INLINE void busy_tick(struct bricks *game, bool fires, struct cycles *cost)
{
    if (game->progress.status == STATUS_READY && !fires) {
        balls_carry(game);
        return;
    }
    game->progress.status = STATUS_PLAYING;
    game->clock++;
    ring_alarms(game, cost);
    if (fires) {
        balls_release(game, &cost->phase[PHASE_MOTION]);
        fire_laser(game, cost);
    }
    balls_move(game, cost);
    drop_capsules(game, cost);
    powers_collect(game, cost);
    settle_round(game, cost);
}

/* Most ticks are known in advance to meet nothing. They do just what busy_tick would. */
static inline void move_the_rest(struct bricks *game, bool fires, struct cycles *cost)
{
    if (game->clock + 1 >= game->busy_at || (fires && game->laser_shots > 0)) {
        busy_tick(game, fires, cost);
        return;
    }
    game->clock++;
    coast_balls(game, cost);
    drop_capsules(game, cost);
}

/* Out of line for the same reason as busy_tick. */
static NEVER_INLINE void steered_tick(struct bricks *game, struct controls held,
                                      struct cycles *cost)
{
    move_paddle(game, held, &cost->phase[PHASE_MOTION]);
    move_the_rest(game, held.held & HELD_FIRE, cost);
}

static void tick(void *state, struct controls held, struct cycles *cost)
{
    struct bricks *game = state;
    cycles_read_controls(cost);
    if (held.held & HELD_ACROSS || (held.held & HELD_AIM && held.aim_x != game->paddle_x))
        steered_tick(game, held, cost);
    else
        move_the_rest(game, held.held & HELD_FIRE, cost);
}

static struct controls aim_at(const struct frame *frame, int column, int row)
{
    (void)row; /* so that moving the mouse up and down adds nothing to a recording */
    return (struct controls){HELD_AIM, (int16_t)spectrum_pixel_x(frame, column), PADDLE_TOP};
}

static const char *const help[] = {
    "Break every brick, and keep the ball off the bottom.",
    "The ends of the paddle send the ball wide, the middle",
    "steep. Bricks broken in one flight multiply the score.",
    "A ball that keeps missing charges up and throws a bolt.",
    "",
    "2 3 4  hits left    +2+  heals     >*<  explodes",
    "(!)    grows more   [==] steel: only THRU breaks it",
    "Catch capsules: WIDE SLOW GRAB BALL BEAM THRU SAFE 1UP.",
    "Dodge SLIM and FAST. Fire serves and shoots the BEAM.",
    "Move the mouse, and the paddle follows it.",
    NULL,
};

const struct rules bricks_standard_rules = {
    .name = "standard",
    .help = help,
    .state_size = sizeof(struct bricks),
    .mind_size = sizeof(struct bricks_plan),
    .pilots = (const struct pilot[]){{"sniper", bricks_pilot}, {0}},
    .begin_level = begin_level,
    .tick = tick,
    .hash = bricks_hash,
    .report = bricks_report,
    .draw = bricks_draw,
    .aim_at = aim_at,
    .steer = bricks_steer,
    .steering_keys = HELD_ACROSS,
};
