/* The words round the court: the title, the two side margins and the line of news. */
#include "framebuffer/font.h"
#include "games/bricks/lightning.h"
#include "games/bricks/picture.h"
#include "games/bricks/wall.h"
#include "games/standings.h"

#include <stdio.h>

enum {
    LEFT_MARGIN = 1,
    NEWS_ROW = 19, /* below the lowest bricks */
    NEWS_TICKS = 100,
    SECOND_TICKS = 60,
    KEYS_ROWS = 7, /* at the foot of the right margin */
    WORDS_SIZE = 32,
};

struct layout {
    struct canvas canvas;
    struct area court;
    int right_margin, margin_columns; /* both margins are as wide */
    int pixel_height;                 /* of large lettering, in eighths; 0 if there is none */
    int line_rows;                    /* what a line of it takes, or 1 */
};

static struct layout layout_of(const struct view *view, const struct spectrum *face)
{
    enum { SCALE_A_QUARTER = 8 };
    struct frame *frame = face->canvas.frame;
    struct area inside = picture_court(face);
    int side = frame_scaled(frame, 1);
    bool is_large = picture_is_fine(view) && frame->scale > STANDARD_SCALE;
    int pixel_height = is_large ? max_int(frame->scale / SCALE_A_QUARTER, 1) * QUARTER : 0;
    return (struct layout){
        canvas_of(frame, view->glyphs), inside,       inside.column + inside.columns + side + 1,
        inside.column - side - 2,       pixel_height, FONT_LINES * pixel_height / EIGHTHS + 1};
}

/* At the right of a margin, in the widest lettering that fits it. */
static void draw_large(const struct layout *layout, int margin, int row, int colour,
                       const char *text)
{
    int end = margin + layout->margin_columns;
    for (int width = 2 * layout->pixel_height; width >= QUARTER; width -= QUARTER) {
        int left = end * EIGHTHS - font_width(text, width);
        if (left >= margin * EIGHTHS) {
            font_draw(&layout->canvas, (struct vector){left, row * EIGHTHS + QUARTER},
                      (struct vector){width, layout->pixel_height}, colour, text);
            return;
        }
    }
    frame_text(layout->canvas.frame, end - 1 - (int)strlen(text), row, ink(colour), text);
}

static void draw_number(const struct layout *layout, int margin, int row, int colour,
                        int64_t number)
{
    char digits[WORDS_SIZE];
    char *first = &digits[WORDS_SIZE - 1];
    *first = '\0';
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    draw_large(layout, margin, row, colour, first);
}

static void draw_figure(const struct layout *layout, int row, const char *label, int colour,
                        int64_t number)
{
    frame_text(layout->canvas.frame, LEFT_MARGIN, row, ink(CYAN), label);
    draw_number(layout, LEFT_MARGIN, row + 1, colour, number);
}

static void draw_title(const struct layout *layout, const struct level *level, int row)
{
    struct frame *frame = layout->canvas.frame;
    const char *by = *level->author ? " by " : "";
    int room = layout->court.columns - 2 - frame_text_columns(by);
    int title_columns = frame_text_columns(level->title);
    int author_columns =
        min_int(frame_text_columns(level->author), max_int(room / 2, room - title_columns));
    title_columns = min_int(title_columns, room - author_columns);
    int column = layout->court.column + (room - title_columns - author_columns) / 2;
    column = frame_text(frame, column, row, ink(WHITE), " ");
    column = frame_clipped(frame, column, row, title_columns, ink(BRIGHT | YELLOW), level->title);
    column = frame_text(frame, column, row, ink(CYAN), by);
    column = frame_clipped(frame, column, row, author_columns, ink(WHITE), level->author);
    frame_text(frame, column, row, ink(WHITE), " ");
}

static void draw_lives(const struct layout *layout, int lives, int row)
{
    enum { MOST_HEARTS = 4, HEART_COLUMNS = 5 };
    static const struct sprite heart[] = {{{".##..##.", "########", ".######.", "...##..."}},
                                          {{0}}};
    int end = LEFT_MARGIN + layout->margin_columns;
    int pitch = layout->pixel_height / QUARTER * HEART_COLUMNS;
    bool is_large = pitch > 0 && pitch * MOST_HEARTS <= layout->margin_columns;
    frame_text(layout->canvas.frame, LEFT_MARGIN, row, ink(CYAN), "LIVES");
    int hearts = lives <= MOST_HEARTS ? lives : 0;
    for (int i = 0; i < hearts; i++) {
        int size = 4 * layout->pixel_height;
        struct box box = {span_from((end - i * pitch) * EIGHTHS - 2 * size, 2 * size),
                          span_from((row + 1) * EIGHTHS + QUARTER, size)};
        if (is_large)
            blocks_sprite(&layout->canvas, box, heart,
                          (struct sprite_colours){.main = BRIGHT | RED});
        else
            frame_put(layout->canvas.frame, end - 2 - 2 * i, row + 1, L'♥', ink(BRIGHT | RED));
    }
    if (!hearts)
        draw_number(layout, LEFT_MARGIN, row + 1, BRIGHT | RED, lives);
}

/* Returns the row of the stripes under it. */
static int draw_logo(const struct layout *layout)
{
    static const int stripes[] = {RED, YELLOW, GREEN, CYAN};
    struct frame *frame = layout->canvas.frame;
    int stripe = layout->margin_columns / COUNT_OF(stripes);
    int width = stripe * COUNT_OF(stripes);
    bool is_large = layout->pixel_height && font_width("BRICK", 2 * layout->pixel_height) <=
                                                layout->margin_columns * EIGHTHS;
    bool is_spaced = width >= (int)strlen("B R I C K");
    int row = is_large ? 2 * layout->line_rows : 2;
    if (is_large) {
        draw_large(layout, LEFT_MARGIN, 0, BRIGHT | RED, "BRICK");
        draw_large(layout, LEFT_MARGIN, layout->line_rows, BRIGHT | YELLOW, "BASH");
    } else {
        const char *bash = is_spaced ? "B A S H" : "BASH";
        frame_text(frame, LEFT_MARGIN, 0, ink(BRIGHT | RED), is_spaced ? "B R I C K" : "BRICK");
        frame_text(frame, LEFT_MARGIN + width - (int)strlen(bash), 1, ink(BRIGHT | YELLOW), bash);
    }
    for (int i = 0; i < COUNT_OF(stripes); i++)
        frame_fill(frame, (struct area){LEFT_MARGIN + i * stripe, row, stripe, 1},
                   is_large ? L'▄' : L'▀', ink(stripes[i]));
    return row;
}

static void draw_standing(const struct bricks *game, const struct view *view,
                          const struct layout *layout)
{
    const struct progress *progress = &game->progress;
    struct frame *frame = layout->canvas.frame;
    int pitch = max_int(layout->line_rows + 2, frame_scaled(frame, 3));
    int row = draw_logo(layout) + max_int(pitch - layout->line_rows - 1, 2);
    draw_figure(layout, row, "SCORE", WHITE, progress->score);
    /* The old best stands until the end: a second changing number would double the bytes. */
    row += pitch;
    draw_figure(layout, row, "BEST", layout->pixel_height ? GREY : WHITE, view->best_score);
    if (view->best_score > 0 && progress->score > view->best_score)
        frame_text(frame, LEFT_MARGIN, row, ink(BRIGHT | GREEN), "BEATEN!");
    row += pitch;
    draw_lives(layout, progress->lives, row);
    row += pitch;
    draw_figure(layout, row, "LEVEL", WHITE, progress->level_number);
    row += pitch;
    if (wall_multiplier(game) > 1 && !view->lean)
        frame_printf(frame, LEFT_MARGIN, row, ink(WHITE), "CHAIN x%d", wall_multiplier(game));
    if (view->pilot)
        frame_text(frame, LEFT_MARGIN + 2, max_int(frame_scaled(frame, STANDARD_ROWS) - 2, row + 1),
                   (struct pen){BLACK, YELLOW}, "AUTO");
}

static int seconds_left(const struct bricks *game, enum alarm alarm)
{
    return (alarm_ticks_left(game, alarm) + SECOND_TICKS - 1) / SECOND_TICKS;
}

/* Returns the row below them. */
static int draw_powers(const struct bricks *game, const struct layout *layout, int first_row)
{
    const struct {
        enum capsule_kind kind;
        int left;
    } powers[] = {{CAPSULE_LASER, game->laser_shots},
                  {CAPSULE_CATCH, seconds_left(game, ALARM_CATCH)},
                  {CAPSULE_PIERCE, seconds_left(game, ALARM_PIERCE)},
                  {CAPSULE_FLOOR, seconds_left(game, ALARM_FLOOR)}};
    for (int i = 0; i < COUNT_OF(powers); i++) {
        if (powers[i].left == 0)
            continue;
        const struct capsule_look *look = &capsule_looks[powers[i].kind];
        int row = first_row + i * (layout->line_rows + 1);
        draw_number(layout, layout->right_margin, row, WHITE, powers[i].left);
        frame_text(layout->canvas.frame, layout->right_margin, row + layout->line_rows / 2,
                   (struct pen){BLACK, look->colour}, look->label);
    }
    return first_row + COUNT_OF(powers) * (layout->line_rows + 1);
}

static void draw_right_margin(const struct bricks *game, const struct view *view,
                              struct layout layout)
{
    struct frame *frame = layout.canvas.frame;
    int row = 1;
    if (layout.pixel_height) {
        frame_text(frame, layout.right_margin, row, ink(CYAN), "BRICKS");
        draw_number(&layout, layout.right_margin, row + 1, WHITE, game->wall.to_break);
        row += layout.line_rows + 2;
    }
    /* The powers give up their large figures to make room for the ghosts. */
    if (view->ghost_count > 0) {
        layout.pixel_height = 0;
        layout.line_rows = 1;
    }
    row = draw_powers(game, &layout, row);
    int rows = frame_scaled(frame, STANDARD_ROWS) - KEYS_ROWS - 1 - row;
    standings_draw(&game->progress, view, frame,
                   (struct area){layout.right_margin, row, layout.margin_columns, rows});
}

static void draw_hint(struct frame *frame, int column, int row, const char *key, const char *action)
{
    column = frame_text(frame, column, row, ink(YELLOW), key);
    if (column + (int)strlen(action) < frame->columns)
        frame_text(frame, column + 1, row, ink(WHITE), action);
}

static void draw_keys(const struct key_names *keys, const struct layout *layout)
{
    struct frame *frame = layout->canvas.frame;
    int row = frame_scaled(frame, STANDARD_ROWS) - KEYS_ROWS;
    const char *const hints[][2] = {{keys->fire, "fire"},
                                    {keys->autopilot, "auto"},
                                    {keys->pause, "pause"},
                                    {keys->help, "help"},
                                    {keys->quit, "quit"}};
    int column = frame_text(frame, layout->right_margin, row, ink(YELLOW), keys->left);
    draw_hint(frame, column + 1, row, keys->right, "move");
    for (int i = 0; i < COUNT_OF(hints); i++)
        draw_hint(frame, layout->right_margin, row + 1 + i, hints[i][0], hints[i][1]);
}

static void draw_banner(const struct layout *layout, int row, int colour, const char *text)
{
    struct canvas canvas = {layout->canvas.frame, layout->court, layout->canvas.glyphs};
    struct vector pixel = {2 * layout->pixel_height, layout->pixel_height};
    if (font_width(text, pixel.x) > layout->court.columns * EIGHTHS)
        pixel.x /= 2;
    if (layout->pixel_height)
        font_centred(&canvas, row * EIGHTHS, pixel, colour, text);
    else
        frame_centred(canvas.frame, row, ink(colour), "%s", text);
}

static void draw_cleared(const struct layout *layout, int row, int points)
{
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, layout->pixel_height ? "CLEARED +%d" : "WALL CLEARED  +%d", points);
    draw_banner(layout, row, BRIGHT | GREEN, text);
}

static void draw_notice(const struct notice *notice, const struct layout *layout, int row)
{
    struct frame *frame = layout->canvas.frame;
    const struct capsule_look *look = &capsule_looks[notice->bonus.kind];
    if (notice->kind == NOTICE_CAPSULE && look->label)
        frame_centred(frame, row, ink(look->colour), "%s", look->meaning);
    else if (notice->kind == NOTICE_CAPSULE)
        frame_centred(frame, row, ink(look->colour), "%s +%d", look->meaning, notice->points);
    else if (notice->kind == NOTICE_CLEARED)
        draw_cleared(layout, row, notice->points);
    else if (notice->kind == NOTICE_LIFE_LOST)
        draw_banner(layout, row, BRIGHT | RED, "BALL LOST");
    else if (notice->kind == NOTICE_RECALLED)
        frame_centred(frame, row, ink(BRIGHT | CYAN), "The stray ball is back");
}

static void draw_news(const struct bricks *game, const struct view *view,
                      const struct layout *layout, int row)
{
    struct frame *frame = layout->canvas.frame;
    bool is_ready = game->progress.status == STATUS_READY;
    if (is_ready || view_age(view, &game->progress, game->notice.tick) < NEWS_TICKS)
        draw_notice(&game->notice, layout, row);
    row += layout->line_rows;
    if (is_ready && view->keys && !view->pilot)
        frame_centred(frame, row, ink(BRIGHT | YELLOW), "%s serves.  %s, %s or the mouse moves.",
                      view->keys->fire, view->keys->left, view->keys->right);
    else if (game->progress.status == STATUS_PLAYING && alarm_is_set(game, ALARM_FUSE))
        frame_centred(frame, row, ink(BRIGHT | YELLOW), "The last bricks blow in %d",
                      seconds_left(game, ALARM_FUSE));
    else if (game->progress.status == STATUS_PLAYING && lightning_is_storm(game))
        frame_centred(frame, row, ink(YELLOW), "Storm! The ball charges fast");
}

void picture_panels(const struct bricks *game, const struct view *view, struct spectrum *face)
{
    struct layout layout = layout_of(view, face);
    int news_row = (spectrum_eighths(face, 0, NEWS_ROW * BRICK_HEIGHT).y + EIGHTHS - 1) / EIGHTHS;
    /* A frame with no row for the ceiling shows the title only until the serve. */
    if (layout.court.row > 0)
        draw_title(&layout, game->progress.level, max_int(layout.court.row - 2, 0));
    else if (game->progress.status == STATUS_READY)
        draw_title(&layout, game->progress.level, news_row + 2);
    draw_standing(game, view, &layout);
    draw_right_margin(game, view, layout);
    if (view->keys)
        draw_keys(view->keys, &layout);
    draw_news(game, view, &layout, news_row);
}
