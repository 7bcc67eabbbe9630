/* The bars above and below the cave. Their columns are those of the standard picture. */
#include "framebuffer/font.h"
#include "games/flyer/picture.h"
#include "games/standings.h"

#include <stdio.h>

enum {
    BEST_COLUMN = 16,
    LIVES_COLUMN = 30,
    FUEL_COLUMN = 44,
    GAUGE_CELLS = 16,
    PILOT_COLUMN = 69,
    NEWS_COLUMN = 44,
    NEWS_TICKS = 90,
    HINT_COLUMN = 69,
};

static int top_row(const struct picture *picture)
{
    return picture->cave.canvas.area.row / 2;
}

static bool is_large(const struct picture *picture)
{
    return picture->cave.is_fine && picture->frame->scale >= LARGE_SCALE;
}

static int labelled(struct frame *frame, int column, int row, const char *label)
{
    return frame_text(frame, frame_scaled(frame, column), row, ink(LABEL), label) + 1;
}

/* `filled` is in eighths of a cell. */
static void draw_meter(const struct picture *picture, int column, int row, int filled, int colour)
{
    struct frame *frame = picture->frame;
    struct area area = {column, row, frame_scaled(frame, GAUGE_CELLS), 1};
    if (picture->cave.is_fine && picture->view->colour) {
        struct canvas canvas = {frame, area, GLYPHS_UNICODE};
        frame_fill(frame, area, ' ', (struct pen){WHITE, TINT_GREY(5)});
        blocks_fill(
            &canvas,
            (struct box){span_from(column * EIGHTHS, filled), span_from(row * EIGHTHS, EIGHTHS)},
            colour);
        return;
    }
    frame_fill(frame, area, L'·', ink(WHITE));
    area.columns = filled / EIGHTHS;
    frame_fill(frame, area, L'■', ink(colour));
}

/* So much of a meter, in eighths, rounded up or down to the steps that this picture shows. */
static int meter_share(const struct picture *picture, int part, int whole, bool rounds_up)
{
    int step = picture->cave.is_fine ? 2 : EIGHTHS;
    int64_t steps = frame_scaled(picture->frame, GAUGE_CELLS) * EIGHTHS / step;
    return (int)((part * steps + (rounds_up ? whole - 1 : 0)) / whole) * step;
}

static void draw_lives(const struct picture *picture)
{
    enum { MOST_DRAWN = 5 };
    int lives = picture->flyer->progress.lives;
    int row = top_row(picture);
    int column = labelled(picture->frame, LIVES_COLUMN, row, "SHIPS");
    if (lives > MOST_DRAWN || lives == 0)
        frame_printf(picture->frame, column, row, ink(WHITE), "%d", lives);
    else
        for (int i = 0; i < lives; i++)
            column = frame_text(picture->frame, column, row, ink(WHITE),
                                is_large(picture) ? "◥◤ " : "▼");
}

static void draw_fuel(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    bool ran_dry = flyer_shows_wreck(flyer) && flyer->news == NEWS_DRY;
    int full = flyer_setting(flyer, FLYER_FUEL);
    int fuel = ran_dry ? 0 : flyer->fuel;
    bool low = 4 * fuel <= full;
    int row = top_row(picture);
    int column = labelled(picture->frame, FUEL_COLUMN, row, "FUEL");
    draw_meter(picture, column, row, meter_share(picture, fuel, full, true),
               low ? RED | BRIGHT : GREEN | BRIGHT);
    if (low)
        frame_text(picture->frame, column + frame_scaled(picture->frame, GAUGE_CELLS) / 2 - 2, row,
                   ink(RED | BRIGHT), " LOW ");
}

static void draw_score(const struct picture *picture)
{
    struct frame *frame = picture->frame;
    int64_t score = picture->flyer->progress.score;
    /* The last digit changes with every row, which a thin link can do without. */
    if (picture->view->lean && picture->flyer->progress.status == STATUS_PLAYING)
        score -= score % 10;
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%06lld", (long long)score);
    int bar_rows = picture->cave.canvas.area.row;
    int size = bar_rows / LARGE_BAR_ROWS;
    struct vector pixel = {size * EIGHTHS, size * QUARTER};
    if (!is_large(picture) ||
        font_width(digits, pixel.x) >= frame_scaled(frame, BEST_COLUMN) * EIGHTHS) {
        frame_text(frame, labelled(frame, 1, top_row(picture), "SCORE"), top_row(picture),
                   ink(WHITE), digits);
        return;
    }
    struct canvas canvas = canvas_of(frame, GLYPHS_UNICODE);
    int top = (bar_rows * EIGHTHS - FONT_LINES * pixel.y) / EIGHTHS * QUARTER;
    font_draw(&canvas, (struct vector){EIGHTHS, top}, pixel, YELLOW | BRIGHT, digits);
}

static void draw_top_bar(const struct picture *picture)
{
    struct frame *frame = picture->frame;
    const struct view *view = picture->view;
    int row = top_row(picture);
    draw_score(picture);
    frame_printf(frame, labelled(frame, BEST_COLUMN + (is_large(picture) ? 2 : 0), row, "BEST"),
                 row, ink(WHITE), "%06lld", (long long)view->best_score);
    draw_lives(picture);
    if (flyer_burns_fuel(picture->flyer))
        draw_fuel(picture);
    if (view->pilot)
        frame_printf(frame, frame_scaled(frame, PILOT_COLUMN), row, ink(YELLOW | BRIGHT), "AUTO %s",
                     view->pilot->name);
}

/* How far the ship has come, or in a generated cave how hard it has become. */
static void draw_way(const struct picture *picture, int row)
{
    const struct level *level = picture->flyer->progress.level;
    struct frame *frame = picture->frame;
    int depth = picture->scene->depth;
    if (picture->flyer->length > level->rows)
        frame_printf(frame, labelled(frame, NEWS_COLUMN, row, "ZONE"), row, ink(WHITE), "%d",
                     1 + endless_stage(level->settings, depth - level->rows));
    else
        draw_meter(picture, labelled(frame, NEWS_COLUMN, row, "EXIT"), row,
                   meter_share(picture, depth, level->rows, false), WHITE);
}

static void draw_bottom_bar(const struct picture *picture)
{
    static const char *const headlines[] = {
        [NEWS_CRASH] = "CRASH!",          [NEWS_DRY] = "OUT OF FUEL!",
        [NEWS_CHECKPOINT] = "CHECKPOINT", [NEWS_LIFE] = "EXTRA SHIP!",
        [NEWS_CLEARED] = "CAVE CLEARED!", [NEWS_FASTER] = "FASTER!",
    };
    const struct flyer *flyer = picture->flyer;
    const struct progress *progress = &flyer->progress;
    struct frame *frame = picture->frame;
    int row = frame->rows - 1;
    int news = frame_scaled(frame, NEWS_COLUMN);
    int column = frame_printf(frame, 1, row, ink(LABEL), "CAVE %d/%d ", progress->level_number,
                              progress->pack->count);
    column =
        frame_clipped(frame, column, row, news - 1 - column, ink(WHITE), progress->level->title);
    if (progress->level->author[0]) {
        column = frame_clipped(frame, column, row, news - 1 - column, ink(LABEL), " by ");
        frame_clipped(frame, column, row, news - 1 - column, ink(WHITE), progress->level->author);
    }
    if (picture_age(picture, flyer->news_tick) < NEWS_TICKS)
        frame_text(frame, news, row, ink(flyer->news <= NEWS_DRY ? RED | BRIGHT : YELLOW | BRIGHT),
                   headlines[flyer->news]);
    else
        draw_way(picture, row);
    if (picture->view->keys)
        frame_printf(frame, frame_scaled(frame, HINT_COLUMN), row, ink(LABEL), "%s help",
                     picture->view->keys->help);
}

/*
 * Beside the cave, between the overlay's notes. A cave that the terminal scrolls would carry them
 * off, so there they take the place of its title.
 */
static void draw_standings(const struct picture *picture)
{
    enum { ROWS_DOWN = 5, ROWS_EACH = 3, TITLE_COLUMN = 11 };
    struct frame *frame = picture->frame;
    const struct view *view = picture->view;
    int margin = picture_margin(picture);
    struct area area = {margin, picture->cave.canvas.area.row + frame_scaled(frame, ROWS_DOWN),
                        frame->columns - margin, GHOSTS_LIMIT * ROWS_EACH};
    if (!view->smooth) {
        int column = view->ghost_count < GHOSTS_LIMIT ? TITLE_COLUMN : 0;
        area = (struct area){column, frame->rows - 1, NEWS_COLUMN - 1 - column, 1};
        frame_fill(frame, area, ' ', ink(WHITE));
    }
    standings_draw(&picture->flyer->progress, view, frame, area);
}

void draw_bars(const struct picture *picture)
{
    draw_top_bar(picture);
    draw_bottom_bar(picture);
    if (picture->view->ghost_count)
        draw_standings(picture);
}
