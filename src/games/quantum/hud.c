/* Draws the words: the score line, the border with its title and keys, and the briefing. */
#include "games/quantum/draw.h"

#include <stdio.h>

enum {
    TOP_ROW = FIELD_FIRST_ROW - 1,
    BOTTOM_ROW = FIELD_FIRST_ROW + FIELD_ROWS,
    LAST_COLUMN = FRAME_COLUMNS - 1,
    LINE_SIZE = 2 * FRAME_COLUMNS,
    BRIEFING_ROWS = 3,
};

static int draw_figure(struct frame *frame, int column, const char *label, int64_t figure)
{
    column = frame_text(frame, column, 0, ink(CYAN), label);
    return frame_printf(frame, column, 0, ink(WHITE), "%lld", (long long)figure);
}

static void draw_score_line(const struct scene *scene)
{
    enum { SCORE = 1, BEST = 16, LEVEL = 30, NUCLEI = 45, LIVES = 57, AUTO = 73, MOST_HEARTS = 7 };
    const struct progress *progress = &scene->game->progress;
    struct frame *frame = scene->field.frame;
    int64_t best = scene->view->best_score;
    draw_figure(frame, SCORE, "SCORE ", progress->score);
    draw_figure(frame, BEST, "BEST ", best > progress->score ? best : progress->score);
    int column = draw_figure(frame, LEVEL, "LEVEL ", progress->level_number);
    draw_figure(frame, column, "/", progress->pack->count);
    draw_figure(frame, NUCLEI, "NUCLEI ", scene->game->nuclei);
    if (progress->lives > MOST_HEARTS) {
        draw_figure(frame, LIVES, "LIVES ", progress->lives);
    } else {
        column = frame_text(frame, LIVES, 0, ink(CYAN), "LIVES ");
        frame_fill(frame, (struct area){column, 0, progress->lives, 1}, L'♥', ink(BRIGHT | RED));
    }
    if (scene->view->pilot)
        frame_text(frame, AUTO, 0, (struct pen){BLACK, YELLOW}, " AUTO ");
}

static void draw_border(struct frame *frame, struct pen pen)
{
    for (int column = 1; column < LAST_COLUMN; column++) {
        frame_put(frame, column, TOP_ROW, L'─', pen);
        frame_put(frame, column, BOTTOM_ROW, L'─', pen);
    }
    for (int row = FIELD_FIRST_ROW; row < BOTTOM_ROW; row++) {
        frame_put(frame, 0, row, L'│', pen);
        frame_put(frame, LAST_COLUMN, row, L'│', pen);
    }
    frame_put(frame, 0, TOP_ROW, L'╭', pen);
    frame_put(frame, LAST_COLUMN, TOP_ROW, L'╮', pen);
    frame_put(frame, 0, BOTTOM_ROW, L'╰', pen);
    frame_put(frame, LAST_COLUMN, BOTTOM_ROW, L'╯', pen);
}

static void draw_title(const struct scene *scene)
{
    enum { FIRST = 2, TITLE_COLUMNS = 34, AUTHOR_COLUMNS = 20 };
    const struct level *level = scene->game->progress.level;
    struct frame *frame = scene->field.frame;
    if (!level->title[0] && !level->author[0])
        return;
    int column = frame_text(frame, FIRST, TOP_ROW, ink(WHITE), " ");
    column = frame_clipped(frame, column, TOP_ROW, TITLE_COLUMNS, ink(WHITE), level->title);
    if (level->author[0]) {
        column = frame_text(frame, column, TOP_ROW, ink(CYAN), " by ");
        column = frame_clipped(frame, column, TOP_ROW, AUTHOR_COLUMNS, ink(CYAN), level->author);
    }
    frame_text(frame, column, TOP_ROW, ink(WHITE), " ");
}

/* The top right corner has room for one piece of news. */
static void draw_news(const struct scene *scene)
{
    enum { EXTRA_LIFE_TICKS = 150 };
    const struct quantum *game = scene->game;
    int64_t extra_life_tick = game->events.extra_life_tick;
    const char *news = game->method == LOOP_ARCADE ? " arcade rules " : "";
    if (extra_life_tick > 0 && scene_age(scene, extra_life_tick) < EXTRA_LIFE_TICKS)
        news = " EXTRA LIFE ";
    else if (scene_just(scene, ENDED_IN_CLEAR))
        news = " LEVEL CLEAR ";
    else if (scene_just(scene, ENDED_IN_DEATH))
        news = " LIFE LOST ";
    frame_text(scene->field.frame, LAST_COLUMN - 1 - (int)strlen(news), TOP_ROW, ink(YELLOW), news);
}

static void draw_key_line(const struct scene *scene)
{
    const struct key_names *keys = scene->view->keys;
    struct frame *frame = scene->field.frame;
    if (scene->view->overlay)
        frame_centred(frame, BOTTOM_ROW, ink(CYAN), " %s ",
                      scene->field.glyphs == GLYPHS_UNICODE
                          ? "═══ outer box   ─── inner box   ┌ ┘ segment boxes"
                          : "=== outer box   ~~~ inner box   + + segment boxes");
    else if (keys)
        frame_centred(frame, BOTTOM_ROW, ink(CYAN),
                      " %s auto  %s boxes  %s pause  %s help  %s quit ", keys->autopilot,
                      keys->overlay, keys->pause, keys->help, keys->quit);
}

/* A level that has just been cleared says so, clear of the loop that did it. */
static void draw_cheer(const struct scene *scene)
{
    const struct box *loop = &scene->game->events.loop.outer;
    bool loop_is_high = loop->y.first + loop->y.last < FIELD_HEIGHT;
    int row = FIELD_FIRST_ROW + (loop_is_high ? FIELD_ROWS * 4 / 5 : FIELD_ROWS / 5);
    frame_centred(scene->field.frame, row, ink(YELLOW), "L E V E L   C L E A R");
}

void quantum_draw_hud(const struct scene *scene)
{
    const struct view *view = scene->view;
    bool alarm = scene_just(scene, ENDED_IN_DEATH) && !view->calm && !view->lean;
    draw_score_line(scene);
    draw_border(scene->field.frame, ink(alarm ? BRIGHT | RED : BRIGHT | BLUE));
    draw_title(scene);
    draw_news(scene);
    draw_key_line(scene);
    if (scene->game->progress.status == STATUS_READY && scene_just(scene, ENDED_IN_CLEAR))
        draw_cheer(scene);
}

/* What the words of the briefing would run into on each row of the field. */
struct clutter {
    int by_row[FIELD_ROWS];
};

static void add_clutter(struct clutter *clutter, struct vector dot, int weight)
{
    for (int row = dot.y / DOTS_DOWN - 1; row <= dot.y / DOTS_DOWN + 1; row++)
        clutter->by_row[clamp_int(row, 0, FIELD_ROWS - 1)] += weight;
}

/* The first of the clearest few rows, as near the middle as may be. */
static int clearest_row(const struct clutter *clutter)
{
    int best = 0;
    int least = INT32_MAX;
    for (int first = 0; first + BRIEFING_ROWS <= FIELD_ROWS; first++) {
        int penalty = abs(2 * first + BRIEFING_ROWS - FIELD_ROWS);
        for (int row = first; row < first + BRIEFING_ROWS; row++)
            penalty += FIELD_ROWS * clutter->by_row[row];
        if (penalty < least) {
            least = penalty;
            best = first;
        }
    }
    return best;
}

static void draw_caption(const struct scene *scene, enum kind kind, struct vector dot,
                         struct clutter *clutter)
{
    enum { CAPTION_WEIGHT = 3, ROWS_AWAY = 2 };
    const struct look *look = &quantum_looks[kind];
    int rows = kind == KIND_PHOTON ? 1 : ROWS_AWAY;
    struct vector at = rows_below(dot, dot.y / DOTS_DOWN + rows < FIELD_ROWS ? rows : -rows);
    char caption[LINE_SIZE];
    if (kind == KIND_GONE)
        snprintf(caption, sizeof caption, "%s", look->caption);
    else
        snprintf(caption, sizeof caption, "%s %d", look->caption,
                 quantum_points(scene->game, kind));
    dots_text(&scene->field, at, caption, look->colour);
    add_clutter(clutter, at, CAPTION_WEIGHT);
    add_clutter(clutter, dot, CAPTION_WEIGHT);
}

/* Names the probe and one particle of each kind. Electrons stay too near their nuclei for that. */
static void draw_captions(const struct scene *scene, struct clutter *clutter)
{
    const struct quantum *game = scene->game;
    bool named[KIND_COUNT] = {[KIND_ELECTRON] = true};
    draw_caption(scene, KIND_GONE, dot_of(game->probe.at), clutter);
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        if (!quantum_is_present(particle))
            continue;
        struct vector dot = dot_of(quantum_forecast(game, particle, 0));
        add_clutter(clutter, dot, 1);
        if (!named[particle->kind])
            draw_caption(scene, particle->kind, dot, clutter);
        named[particle->kind] = true;
    }
}

void quantum_draw_briefing(const struct scene *scene)
{
    const struct key_names *keys = scene->view->keys;
    struct frame *frame = scene->field.frame;
    struct clutter clutter = {0};
    draw_captions(scene, &clutter);
    int row = FIELD_FIRST_ROW + clearest_row(&clutter);
    frame_centred(frame, row, ink(WHITE),
                  "Circle each nucleus and cross your trail. Do not touch it.");
    if (!keys)
        return;
    frame_centred(frame, row + 1, ink(CYAN),
                  "Tap %s %s %s %s in turn for a loop, or click to use the mouse.", keys->up,
                  keys->right, keys->down, keys->left);
    frame_centred(frame, row + 2, (struct pen){BLACK, YELLOW}, " %s starts ", keys->fire);
}
