/* The words round the court: the title, the two side margins and the line of news. */
#include "games/bricks/picture.h"
#include "games/bricks/wall.h"

enum {
    LEFT_MARGIN = 1,
    RIGHT_MARGIN = 70,
    MARGIN_COLUMNS = 9,
    COURT_FIRST_COLUMN = 12,
    COURT_TEXT_COLUMNS = 56,
    NEWS_ROW = 20, /* below the lowest bricks */
    NEWS_TICKS = 100,
    SECOND_TICKS = 60,
};

/* At the right of its margin. */
static void draw_number(struct frame *frame, int margin, int row, struct pen pen, int64_t number)
{
    int column = margin + MARGIN_COLUMNS - 2;
    do {
        frame_put(frame, column--, row, '0' + (int)(number % 10), pen);
        number /= 10;
    } while (number > 0);
}

static void draw_figure(struct frame *frame, int margin, int row, const char *label, int64_t number)
{
    frame_text(frame, margin, row, ink(CYAN), label);
    draw_number(frame, margin, row + 1, ink(WHITE), number);
}

static void draw_title(const struct level *level, struct frame *frame)
{
    const char *by = *level->author ? " by " : "";
    int room = COURT_TEXT_COLUMNS - 2 - frame_text_columns(by);
    int title_columns = frame_text_columns(level->title);
    int author_columns =
        min_int(frame_text_columns(level->author), max_int(room / 2, room - title_columns));
    title_columns = min_int(title_columns, room - author_columns);
    int column = COURT_FIRST_COLUMN + (room - title_columns - author_columns) / 2;
    column = frame_text(frame, column, 0, ink(WHITE), " ");
    column = frame_clipped(frame, column, 0, title_columns, ink(BRIGHT | YELLOW), level->title);
    column = frame_text(frame, column, 0, ink(CYAN), by);
    column = frame_clipped(frame, column, 0, author_columns, ink(WHITE), level->author);
    frame_text(frame, column, 0, ink(WHITE), " ");
}

static void draw_lives(int lives, struct frame *frame, int row)
{
    enum { MOST_HEARTS = 4 };
    frame_text(frame, LEFT_MARGIN, row, ink(CYAN), "LIVES");
    int hearts = lives <= MOST_HEARTS ? lives : 0;
    for (int i = 0; i < hearts; i++)
        frame_put(frame, LEFT_MARGIN + MARGIN_COLUMNS - 2 - 2 * i, row + 1, L'♥',
                  ink(BRIGHT | RED));
    if (!hearts)
        draw_number(frame, LEFT_MARGIN, row + 1, ink(BRIGHT | RED), lives);
}

static void draw_standing(const struct bricks *game, const struct view *view, struct frame *frame)
{
    enum {
        SCORE_ROW = 4,
        BEST_ROW = 7,
        LIVES_ROW = 10,
        LEVEL_ROW = 13,
        CHAIN_ROW = 16,
        AUTO_ROW = 22
    };
    static const int stripes[] = {RED, YELLOW, GREEN, CYAN};
    const struct progress *progress = &game->progress;
    frame_text(frame, LEFT_MARGIN, 0, ink(BRIGHT | RED), "BRICK");
    frame_text(frame, LEFT_MARGIN + 4, 1, ink(BRIGHT | YELLOW), "BASH");
    for (int i = 0; i < 2 * COUNT_OF(stripes); i++)
        frame_put(frame, LEFT_MARGIN + i, 2, L'▀', ink(stripes[i / 2]));
    draw_figure(frame, LEFT_MARGIN, SCORE_ROW, "SCORE", progress->score);
    /* The old best stands until the end: a second changing number would double the bytes. */
    draw_figure(frame, LEFT_MARGIN, BEST_ROW, "BEST", view->best_score);
    if (view->best_score > 0 && progress->score > view->best_score)
        frame_text(frame, LEFT_MARGIN, BEST_ROW, ink(BRIGHT | GREEN), "BEATEN!");
    draw_lives(progress->lives, frame, LIVES_ROW);
    draw_figure(frame, LEFT_MARGIN, LEVEL_ROW, "LEVEL", progress->level_number);
    if (wall_multiplier(game) > 1 && !view->lean) {
        frame_text(frame, LEFT_MARGIN, CHAIN_ROW, ink(WHITE), "CHAIN x");
        frame_printf(frame, LEFT_MARGIN + 7, CHAIN_ROW, ink(WHITE), "%d", wall_multiplier(game));
    }
    if (view->pilot)
        frame_text(frame, LEFT_MARGIN + 2, AUTO_ROW, (struct pen){BLACK, YELLOW}, "AUTO");
}

static int seconds_left(const struct bricks *game, enum alarm alarm)
{
    return (alarm_ticks_left(game, alarm) + SECOND_TICKS - 1) / SECOND_TICKS;
}

static void draw_powers(const struct bricks *game, struct frame *frame)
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
        frame_text(frame, RIGHT_MARGIN, 1 + 2 * i, (struct pen){BLACK, look->colour}, look->label);
        draw_number(frame, RIGHT_MARGIN, 1 + 2 * i, ink(WHITE), powers[i].left);
    }
}

static void draw_hint(struct frame *frame, int column, int row, const char *key, const char *action)
{
    column = frame_text(frame, column, row, ink(YELLOW), key);
    frame_text(frame, column + 1, row, ink(WHITE), action);
}

static void draw_keys(const struct key_names *keys, struct frame *frame)
{
    enum { FIRST_ROW = 17 };
    const char *const hints[][2] = {{keys->fire, "fire"},
                                    {keys->autopilot, "auto"},
                                    {keys->pause, "pause"},
                                    {keys->help, "help"},
                                    {keys->quit, "quit"}};
    int column = frame_text(frame, RIGHT_MARGIN, FIRST_ROW, ink(YELLOW), keys->left);
    draw_hint(frame, column + 1, FIRST_ROW, keys->right, "move");
    for (int i = 0; i < COUNT_OF(hints); i++)
        draw_hint(frame, RIGHT_MARGIN, FIRST_ROW + 1 + i, hints[i][0], hints[i][1]);
}

static void draw_notice(const struct notice *notice, struct frame *frame, int row)
{
    const struct capsule_look *look = &capsule_looks[notice->bonus.kind];
    if (notice->kind == NOTICE_CAPSULE && look->label)
        frame_centred(frame, row, ink(look->colour), "%s", look->meaning);
    else if (notice->kind == NOTICE_CAPSULE)
        frame_centred(frame, row, ink(look->colour), "%s +%d", look->meaning, notice->points);
    else if (notice->kind == NOTICE_CLEARED)
        frame_centred(frame, row, ink(BRIGHT | GREEN), "WALL CLEARED  +%d", notice->points);
    else if (notice->kind == NOTICE_LIFE_LOST)
        frame_centred(frame, row, ink(BRIGHT | RED), "BALL LOST");
    else if (notice->kind == NOTICE_RECALLED)
        frame_centred(frame, row, ink(BRIGHT | CYAN), "The stray ball is back");
}

static void draw_news(const struct bricks *game, const struct view *view, struct frame *frame)
{
    bool is_ready = game->progress.status == STATUS_READY;
    if (is_ready || view_age(view, &game->progress, game->notice.tick) < NEWS_TICKS)
        draw_notice(&game->notice, frame, NEWS_ROW - 1);
    if (is_ready && view->keys && !view->pilot)
        frame_centred(frame, NEWS_ROW, ink(BRIGHT | YELLOW),
                      "%s serves.  %s, %s or the mouse moves.", view->keys->fire, view->keys->left,
                      view->keys->right);
    else if (game->progress.status == STATUS_PLAYING && alarm_is_set(game, ALARM_FUSE))
        frame_centred(frame, NEWS_ROW, ink(BRIGHT | YELLOW), "The last bricks blow in %d",
                      seconds_left(game, ALARM_FUSE));
}

void bricks_draw_panels(const struct bricks *game, const struct view *view, struct frame *frame)
{
    draw_title(game->progress.level, frame);
    draw_standing(game, view, frame);
    draw_powers(game, frame);
    if (view->keys)
        draw_keys(view->keys, frame);
    draw_news(game, view, frame);
}
