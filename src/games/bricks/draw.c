/* Draws the court of the `standard` rules. */
#include "framebuffer/spectrum.h"
#include "games/bricks/picture.h"
#include "games/bricks/wall.h"

#include <stdio.h>

enum {
    BRICK_CELLS = BRICK_WIDTH / SPECTRUM_CELL_PIXELS,
    HIT_TICKS = 5,
    DEBRIS_TICKS = 10,
    BLAST_TICKS = 10,
    BEAM_TICKS = 5,
    BEAM_DASH_ROWS = 3,
    SPLASH_TICKS = 30,
    BORDER_TICKS = 12,
    LAYING_TICKS = 2, /* for each row */
};

static void draw_court(struct frame *frame)
{
    int left = spectrum_terminal_column(COURT_LEFT - 1);
    int right = spectrum_terminal_column(COURT_RIGHT + 1);
    struct pen pen = ink(BRIGHT | BLUE);
    frame_fill(frame, (struct area){left, 0, right - left + 1, 1}, L'▄', pen);
    frame_fill(frame, (struct area){left, 1, 1, PADDLE_ROW}, L'█', pen);
    frame_fill(frame, (struct area){right, 1, 1, PADDLE_ROW}, L'█', pen);
}

static void draw_tile(struct spectrum *face, struct place place, struct brick_look look)
{
    spectrum_tile(face, place.column * BRICK_CELLS, place.row, look.pen, look.glyphs);
}

/* A wall that follows a cleared one is laid a row at a time. */
static int rows_laid(const struct bricks *game, const struct view *view)
{
    int rows = view_age(view, &game->progress, game->notice.tick) / LAYING_TICKS;
    if (game->notice.kind != NOTICE_CLEARED || progress_finished(&game->progress) || view->calm)
        return WALL_ROWS;
    return min_int(rows, WALL_ROWS);
}

static void draw_wall(const struct wall *wall, int rows, struct spectrum *face)
{
    for (struct place place = {.row = 1}; place.row <= rows; place.row++)
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++)
            if (grid_has(&wall->solid, place))
                draw_tile(face, place, brick_looks[(uint8_t)wall->bricks[place.row][place.column]]);
}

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

static void draw_beam(struct spectrum *face, const struct effect *effect)
{
    for (int row = effect->place.row + 1; row < PADDLE_ROW; row += BEAM_DASH_ROWS)
        frame_put(face->frame, spectrum_terminal_column(effect->detail), row, '|',
                  ink(BRIGHT | MAGENTA));
}

static void draw_brick_effect(const struct wall *wall, const struct view *view,
                              struct spectrum *face, const struct effect *effect, int age)
{
    char brick = wall_brick(wall, effect->place);
    if (brick != NOTHING) {
        if (effect->kind == EFFECT_HIT && age < HIT_TICKS && !view->calm)
            draw_tile(face, effect->place, (struct brick_look){L"░░░", ink(WHITE)});
    } else if (effect->kind == EFFECT_BLAST && age < BLAST_TICKS) {
        draw_tile(face, effect->place, (struct brick_look){L"*%#*", ink(BRIGHT | YELLOW)});
    } else if (effect->kind == EFFECT_BREAK && age < DEBRIS_TICKS) {
        draw_debris(face, effect);
    }
}

static void draw_effects(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    /* With much in the air, debris would hide the ball and cost more than a link should carry. */
    bool is_crowded = game->ball_count + game->capsule_count > 2;
    for (unsigned back = 1; back <= EFFECTS_LIMIT; back++) {
        const struct effect *effect = &game->effects[(game->effect_count - back) % EFFECTS_LIMIT];
        int age = view_age(view, &game->progress, effect->tick);
        if (effect->kind == EFFECT_NONE || age >= SPLASH_TICKS)
            return;
        if (effect->kind == EFFECT_BEAM && age < BEAM_TICKS)
            draw_beam(face, effect);
        else if (effect->kind == EFFECT_SPLASH && !view->lean)
            draw_splash(face, effect->detail, age);
        else if (!view->lean && (effect->kind == EFFECT_BLAST || !is_crowded))
            draw_brick_effect(&game->wall, view, face, effect, age);
    }
}

/* Points are cut to four columns: +200, +5K, +10K. */
static void label_points(char *label, size_t size, int points)
{
    enum { THOUSAND = 1000, MOST_THOUSANDS = 99 };
    if (points < THOUSAND)
        snprintf(label, size, "+%-3d", points);
    else
        snprintf(label, size, "+%dK ", min_int(points / THOUSAND, MOST_THOUSANDS));
}

static void draw_capsule(const struct bricks *game, const struct capsule *capsule,
                         struct frame *frame)
{
    const struct capsule_look *look = &capsule_looks[capsule->bonus.kind];
    char points[NAME_SIZE];
    if (!look->label)
        label_points(points, sizeof points, capsule->bonus.worth * setting(game, SET_BONUS_POINTS));
    frame_clipped(frame, spectrum_terminal_column(capsule->x / SUBPIXELS),
                  (capsule->y + CELL_HEIGHT / 2) / CELL_HEIGHT, 2 * BRICK_CELLS,
                  (struct pen){BLACK, look->colour}, look->label ? look->label : points);
}

static void draw_paddle(const struct bricks *game, struct spectrum *face)
{
    struct brush brush = {.ink = WHITE, .ascii = '='};
    if (alarm_is_set(game, ALARM_FLOOR))
        for (int column = BRICK_CELLS; column < SPECTRUM_COLUMNS - BRICK_CELLS; column++)
            spectrum_tile(face, column, PADDLE_ROW, ink(GREEN), L"--");
    /* From an even pixel, so that it keeps its length as it moves. */
    int left = paddle_span(game).first & ~1;
    spectrum_plot(face,
                  (struct box){{left, left + game->paddle_width - 1},
                               {PADDLE_TOP, PADDLE_TOP + PADDLE_HEIGHT - 1}},
                  brush);
    if (game->laser_shots > 0)
        frame_put(face->frame, spectrum_terminal_column(game->paddle_x), PADDLE_ROW, L'█',
                  ink(brush.ink));
}

/* The overlay: what the pilot foresees for a falling ball. Its dots stay put as the ball passes. */
static void draw_path(const struct bricks *game, const struct mover *ball, struct frame *frame)
{
    enum { TICKS_A_DOT = 6 };
    struct account unpaid = {0};
    for (int ticks = TICKS_A_DOT - (int)(game->clock % TICKS_A_DOT);
         ball->dy > 0 && ball->y + ball->dy * ticks <= RESTING_Y; ticks += TICKS_A_DOT) {
        int x = court_x_after(ball, ticks, &unpaid) + BALL_SUBPIXELS / 2;
        struct place place = grid_place(court, x, ball->y + ball->dy * ticks + BALL_SUBPIXELS / 2);
        if (grid_has(&game->wall.solid, place))
            return;
        frame_put(frame, spectrum_terminal_column(x / SUBPIXELS), place.row, L'·', ink(GREEN));
    }
}

/* The lowest ball, which the player is watching, moves finely. The rest go a cell at a time. */
static void draw_balls(const struct bricks *game, struct spectrum *face)
{
    struct brush brush = {.ink = WHITE, .ascii = alarm_is_set(game, ALARM_PIERCE) ? '@' : 'O'};
    int lowest = 0;
    for (int i = 1; i < game->ball_count; i++)
        if (game->balls[i].at.y > game->balls[lowest].at.y)
            lowest = i;
    for (int i = 0; i < game->ball_count; i++) {
        const struct mover *ball = &game->balls[i].at;
        int x = ball->x / SUBPIXELS;
        int y = ball->y / SUBPIXELS;
        if (i != lowest) {
            x = (x + BALL_SIZE / 2) / BALL_SIZE * BALL_SIZE;
            y = (y + BALL_SIZE / 2) / BRICK_HEIGHT * BRICK_HEIGHT + BALL_SIZE / 2;
        }
        spectrum_sprite(face, x, y, brush);
    }
}

void bricks_draw(const void *state, const struct view *view, struct frame *frame)
{
    const struct bricks *game = state;
    struct spectrum face;
    spectrum_open(&face, frame, view->glyphs);
    draw_court(frame);
    draw_wall(&game->wall, min_int(rows_laid(game, view), game->wall.first_clear_row - 1), &face);
    bricks_draw_panels(game, view, frame);
    for (int i = 0; i < game->ball_count && view->overlay; i++)
        draw_path(game, &game->balls[i].at, frame);
    draw_effects(game, view, &face);
    for (int i = 0; i < game->capsule_count; i++)
        draw_capsule(game, &game->capsules[i], frame);
    draw_paddle(game, &face);
    draw_balls(game, &face);
    if (game->notice.kind == NOTICE_LIFE_LOST && !view->calm && !view->lean &&
        view_age(view, &game->progress, game->notice.tick) < BORDER_TICKS)
        spectrum_border(&face, RED);
}
