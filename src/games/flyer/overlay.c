/* What the scanners see. A player is shown what `far` would. */
#include "games/flyer/picture.h"
#include "games/flyer/pilots.h"

/* Marks go only where nothing else is drawn. */
static void mark(const struct picture *picture, int ahead, tiles set, int glyph, int colour)
{
    for (; set; set &= set - 1) {
        struct box tile = playfield_tile(&picture->cave, tiles_first(set), ahead);
        int column = tile.x.first / EIGHTHS;
        int line = playfield_line_of(tile);
        if (!picture_shows_line(picture, line))
            return;
        struct cell under = picture->frame->cells[line][column];
        if (under.glyph == ' ' && under.paper == BLACK)
            frame_put(picture->frame, column, line, glyph, ink(colour));
    }
}

/* Notes keep still. Their lines count from the top of the cave, or if negative from its bottom. */
static void note(const struct picture *picture, int line, int colour, const char *text)
{
    const struct area *area = &picture->cave.canvas.area;
    frame_text(picture->frame, picture_margin(picture) + 1,
               area->row + (line < 0 ? area->rows + line : frame_scaled(picture->frame, line)),
               ink(colour), text);
}

static tiles covered_from(tiles places)
{
    return places | places << 1;
}

static void show_far(const struct picture *picture, int tile)
{
    const struct scene *scene = picture->scene;
    tiles doomed[FAR_DEEPEST_STEP + 2] = {0};
    for (int step = FAR_DEEPEST_STEP; step >= 0; step--)
        doomed[step] = far_step(scene, step, doomed[step + 1]);
    tiles route = tile_at(tile);
    for (int step = 0; step <= FAR_DEEPEST_STEP; step++) {
        tiles open = ~far_step(scene, step, 0);
        route = reach_widen(route) & ~doomed[step];
        mark(picture, step + 1, covered_from(route), L'·', GREEN | BRIGHT);
        mark(picture, step + 1, covered_from(open) & ~covered_from(~doomed[step]), L'×',
             RED | BRIGHT);
        mark(picture, step + 1, scene_row(scene, step + 1)->barred, '!', YELLOW);
    }
    note(picture, -3, GREEN | BRIGHT, "· safe");
    note(picture, -2, RED | BRIGHT, "× trap");
    note(picture, -1, YELLOW, "! shun");
    if (picture->view->pilot && !picture->view->calm) {
        struct span steps = far_steps_due(picture->flyer->frames_left);
        for (int step = steps.first; step <= steps.last; step++) {
            int line = playfield_line_of(playfield_tile(&picture->cave, 0, step + 1));
            if (picture_shows_line(picture, line))
                frame_put(picture->frame, picture_margin(picture), line, L'◀', ink(CYAN));
        }
    }
}

static void show_near(const struct picture *picture, int tile)
{
    struct scan_area area = pilots_front_scan(tile);
    tiles scanned = tiles_between(area.column, area.column + area.width - 1);
    tiles hits = 0;
    for (int ahead = SHIP_ROWS; ahead < SHIP_ROWS + area.height; ahead++) {
        tiles solid = scanned & scene_row(picture->scene, ahead)->barred;
        playfield_fill(&picture->cave, ahead, scanned, L'·', ink(GREEN | BRIGHT));
        playfield_fill(&picture->cave, ahead, solid, L'×', ink(RED | BRIGHT));
        hits |= solid;
    }
    note(picture, SHIP_ROWS + 1, hits ? RED | BRIGHT : GREEN | BRIGHT, hits ? "× hit" : "· clear");
}

static void show_lanes(const struct picture *picture)
{
    struct account unused = {0};
    for (tiles rest = reach_everywhere(); rest; rest &= rest - 1) {
        int lane = tiles_first(rest);
        int length = pilots_lane_length(picture->scene, lane, &unused);
        for (int ahead = 0; ahead < length; ahead++) {
            bool ends = ahead == length - 1 && length < VISIBLE_ROWS;
            mark(picture, ahead, tile_at(lane + 1), ends ? L'×' : L'·',
                 ends ? RED | BRIGHT : GREEN | BRIGHT);
        }
    }
    note(picture, -2, GREEN | BRIGHT, "· lane");
    note(picture, -1, RED | BRIGHT, "× end");
}

void draw_overlay(const struct picture *picture)
{
    int tile = (picture->scene->x + CLOCKS_PER_TILE / 2) / CLOCKS_PER_TILE;
    if (picture->view->pilot == &flyer_pilots[PILOT_NEAR])
        show_near(picture, tile);
    else if (picture->view->pilot == &flyer_pilots[PILOT_LANES])
        show_lanes(picture);
    else
        show_far(picture, tile);
}
