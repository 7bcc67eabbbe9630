/* Draws what lasts only a moment: hits, debris, blasts, beams, splashes and trails. */
#include "games/bricks/lightning.h"
#include "games/bricks/picture.h"
#include "games/bricks/wall.h"

#include <stdlib.h>

enum {
    BRICK_CELLS = BRICK_WIDTH / SPECTRUM_CELL_PIXELS,
    HIT_TICKS = 5,
    DEBRIS_TICKS = 10,
    BLAST_TICKS = 10,
    BEAM_TICKS = 5,
    BOLT_TICKS = 14,
    BEAM_DASH_ROWS = 3,
    SPLASH_TICKS = 30, /* nothing lasts longer */
};

static void draw_debris(struct spectrum *face, const struct effect *effect)
{
    static const struct graphic debris[BRICK_CELLS] = {
        {{0xc3, 0xe3, 0xc1, 0x80, 0x00, 0x30, 0x38, 0x30}},
        {{0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x30, 0x20}},
    };
    struct pen pen = brick_looks[effect->detail].pen;
    struct brush brush = {.ink = pen.paper == BLACK ? pen.ink : pen.paper, .ascii = ':'};
    for (int i = 0; i < BRICK_CELLS; i++)
        spectrum_graphic(face, effect->place.column * BRICK_CELLS + i, effect->place.row, brush,
                         &debris[i]);
}

static void draw_spark(struct spectrum *face, struct vector pixel, int colour, bool is_faint)
{
    if (pixel.x >= COURT_LEFT && pixel.x <= COURT_RIGHT && pixel.y >= BRICK_HEIGHT)
        spectrum_spark(face, pixel, colour, is_faint);
}

/* Chips fly out of a broken brick, and fall. A blast throws them twice as hard. */
static void draw_chips(struct spectrum *face, const struct effect *effect, int age)
{
    enum { SLOWNESS = 16, GRAVITY = 32, FIRE = TINT(5, 3, 0) };
    const struct brick_look *look = &brick_looks[effect->detail];
    int force = effect->kind == EFFECT_BLAST ? 2 : 1;
    int chips = face->canvas.frame->scale;
    struct rng rng = {(uint64_t)(effect->tick * CELL_WIDTH + effect->place.row * COURT_COLUMNS +
                                 effect->place.column)};
    for (int i = 0; i < chips; i++) {
        int across = (2 * i + 1) * BRICK_WIDTH / (2 * chips);
        int dx = across - BRICK_WIDTH / 2 + rng_between(&rng, -4, 4);
        int dy = rng_between(&rng, -12, 6);
        int down = rng_below(&rng, BRICK_HEIGHT);
        int life = rng_between(&rng, SPLASH_TICKS / 2, SPLASH_TICKS);
        struct vector at = {effect->place.column * BRICK_WIDTH + across +
                                force * dx * age / SLOWNESS,
                            effect->place.row * BRICK_HEIGHT + down + force * dy * age / SLOWNESS +
                                age * age / GRAVITY};
        /* Solid chips as large as the ball would be taken for it. */
        bool is_faint = 3 * age > 2 * life || (chips == STANDARD_SCALE && age > DEBRIS_TICKS);
        if (age < life)
            draw_spark(face, at, force > 1 ? FIRE : look->lit, is_faint);
    }
}

/* It reaches back no further than the paddle or the last brick that the ball broke. */
static void draw_trail(const struct bricks *game, struct spectrum *face, const struct ball *ball)
{
    enum { TICKS_A_SHADE = 4, SOLID_SCALE = 7 };
    static const int cool[] = {TINT(2, 4, 5), TINT(1, 2, 4), TINT(1, 1, 3)};
    static const int hot[] = {TINT(5, 4, 1), TINT(5, 2, 0), TINT(3, 0, 0)};
    static const int charged[] = {TINT(5, 5, 2), TINT(4, 4, 0), TINT(2, 2, 0)};
    const int *shades = alarm_is_set(game, ALARM_PIERCE) ? hot
                        : lightning_is_charged(game)     ? charged
                                                         : cool;
    struct span room = {CELL_WIDTH, (COURT_RIGHT + 1) * SUBPIXELS - BALL_SUBPIXELS};
    int ticks = (int)earlier_of(game->clock - ball->useful_at, COUNT_OF(cool) * TICKS_A_SHADE - 1);
    for (int back = 1; back <= ticks && !ball->is_held; back++) {
        int x = reflect_until_within(room, ball->at.x - back * ball->at.dx, &(int){0}, TWO_BYTES,
                                     &(struct account){0});
        int y = ball->at.y - back * ball->at.dy;
        draw_spark(face,
                   (struct vector){x / SUBPIXELS + BALL_SIZE / 2, y / SUBPIXELS + BALL_SIZE / 2},
                   shades[back / TICKS_A_SHADE],
                   face->canvas.frame->scale < SOLID_SCALE || back >= 2 * TICKS_A_SHADE);
    }
}

/* Where the ball went out, drops fly up and apart. */
static void draw_splash(struct spectrum *face, int x, int age)
{
    enum { DROPS = 2, TICKS_A_STEP = 6 };
    int step = 1 + age / TICKS_A_STEP;
    for (int drop = -DROPS; drop <= DROPS; drop++) {
        int drop_x = clamp_int(x + 3 * drop * step, COURT_LEFT, COURT_RIGHT);
        int drop_y = PADDLE_TOP + BRICK_HEIGHT - step * (DROPS * DROPS + 2 - drop * drop);
        spectrum_plot(face, (struct box){{drop_x, drop_x}, {drop_y, drop_y}},
                      (struct brush){.ink = BRIGHT | RED, .over = true, .ascii = '\''});
    }
}

static void draw_beam(struct spectrum *face, const struct view *view, const struct effect *effect)
{
    struct vector top = spectrum_cell(face, effect->detail, (effect->place.row + 1) * BRICK_HEIGHT);
    int end = spectrum_cell(face, 0, PADDLE_TOP).y;
    for (int row = top.y; row < end; row += view->smooth ? 1 : BEAM_DASH_ROWS)
        frame_put(face->canvas.frame, top.x, row, view->smooth ? L'┃' : '|', ink(BRIGHT | MAGENTA));
}

/* A crooked line, of sparks if there are bytes for them and else of a few dashes. */
static void draw_bolt(const struct bricks *game, const struct view *view, struct spectrum *face,
                      int age)
{
    enum { LEG_PIXELS = 14, SWAY_PIXELS = 6 };
    const struct bolt *bolt = &game->bolt;
    struct vector start = {bolt->x, bolt->y};
    struct vector way = {bolt->target.column * BRICK_WIDTH + BRICK_WIDTH / 2 - start.x,
                         bolt->target.row * BRICK_HEIGHT + BRICK_HEIGHT / 2 - start.y};
    int legs = 1 + max_int(abs(way.x), abs(way.y)) / LEG_PIXELS;
    struct rng rng = {(uint64_t)bolt->tick};
    struct vector from = start;
    for (int leg = 1; leg <= legs; leg++) {
        struct vector to = {start.x + way.x * leg / legs, start.y + way.y * leg / legs};
        int sway = leg < legs ? rng_between(&rng, 1, SWAY_PIXELS) * (leg % 2 ? 1 : -1) : 0;
        if (abs(way.x) > abs(way.y))
            to.y = max_int(to.y + sway, BRICK_HEIGHT);
        else
            to.x = clamp_int(to.x + sway, COURT_LEFT, COURT_RIGHT);
        for (int step = 0; step < LEG_PIXELS && view->lavish; step++)
            draw_spark(face,
                       (struct vector){from.x + (to.x - from.x) * step / LEG_PIXELS,
                                       from.y + (to.y - from.y) * step / LEG_PIXELS},
                       view->calm ? YELLOW : BRIGHT | YELLOW,
                       view->calm || 3 * age > 2 * BOLT_TICKS);
        struct vector cell = spectrum_cell(face, to.x, to.y);
        if (!view->lavish &&
            !grid_has(&game->wall.solid, (struct place){to.x / BRICK_WIDTH, to.y / BRICK_HEIGHT}))
            frame_put(face->canvas.frame, cell.x, cell.y, leg % 2 ? '/' : '\\', ink(WHITE));
        from = to;
    }
}

static void draw_brick_effect(const struct wall *wall, const struct view *view,
                              struct spectrum *face, const struct effect *effect, int age)
{
    static const struct brick_look struck = {.glyphs = L"░░░", .pen = {WHITE, BLACK}};
    static const struct brick_look blast = {.glyphs = L"*%#*", .pen = {BRIGHT | YELLOW, BLACK}};
    if (wall_brick(wall, effect->place) != NOTHING) {
        if (effect->kind == EFFECT_HIT && age < HIT_TICKS && !view->calm)
            picture_brick(face, view, effect->place, &struck);
    } else if (view->lavish && (effect->kind == EFFECT_BLAST || effect->kind == EFFECT_BREAK)) {
        draw_chips(face, effect, age);
    } else if (effect->kind == EFFECT_BLAST && age < BLAST_TICKS) {
        picture_brick(face, view, effect->place, &blast);
    } else if (effect->kind == EFFECT_BREAK && age < DEBRIS_TICKS && !view->smooth) {
        draw_debris(face, effect);
    }
}

void picture_effects(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    /* With much in the air, debris would hide the ball and cost more than a link should carry. */
    bool is_crowded = game->ball_count + game->capsule_count > 2 && !view->lavish;
    int bolt_age = view_age(view, &game->progress, game->bolt.tick);
    if (game->bolt.target.row > 0 && bolt_age < BOLT_TICKS && !view->lean)
        draw_bolt(game, view, face, bolt_age);
    for (int i = 0; i < game->ball_count && view->lavish; i++)
        draw_trail(game, face, &game->balls[i]);
    for (unsigned back = 1; back <= EFFECTS_LIMIT; back++) {
        const struct effect *effect = &game->effects[(game->effect_count - back) % EFFECTS_LIMIT];
        int age = view_age(view, &game->progress, effect->tick);
        if (effect->kind == EFFECT_NONE || age >= SPLASH_TICKS)
            return;
        if (effect->kind == EFFECT_BEAM && age < BEAM_TICKS)
            draw_beam(face, view, effect);
        else if (effect->kind == EFFECT_SPLASH && !view->lean)
            draw_splash(face, effect->detail, age);
        else if (!view->lean && (effect->kind == EFFECT_BLAST || !is_crowded))
            draw_brick_effect(&game->wall, view, face, effect, age);
    }
}
