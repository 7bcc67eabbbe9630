/* Draws the words: the score line, the border with its title and keys, and the briefing. */
#include "framebuffer/font.h"
#include "games/quantum/picture.h"
#include "games/standings.h"

#include <stdio.h>

enum { BRIEFING_COLUMNS = 64, BRIEFING_ROWS = 3 };

/* How many half rows a pixel of the score's lettering takes, or 0 if it is plain text. */
static int lettering_size(const struct frame *frame)
{
    return frame->scale / LARGE_SCALE;
}

/* In a window of 23 rows, the field is squeezed into one row fewer. */
struct area quantum_field_area(const struct frame *frame)
{
    int score_rows = max_int((FONT_LINES * lettering_size(frame) + 1) / 2, 1);
    return (struct area){1, score_rows + 1, frame->columns - 2, frame->rows - score_rows - 2};
}

static int top_row(const struct scene *scene)
{
    return scene->field.area.row - 1;
}

static int score_row(const struct scene *scene)
{
    return (top_row(scene) - 1) / 2;
}

static int draw_figure(const struct scene *scene, int column, const char *label, int64_t figure,
                       bool large)
{
    struct frame *frame = scene->field.frame;
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)figure);
    column = frame_text(frame, column, score_row(scene), ink(CYAN), label);
    if (!large)
        return frame_text(frame, column, score_row(scene), ink(WHITE), digits);
    struct canvas canvas = canvas_of(frame, scene->view->glyphs);
    struct vector pixel = {lettering_size(frame) * EIGHTHS, lettering_size(frame) * QUARTER};
    font_draw(&canvas, (struct vector){column * EIGHTHS, 0}, pixel, WHITE, digits);
    return column + font_width(digits, pixel.x) / EIGHTHS + 1;
}

static void draw_score_line(const struct scene *scene)
{
    enum { MOST_HEARTS = 7, LARGEST_LETTERED = 9999999 };
    /* Columns of the standard picture. */
    static const struct layout {
        int score, best, level, nuclei, lives, pilot;
    } plain = {1, 16, 30, 45, 57, 73}, lettered = {1, 25, 36, 50, 62, 73};
    const struct progress *progress = &scene->game->progress;
    struct frame *frame = scene->field.frame;
    bool large = lettering_size(frame) > 0 && scene->view->glyphs == GLYPHS_UNICODE;
    const struct layout *at = large ? &lettered : &plain;
    int row = score_row(scene);
    draw_figure(scene, frame_scaled(frame, at->score), "SCORE ", progress->score,
                large && progress->score <= LARGEST_LETTERED);
    draw_figure(scene, frame_scaled(frame, at->best), "BEST ", scene->view->best_score, false);
    int column =
        draw_figure(scene, frame_scaled(frame, at->level), "LEVEL ", progress->level_number, large);
    draw_figure(scene, column, "/", progress->pack->count, false);
    draw_figure(scene, frame_scaled(frame, at->nuclei), "NUCLEI ", scene->game->nuclei, large);
    column = frame_scaled(frame, at->lives);
    if (progress->lives > MOST_HEARTS) {
        draw_figure(scene, column, "LIVES ", progress->lives, false);
    } else {
        column = frame_text(frame, column, row, ink(CYAN), "LIVES ");
        frame_fill(frame, (struct area){column, row, progress->lives, 1}, L'♥', ink(BRIGHT | RED));
    }
    if (scene->view->pilot)
        frame_text(frame, frame_scaled(frame, at->pilot), row, (struct pen){BLACK, YELLOW},
                   " AUTO ");
}

/* In the top border, between the title and the news. It is empty if there are no ghosts. */
static struct area standings_area(const struct scene *scene)
{
    enum { LEAST_TITLE_COLUMNS = 20, NEWS_COLUMNS = 14, COLUMNS_EACH = 22 };
    int end = scene->field.area.columns - NEWS_COLUMNS;
    int columns = min_int(scene->view->ghost_count * COLUMNS_EACH, end - LEAST_TITLE_COLUMNS);
    return (struct area){end - columns, top_row(scene), columns, 1};
}

/* Its words stop short of the column `end`. */
static void draw_title(const struct scene *scene, int end)
{
    enum { FIRST = 2, TITLE_COLUMNS = 34, AUTHOR_COLUMNS = 20 };
    const struct level *level = scene->game->progress.level;
    struct frame *frame = scene->field.frame;
    if (!level->title[0] && !level->author[0])
        return;
    int column = frame_text(frame, FIRST, top_row(scene), ink(WHITE), " ");
    column = frame_clipped(frame, column, top_row(scene), min_int(TITLE_COLUMNS, end - column),
                           ink(WHITE), level->title);
    int author_columns = min_int(AUTHOR_COLUMNS, end - column - (int)strlen(" by "));
    if (level->author[0] && author_columns > 0) {
        column = frame_text(frame, column, top_row(scene), ink(CYAN), " by ");
        column =
            frame_clipped(frame, column, top_row(scene), author_columns, ink(CYAN), level->author);
    }
    frame_text(frame, column, top_row(scene), ink(WHITE), " ");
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
    frame_text(scene->field.frame, scene->field.area.columns - (int)strlen(news), top_row(scene),
               ink(YELLOW), news);
}

static void draw_key_line(const struct scene *scene)
{
    const struct key_names *keys = scene->view->keys;
    struct frame *frame = scene->field.frame;
    if (scene->view->overlay)
        frame_centred(frame, frame->rows - 1, ink(CYAN), " %s ",
                      scene->field.glyphs == GLYPHS_UNICODE
                          ? "═══ outer box   ━━━ inner box   ─── segment boxes"
                          : "=== outer box   ~~~ inner box   ... segment boxes");
    else if (keys)
        frame_centred(frame, frame->rows - 1, ink(CYAN),
                      " %s auto  %s boxes  %s pause  %s help  %s quit ", keys->autopilot,
                      keys->overlay, keys->pause, keys->help, keys->quit);
}

void quantum_draw_hud(const struct scene *scene)
{
    const struct view *view = scene->view;
    bool alarm = scene_just(scene, ENDED_IN_DEATH) && !view->calm && !view->lean;
    draw_score_line(scene);
    frame_border(scene->field.frame, scene->field.area, ink(alarm ? BRIGHT | RED : BRIGHT | BLUE));
    struct area standings = standings_area(scene);
    draw_title(scene, standings.column - 1);
    standings_draw(&scene->game->progress, view, scene->field.frame, standings);
    draw_news(scene);
    draw_key_line(scene);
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
    struct area field = scene->field.area;
    int aside = frame_scaled(scene->field.frame, 3);
    int below = frame_scaled(scene->field.frame, 2);
    int columns = (int)strlen(caption) + 2;
    struct vector places[] = {
        {aside, 0}, {1 - aside - columns, 0}, {-columns / 2, below}, {-columns / 2, -below}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        int column = dot.x / DOTS_ACROSS + places[i].x;
        int row = dot.y / DOTS_DOWN + places[i].y;
        struct area area = {field.column + column, field.row + row, columns, 1};
        if (column < 0 || column + columns > field.columns || row < 0 || row >= field.rows ||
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
    draw_caption(scene, dot_of(scene, game->probe.at), "you", quantum_looks[KIND_GONE].colour);
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        const struct look *look = &quantum_looks[particle->kind];
        if (!quantum_is_present(particle) || named[particle->kind])
            continue;
        char caption[STANDARD_COLUMNS];
        snprintf(caption, sizeof caption, "%s %d", particle_types[particle->kind].name,
                 quantum_setting(game, particle_types[particle->kind].points));
        named[particle->kind] = draw_caption(
            scene, dot_of(scene, quantum_forecast(game, particle, 0)), caption, look->colour);
    }
}

/* The first of the clearest few rows, as near the middle as may be. */
static int clearest_row(const struct frame *frame)
{
    struct area field = quantum_field_area(frame);
    int best = 0;
    int least = INT32_MAX;
    for (int row = 0; row + BRIEFING_ROWS <= field.rows; row++) {
        struct area area = {(frame->columns - BRIEFING_COLUMNS) / 2, field.row + row,
                            BRIEFING_COLUMNS, BRIEFING_ROWS};
        int penalty =
            field.rows * count_used_cells(frame, area) + abs(2 * row + BRIEFING_ROWS - field.rows);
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
    if (has[KIND_PULSAR])
        return "Pulsars rest, then chase you. Lead them into a loop.";
    if (has[KIND_TRIANGLE])
        return "Triangles are deadly, but a loop removes them.";
    if (has_bond)
        return "A bond is deadly while it is a solid line.";
    if (has[KIND_PHOTON])
        return "Photons are safe to touch. Catch them before the last nucleus.";
    if (has[KIND_ELECTRON])
        return "Electrons are safe, and score if caught without their nucleus.";
    if (game->nuclei >= CROWD && quantum_most_multiplier(game) > 1)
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
