/* Draws the words: the score line, the border with its title and keys, and the briefing. */
#include "games/quantum/picture.h"

#include <stdio.h>

enum {
    TOP_ROW = FIELD_FIRST_ROW - 1,
    BOTTOM_ROW = FIELD_FIRST_ROW + FIELD_ROWS,
    LAST_COLUMN = STANDARD_COLUMNS - 1,
    BRIEFING_COLUMNS = 64,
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
    draw_figure(frame, SCORE, "SCORE ", progress->score);
    draw_figure(frame, BEST, "BEST ", scene->view->best_score);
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
                          ? "═══ outer box   ━━━ inner box   ─── segment boxes"
                          : "=== outer box   ~~~ inner box   ... segment boxes");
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
    frame_border(scene->field.frame, scene->field.area, ink(alarm ? BRIGHT | RED : BRIGHT | BLUE));
    draw_title(scene);
    draw_news(scene);
    draw_key_line(scene);
    if (scene->game->progress.status == STATUS_READY && scene_just(scene, ENDED_IN_CLEAR))
        draw_cheer(scene);
}

static int count_used_cells(const struct frame *frame, struct area area)
{
    int used = 0;
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++)
            used += frame->cells[row][column].glyph != ' ';
    return used;
}

/* In the first place beside the dot that is free, with a space at each end, if there is one. */
static bool draw_caption(const struct scene *scene, struct vector dot, const char *caption,
                         int colour)
{
    enum { ASIDE = 3 };
    int columns = (int)strlen(caption) + 2;
    struct vector places[] = {
        {ASIDE, 0}, {1 - ASIDE - columns, 0}, {-columns / 2, 2}, {-columns / 2, -2}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        int column = dot.x / DOTS_ACROSS + places[i].x;
        int row = dot.y / DOTS_DOWN + places[i].y;
        struct area area = {FIELD_FIRST_COLUMN + column, FIELD_FIRST_ROW + row, columns, 1};
        if (column < 0 || column + columns > FIELD_COLUMNS || row < 0 || row >= FIELD_ROWS ||
            count_used_cells(scene->field.frame, area) > 0)
            continue;
        frame_text(scene->field.frame, area.column + 1, area.row, ink(colour), caption);
        return true;
    }
    return false;
}

/* Names the probe and one particle of each kind. */
static void draw_captions(const struct scene *scene)
{
    const struct quantum *game = scene->game;
    bool named[KIND_COUNT] = {false};
    draw_caption(scene, dot_of(game->probe.at), "you", quantum_looks[KIND_GONE].colour);
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        const struct look *look = &quantum_looks[particle->kind];
        if (!quantum_is_present(particle) || named[particle->kind])
            continue;
        char caption[STANDARD_COLUMNS];
        snprintf(caption, sizeof caption, "%s %d", particle_types[particle->kind].name,
                 quantum_setting(game, particle_types[particle->kind].points));
        named[particle->kind] =
            draw_caption(scene, dot_of(quantum_forecast(game, particle, 0)), caption, look->colour);
    }
}

/* The first of the clearest few rows, as near the middle as may be. */
static int clearest_row(const struct frame *frame)
{
    int best = 0;
    int least = INT32_MAX;
    for (int row = 0; row + BRIEFING_ROWS <= FIELD_ROWS; row++) {
        struct area area = {(STANDARD_COLUMNS - BRIEFING_COLUMNS) / 2, FIELD_FIRST_ROW + row,
                            BRIEFING_COLUMNS, BRIEFING_ROWS};
        int penalty =
            FIELD_ROWS * count_used_cells(frame, area) + abs(2 * row + BRIEFING_ROWS - FIELD_ROWS);
        if (penalty < least) {
            least = penalty;
            best = area.row;
        }
    }
    return best;
}

/* About whichever of the level's particles the shipped pack teaches last. */
static const char *advice_for(const struct quantum *game)
{
    enum { CROWD = 3 };
    bool has[KIND_COUNT] = {false};
    bool has_bond = false;
    for (int i = 0; i < game->particle_count; i++) {
        has[game->particles[i].kind] = true;
        has_bond |= quantum_is_bonded(&game->particles[i]);
    }
    if (has[KIND_SPLITTER])
        return "Splitters are deadly, and multiply if you leave them.";
    if (has_bond)
        return "A bond is deadly while it is a solid line.";
    if (has[KIND_PULSAR])
        return "Pulsars rest, then chase you. Lead them into a loop.";
    if (has[KIND_PHOTON])
        return "Photons are safe to touch. Catch them before the last nucleus.";
    if (has[KIND_TRIANGLE])
        return "Triangles are deadly, but a loop removes them.";
    if (has[KIND_ELECTRON])
        return "Electrons are safe, and score if caught without their nucleus.";
    if (game->nuclei >= CROWD)
        return "Several nuclei in one loop multiply the points.";
    return "Circle each nucleus and cross your trail. Do not touch it.";
}

void quantum_draw_briefing(const struct scene *scene)
{
    const struct key_names *keys = scene->view->keys;
    struct frame *frame = scene->field.frame;
    draw_captions(scene);
    int row = clearest_row(frame);
    frame_centred(frame, row, ink(WHITE), "%s", advice_for(scene->game));
    if (!keys)
        return;
    frame_centred(frame, row + 1, ink(CYAN),
                  "Tap %s %s %s %s in turn for a loop, or move the mouse.", keys->up, keys->right,
                  keys->down, keys->left);
    frame_centred(frame, row + 2, (struct pen){BLACK, YELLOW}, " %s starts ", keys->fire);
}
