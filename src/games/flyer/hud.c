/* The bars above and below the cave, and the panel of a ready game. */
#include "games/flyer/picture.h"

enum {
    LABEL = CYAN,
    BEST_COLUMN = 16,
    LIVES_COLUMN = 30,
    FUEL_COLUMN = 44,
    GAUGE_CELLS = 16,
    PILOT_COLUMN = 69,
    NEWS_COLUMN = 44,
    NEWS_TICKS = 90,
    HINT_COLUMN = 69,
};

static int labelled(struct frame *frame, int column, int row, const char *label)
{
    return frame_text(frame, column, row, ink(LABEL), label) + 1;
}

static void draw_lives(const struct picture *picture)
{
    enum { MOST_DRAWN = 5 };
    int lives = picture->flyer->progress.lives;
    int column = labelled(picture->frame, LIVES_COLUMN, TOP_BAR, "SHIPS");
    if (lives > MOST_DRAWN || lives == 0)
        frame_printf(picture->frame, column, TOP_BAR, ink(WHITE), "%d", lives);
    else
        frame_fill(picture->frame, (struct area){column, TOP_BAR, lives, 1}, L'▼', ink(WHITE));
}

static void draw_fuel(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    bool ran_dry = flyer_shows_wreck(flyer) && flyer->news == NEWS_DRY;
    int full = flyer_setting(flyer, FLYER_FUEL);
    int cells = ran_dry ? 0 : (flyer->fuel * GAUGE_CELLS + full - 1) / full;
    bool low = cells <= GAUGE_CELLS / 4;
    int column = labelled(picture->frame, FUEL_COLUMN, TOP_BAR, "FUEL");
    frame_fill(picture->frame, (struct area){column, TOP_BAR, GAUGE_CELLS, 1}, L'·', ink(WHITE));
    frame_fill(picture->frame, (struct area){column, TOP_BAR, cells, 1}, L'■',
               ink(low ? RED | BRIGHT : GREEN | BRIGHT));
    if (low)
        frame_text(picture->frame, column + GAUGE_CELLS / 2 - 2, TOP_BAR, ink(RED | BRIGHT),
                   " LOW ");
}

static void draw_top_bar(const struct picture *picture)
{
    struct frame *frame = picture->frame;
    const struct view *view = picture->view;
    int64_t score = picture->flyer->progress.score;
    /* The last digit changes with every row, which a thin link can do without. */
    if (view->lean && picture->flyer->progress.status == STATUS_PLAYING)
        score -= score % 10;
    frame_printf(frame, labelled(frame, 1, TOP_BAR, "SCORE"), TOP_BAR, ink(WHITE), "%06lld",
                 (long long)score);
    frame_printf(frame, labelled(frame, BEST_COLUMN, TOP_BAR, "BEST"), TOP_BAR, ink(WHITE),
                 "%06lld", (long long)view->best_score);
    draw_lives(picture);
    if (flyer_burns_fuel(picture->flyer))
        draw_fuel(picture);
    if (view->pilot)
        frame_printf(frame, PILOT_COLUMN, TOP_BAR, ink(YELLOW | BRIGHT), "AUTO %s",
                     view->pilot->name);
}

/* How far the ship has come, or in a generated cave how hard it has become. */
static void draw_way(const struct picture *picture)
{
    const struct level *level = picture->flyer->progress.level;
    struct frame *frame = picture->frame;
    int depth = picture->scene->depth;
    if (picture->flyer->length > level->rows) {
        frame_printf(frame, labelled(frame, NEWS_COLUMN, BOTTOM_BAR, "ZONE"), BOTTOM_BAR,
                     ink(WHITE), "%d", 1 + endless_stage(level->settings, depth - level->rows));
        return;
    }
    int column = labelled(frame, NEWS_COLUMN, BOTTOM_BAR, "EXIT");
    int cells = depth * GAUGE_CELLS / level->rows;
    frame_fill(frame, (struct area){column, BOTTOM_BAR, GAUGE_CELLS, 1}, L'·', ink(WHITE));
    frame_fill(frame, (struct area){column, BOTTOM_BAR, cells, 1}, L'■', ink(WHITE));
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
    int column = frame_printf(frame, 1, BOTTOM_BAR, ink(LABEL), "CAVE %d/%d ",
                              progress->level_number, progress->pack->count);
    column = frame_clipped(frame, column, BOTTOM_BAR, NEWS_COLUMN - 1 - column, ink(WHITE),
                           progress->level->title);
    if (progress->level->author[0]) {
        column =
            frame_clipped(frame, column, BOTTOM_BAR, NEWS_COLUMN - 1 - column, ink(LABEL), " by ");
        frame_clipped(frame, column, BOTTOM_BAR, NEWS_COLUMN - 1 - column, ink(WHITE),
                      progress->level->author);
    }
    if (picture_age(picture, flyer->news_tick) < NEWS_TICKS)
        frame_text(frame, NEWS_COLUMN, BOTTOM_BAR,
                   ink(flyer->news <= NEWS_DRY ? RED | BRIGHT : YELLOW | BRIGHT),
                   headlines[flyer->news]);
    else
        draw_way(picture);
    if (picture->view->keys)
        frame_printf(frame, HINT_COLUMN, BOTTOM_BAR, ink(LABEL), "%s help",
                     picture->view->keys->help);
}

static void draw_box(struct frame *frame, struct area box)
{
    struct area inside = {box.column + 1, box.row + 1, box.columns - 2, box.rows - 2};
    frame_border(frame, inside, ink(LABEL));
    frame_fill(frame, inside, ' ', ink(WHITE));
}

/* Names only what this cave holds. */
static void draw_legend(const struct picture *picture, int row)
{
    static const char *const names[] = {[OBJECT_TANK] = "fuel",
                                        [OBJECT_GEM] = "gem",
                                        [OBJECT_MINE] = "mine",
                                        [OBJECT_DRONE] = "drone",
                                        [OBJECT_CHECKPOINT] = "checkpoint"};
    enum { SPACING = 2, AROUND_NAME = CELLS_PER_TILE + 1 + SPACING };
    int holds = picture->flyer->holds;
    int columns = -SPACING;
    for (int kind = 0; kind < COUNT_OF(names); kind++)
        columns += holds & 1 << kind ? (int)strlen(names[kind]) + AROUND_NAME : 0;
    int column = (STANDARD_COLUMNS - columns) / 2;
    for (int kind = 0; kind < COUNT_OF(names); kind++) {
        if (!(holds & 1 << kind))
            continue;
        draw_object(picture, column, row, (enum object)kind);
        column += CELLS_PER_TILE + 1;
        column = frame_text(picture->frame, column, row, ink(WHITE), names[kind]) + SPACING;
    }
}

/* It stands low, so that the rows just ahead of the ship stay in view. */
static void draw_ready_panel(const struct picture *picture)
{
    enum { COLUMNS = 58, ROWS = 9, TOP = BOTTOM_BAR - ROWS - 1 };
    const struct key_names *keys = picture->view->keys;
    const struct progress *progress = &picture->flyer->progress;
    struct frame *frame = picture->frame;
    draw_box(frame, (struct area){(STANDARD_COLUMNS - COLUMNS) / 2, TOP, COLUMNS, ROWS});
    frame_centred(frame, TOP, ink(YELLOW | BRIGHT), " A U T O   F L I G H T ");
    if (picture->flyer->news == NEWS_CLEARED && progress->level_number > 1)
        frame_centred(frame, TOP, ink(GREEN | BRIGHT), " C A V E   C L E A R E D ! ");
    int title_columns = min_int(frame_text_columns(progress->level->title), COLUMNS - 4);
    frame_clipped(frame, (STANDARD_COLUMNS - title_columns) / 2, TOP + 2, title_columns,
                  ink(WHITE | BRIGHT), progress->level->title);
    draw_legend(picture, TOP + 3);
    if (!keys) {
        frame_centred(frame, TOP + 6, ink(YELLOW | BRIGHT), "READY");
        return;
    }
    frame_centred(frame, TOP + 5, ink(WHITE), "%s %s steer   %s dive   %s shoot", keys->left,
                  keys->right, keys->down, keys->fire);
    frame_centred(frame, TOP + 6, ink(WHITE), "%s auto   %s scanner   %s pause   %s quit",
                  keys->autopilot, keys->overlay, keys->pause, keys->quit);
    frame_centred(frame, TOP + ROWS - 1, ink(YELLOW | BRIGHT), " %s to launch ", keys->fire);
}

/* After a crash the player needs to see the cave, not the keys again. */
static void draw_relaunch(const struct picture *picture)
{
    enum { COLUMNS = 30, ROWS = 3, TOP = BOTTOM_BAR - ROWS - 1 };
    const struct key_names *keys = picture->view->keys;
    draw_box(picture->frame, (struct area){(STANDARD_COLUMNS - COLUMNS) / 2, TOP, COLUMNS, ROWS});
    frame_centred(picture->frame, TOP + 1, ink(YELLOW | BRIGHT), keys ? "%s to launch again" : "%s",
                  keys ? keys->fire : "READY");
}

void draw_hud(const struct picture *picture)
{
    const struct flyer *flyer = picture->flyer;
    draw_top_bar(picture);
    draw_bottom_bar(picture);
    /* A pilot launches on the next tick, and a panel for one frame would only flicker. */
    if (flyer->progress.status != STATUS_READY || flyer_shows_wreck(flyer) || picture->view->pilot)
        return;
    if (flyer->wreck_tick)
        draw_relaunch(picture);
    else
        draw_ready_panel(picture);
}
