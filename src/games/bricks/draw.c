/* Puts together the picture of the `standard` rules. */
#include "framebuffer/fireworks.h"
#include "games/bricks/lightning.h"
#include "games/bricks/picture.h"
#include "games/standings.h"

enum { BORDER_TICKS = 12 };

static int floor_glyph(const struct view *view)
{
    return view->smooth ? L'═' : '-';
}

static void draw_floor(const struct view *view, struct spectrum *face)
{
    struct area line = picture_court(face);
    line.row += line.rows - 1;
    line.rows = 1;
    spectrum_tile(face, line, floor_glyph(view), ink(GREEN));
}

/* The laser is a barrel at the middle, and a paddle that can catch has a prong at each end. */
static void draw_paddle(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    struct frame *frame = face->canvas.frame;
    struct span span = paddle_span(game);
    bool catches = alarm_is_set(game, ALARM_CATCH);
    int catch_colour = capsule_looks[CAPSULE_CATCH].colour;
    picture_paddle(face, view, span, WHITE, catches ? catch_colour : BRIGHT | RED);
    struct vector middle = spectrum_cell(face, game->paddle_x, PADDLE_TOP);
    if (game->laser_shots > 0 && view->smooth)
        frame_put(frame, middle.x, middle.y - 1, L'▲', ink(capsule_looks[CAPSULE_LASER].colour));
    else if (game->laser_shots > 0)
        frame_put(frame, middle.x, middle.y, L'█', ink(WHITE));
    if (catches && view->smooth) {
        frame_put(frame, spectrum_cell(face, span.first, 0).x, middle.y - 1, L'╲',
                  ink(catch_colour));
        frame_put(frame, spectrum_cell(face, span.last, 0).x, middle.y - 1, L'╱',
                  ink(catch_colour));
    }
}

/* The overlay: what the pilot foresees for a falling ball. Its dots stay put as the ball passes. */
static void draw_path(const struct bricks *game, const struct mover *ball, struct spectrum *face)
{
    enum { TICKS_A_DOT = 6 };
    struct account unpaid = {0};
    for (int ticks = TICKS_A_DOT - (int)(game->clock % TICKS_A_DOT);
         ball->dy > 0 && ball->y + ball->dy * ticks <= RESTING_Y; ticks += TICKS_A_DOT) {
        int x = court_x_after(ball, ticks, &unpaid) + BALL_SUBPIXELS / 2;
        int y = ball->y + ball->dy * ticks + BALL_SUBPIXELS / 2;
        if (grid_has(&game->wall.solid, grid_place(court, x, y)))
            return;
        struct vector cell = spectrum_cell(face, x / SUBPIXELS, y / SUBPIXELS);
        frame_put(face->canvas.frame, cell.x, cell.y, L'·', ink(GREEN));
    }
}

/* To save bytes, all but the lowest ball, which the player is watching, go a cell at a time. */
static void draw_balls(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    struct brush brush = {.ink = WHITE, .ascii = alarm_is_set(game, ALARM_PIERCE) ? '@' : 'O'};
    if (lightning_is_charged(game))
        brush = (struct brush){.ink = view->smooth ? BRIGHT | YELLOW : WHITE, .ascii = 'Q'};
    int lowest = 0;
    for (int i = 1; i < game->ball_count; i++)
        if (game->balls[i].at.y > game->balls[lowest].at.y)
            lowest = i;
    for (int i = 0; i < game->ball_count; i++) {
        const struct mover *ball = &game->balls[i].at;
        int x = ball->x / SUBPIXELS;
        int y = ball->y / SUBPIXELS;
        if (i != lowest && !view->smooth) {
            x = (x + BALL_SIZE / 2) / BALL_SIZE * BALL_SIZE;
            y = (y + BALL_SIZE / 2) / BRICK_HEIGHT * BRICK_HEIGHT + BALL_SIZE / 2;
        }
        picture_ball(face, view, (struct vector){x, y}, brush);
    }
}

/*
 * It covers nothing but the floor. Its ball is left out, as that would bounce off bricks that are
 * not there, and draw the eye from the real one.
 */
static void draw_ghost(const struct ghost *ghost, const struct view *view, struct spectrum *face)
{
    struct frame *frame = face->canvas.frame;
    struct span span = paddle_span((const struct bricks *)ghost->progress);
    int row = spectrum_cell(face, 0, PADDLE_TOP + PADDLE_HEIGHT / 2).y;
    int last = spectrum_cell(face, span.last, 0).x;
    for (int column = spectrum_cell(face, span.first, 0).x; column <= last; column++) {
        struct cell under = frame->cells[row][column];
        if (under.paper == BLACK && (under.glyph == ' ' || under.glyph == floor_glyph(view)))
            frame_put(frame, column, row, view->glyphs == GLYPHS_UNICODE ? L'░' : '~',
                      ink(ghost->colour));
    }
}

void bricks_draw(const void *state, const struct view *view, struct frame *frame)
{
    const struct bricks *game = state;
    int notice_age = view_age(view, &game->progress, game->notice.tick);
    struct spectrum face;
    spectrum_open(&face, frame, view->glyphs);
    face.top_row = frame->rows - frame_scaled(frame, STANDARD_ROWS);
    picture_wall(game, view, &face);
    picture_panels(game, view, &face);
    for (int i = 0; i < game->ball_count && view->overlay; i++)
        draw_path(game, &game->balls[i].at, &face);
    picture_effects(game, view, &face);
    for (int i = 0; i < game->capsule_count; i++)
        picture_capsule(game, view, &face, &game->capsules[i]);
    if (alarm_is_set(game, ALARM_FLOOR))
        draw_floor(view, &face);
    draw_paddle(game, view, &face);
    draw_balls(game, view, &face);
    for (int i = 0; i < view->ghost_count; i++)
        if (ghost_is_beside(&view->ghosts[i], &game->progress))
            draw_ghost(&view->ghosts[i], view, &face);
    if (game->notice.kind == NOTICE_CLEARED && view->lavish)
        fireworks_draw(&(struct canvas){frame, picture_court(&face), view->glyphs},
                       (uint64_t)game->notice.tick, notice_age);
    if (game->notice.kind == NOTICE_LIFE_LOST && !view->calm && !view->lean &&
        notice_age < BORDER_TICKS)
        spectrum_border(&face, RED);
}
