#include "games/bricks/lesson.h"

#include "base/json.h"
#include "framebuffer/spectrum.h"
#include "games/bricks/paddle.h"

enum {
    PASS_MILLISECONDS = 182, /* the pace of the ROM's interpreter */
    PADDLE_CELLS = 4,
    PADDLE_PIXELS = PADDLE_CELLS * SPECTRUM_CELL_PIXELS,
    PADDLE_START = 14,
    PADDLE_LEAST = 2,
    PADDLE_MOST = 26,
    BALL_STEP = 4,
    SERVE_Y = 40,
    CATCH_Y = 32,
    CEILING_Y = 149,
    LEAST_X = 16,
    MOST_X = 238,
};

static int paddle_left(const struct lesson *game)
{
    return game->p * SPECTRUM_CELL_PIXELS;
}

static int serving_x(const struct lesson *game)
{
    return paddle_left(game) + PADDLE_PIXELS / 2 - 1;
}

static bool is_served(const struct lesson *game)
{
    return game->progress.status != STATUS_READY;
}

static void lesson_begin(void *state)
{
    struct lesson *game = state;
    *game = (struct lesson){.progress = game->progress,
                            .p = PADDLE_START,
                            .y = SERVE_Y,
                            .dx = BALL_STEP,
                            .dy = BALL_STEP};
    game->x = serving_x(game);
    game->progress.status = STATUS_READY;
}

/* A miss leaves the ball where it last was, though a wall met on the same pass has turned it. */
static void move_ball(struct lesson *game, struct cycles *cost)
{
    struct account *collision = &cost->phase[PHASE_COLLISION];
    int nx = game->x + game->dx;
    int ny = game->y + game->dy;
    charge_move(2, ONE_BYTE, &cost->phase[PHASE_MOTION]);
    reflect_within((struct span){LEAST_X, MOST_X}, &nx, &game->dx, ONE_BYTE, collision);
    if (ny > CEILING_Y)
        reflect_at(CEILING_Y, &ny, &game->dy, ONE_BYTE, collision);
    if (ny < CATCH_Y) {
        struct span paddle = span_from(paddle_left(game), PADDLE_PIXELS);
        game->missed = !span_overlaps((struct span){nx, nx + 1}, paddle, collision);
        if (game->missed)
            return;
        reflect_at(CATCH_Y, &ny, &game->dy, ONE_BYTE, collision);
    }
    game->x = nx;
    game->y = ny;
    game->steps++;
}

static void lesson_tick(void *state, struct controls held, struct cycles *cost)
{
    struct lesson *game = state;
    cycles_read_controls(cost);
    if (game->missed)
        return;
    if (controls_across(held) != 0)
        game->p =
            paddle_slide(game->p, paddle_far_side(controls_across(held)), 1,
                         (struct span){PADDLE_LEAST, PADDLE_MOST}, &cost->phase[PHASE_MOTION]);
    if (held.held & HELD_FIRE)
        game->progress.status = STATUS_PLAYING;
    if (is_served(game))
        move_ball(game, cost);
    else
        game->x = serving_x(game);
}

static void lesson_hash(const void *state, uint64_t *hash)
{
    const struct lesson *game = state;
    const int64_t fields[] = {game->p,  game->x,     game->y,     game->dx,
                              game->dy, game->steps, game->missed};
    hash_add_all(hash, fields, COUNT_OF(fields));
}

static void lesson_report(const void *state, const char *wanted, struct text *json)
{
    const struct lesson *game = state;
    (void)wanted;
    json_int(json, "p", game->p);
    json_int(json, "x", game->x);
    json_int(json, "y", game->y);
    json_int(json, "dx", game->dx);
    json_int(json, "dy", game->dy);
    json_int(json, "served", is_served(game));
    json_int(json, "steps", game->steps);
    json_int(json, "missed", game->missed);
}

/* The cycles are those of a path through follow_ball in 6502/paddle.s. */
static struct controls press(uint32_t keys, int cycles, struct cycles *cost)
{
    cycles_charge(&cost->phase[PHASE_PILOT], ROUTINE_STEER, cycles);
    cycles_note_steering(cost, cycles);
    return (struct controls){.held = keys};
}

/* The paddle is twice as fast as the ball, so staying under it is enough. */
static struct controls follow_ball(const void *state, void *mind, struct cycles *cost)
{
    (void)mind;
    const struct lesson *game = state;
    if (game->missed || !is_served(game))
        return press(game->missed ? HELD_RETRY : HELD_FIRE, 18, cost);
    int cells_away = (game->x + game->dx - serving_x(game)) / SPECTRUM_CELL_PIXELS;
    if (cells_away == 0)
        return press(0, 51, cost);
    return cells_away < 0 ? press(HELD_LEFT, 47, cost) : press(HELD_RIGHT, 52, cost);
}

enum { TEXT_COLUMN = 2, TITLE_ROW = 0, MESSAGE_ROW = 1, PADDLE_ROW = 18, KEYS_ROW = 21 };

/* Takes PLOT's coordinates, whose origin is at the bottom left of the top 22 rows. */
static void plot(struct spectrum *face, struct span x, struct span y, struct brush brush)
{
    enum { TOP_Y = 175 };
    spectrum_plot(face, (struct box){x, {TOP_Y - y.last, TOP_Y - y.first}}, brush);
}

static void draw_court(struct spectrum *face)
{
    enum { LEFT = 15, RIGHT = 240, BOTTOM = 16, TOP = 152 };
    struct brush side = {.ink = BLUE, .ascii = '|'};
    plot(face, (struct span){LEFT, RIGHT}, (struct span){TOP, TOP}, (struct brush){.ink = BLUE});
    plot(face, (struct span){LEFT, LEFT}, (struct span){BOTTOM, TOP}, side);
    plot(face, (struct span){RIGHT, RIGHT}, (struct span){BOTTOM, TOP}, side);
}

static void draw_words(const struct lesson *game, struct spectrum *face)
{
    spectrum_print(face, TEXT_COLUMN, TITLE_ROW, ink(CYAN), "BRICK BASH");
    if (game->missed) {
        spectrum_print(face, TEXT_COLUMN, MESSAGE_ROW, ink(YELLOW), "Missed! R for another go.");
        spectrum_print(face, TEXT_COLUMN, KEYS_ROW, ink(WHITE), "R plays again       Q quits");
        return;
    }
    spectrum_print(face, TEXT_COLUMN, MESSAGE_ROW, ink(WHITE),
                   is_served(game) ? "Keep the ball in play." : "SPACE serves. O/P move.");
    spectrum_print(face, TEXT_COLUMN, KEYS_ROW, ink(CYAN), "O/P move  R retry  Q quit");
}

static void lesson_draw(const void *state, const struct view *view, struct frame *frame)
{
    static const struct graphic paddle[PADDLE_CELLS] = {{{0x3f, 0x7f, 0x7f, 0x3f}},
                                                        {{0xff, 0xff, 0xff, 0xff}},
                                                        {{0xff, 0xff, 0xff, 0xff}},
                                                        {{0xfc, 0xfe, 0xfe, 0xfc}}};
    const struct lesson *game = state;
    struct spectrum face;
    spectrum_open(&face, frame, view->glyphs);
    draw_words(game, &face);
    draw_court(&face);
    for (int i = 0; i < PADDLE_CELLS; i++)
        spectrum_graphic(&face, game->p + i, PADDLE_ROW, (struct brush){.ink = WHITE, .ascii = '='},
                         &paddle[i]);
    plot(&face, (struct span){game->x, game->x + 1}, (struct span){game->y, game->y + 1},
         (struct brush){.ink = WHITE, .over = true, .ascii = 'o'});
    if (view->pilot && view->keys)
        frame_text(frame, 1, TITLE_ROW, (struct pen){BLACK, YELLOW}, "AUTO");
}

static const char *const help[] = {
    "Keep the ball in play with the paddle, for as long as",
    "you can. It bounces off the three walls.",
    "",
    "This is the lesson's BASIC program, at its own pace.",
    "It has no bricks, lives or score, and you can start it",
    "again at any time.",
    NULL,
};

const struct rules lesson_rules = {
    .name = "lesson",
    .help = help,
    .state_size = sizeof(struct lesson),
    .pilots = (const struct pilot[]){{"follow", follow_ball}, {0}},
    .tick_milliseconds = PASS_MILLISECONDS,
    .is_practice = true,
    .begin_level = lesson_begin,
    .tick = lesson_tick,
    .hash = lesson_hash,
    .report = lesson_report,
    .draw = lesson_draw,
};
