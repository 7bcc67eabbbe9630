#include "ui/demo.h"

#include "format/packs.h"

enum { PREVIEW_FRAMES_PER_SECOND = 15 };

void demo_set_pace(struct demo *demo, bool full_screen)
{
    const struct setup *setup = &demo->match.setup;
    if (demo->match.now)
        pace_start(&demo->pace, setup_tick_period(setup),
                   full_screen ? setup->game->frames_per_second : PREVIEW_FRAMES_PER_SECOND,
                   clock_now());
}

static void begin(struct demo *demo, struct setup *setup)
{
    match_free(&demo->match);
    setup->seed = arcade_fresh_seed();
    match_start(&demo->match, setup);
}

void demo_start(struct demo *demo, const struct choices *choices)
{
    struct setup setup;
    demo_free(demo);
    if (packs_make_setup(&setup, choices, &(struct problems){0}))
        begin(demo, &setup);
    demo_set_pace(demo, false);
}

void demo_start_anywhere(struct demo *demo, const struct arcade *arcade, const struct game *game)
{
    enum { OPENING_TICKS = 240 };
    struct choices choices = arcade_choices(arcade, game);
    char level[] = {(char)('2' + arcade_fresh_seed() % 8), '\0'};
    choices.typed[CHOICE_LEVEL] = level;
    demo_start(demo, &choices);
    if (demo->match.now)
        match_play(&demo->match, (struct control_run){.ticks = OPENING_TICKS, .by_pilot = true});
}

void demo_free(struct demo *demo)
{
    match_free(&demo->match);
}

void demo_run(struct demo *demo, nanos now)
{
    if (!demo->match.now)
        return;
    if (scheduler_stalled(&demo->pace.ticks, now))
        demo->pace.ticks.next_tick = now;
    while (scheduler_take(&demo->pace.ticks, now))
        match_play(&demo->match, (struct control_run){.ticks = 1, .by_pilot = true});
    pace_take_frame(&demo->pace, now);
    if (progress_finished(demo->match.progress)) {
        struct setup setup = demo->match.setup;
        demo->match.setup.pack = (struct pack){0};
        begin(demo, &setup);
    }
}

/* The halves of a braille cell become one dot each. */
static int shrunk_dots(int glyph, int quarter)
{
    int dots = 0;
    for (int y = 0; y < 4; y++)
        if (glyph & (glyph_braille_bit(0, y) | glyph_braille_bit(1, y)))
            dots |= glyph_braille_bit(quarter % 2, quarter / 2 * 2 + y / 2);
    return dots;
}

/* Four cells become one. Solid things become its quarters; lettering would be a smudge. */
static void shrink(const struct frame *full, int column, int row, struct cell *small)
{
    int quarters = 0;
    int dots = 0;
    int marks = 0;
    struct cell mark = {' ', WHITE, BLACK};
    int solid_colour = WHITE;
    int dot_colour = WHITE;
    for (int quarter = 0; quarter < 4; quarter++) {
        struct cell cell = full->cells[row + quarter / 2][column + quarter % 2];
        if (cell.paper != BLACK || glyph_is_block(cell.glyph)) {
            solid_colour = quarters ? solid_colour : cell.paper != BLACK ? cell.paper : cell.ink;
            quarters |= 1 << quarter;
        } else if (glyph_is_braille(cell.glyph)) {
            dots |= shrunk_dots(cell.glyph, quarter);
            dot_colour = cell.ink;
        } else if (cell.glyph > '~') {
            marks++;
            mark = cell;
        }
    }
    if (quarters)
        *small = (struct cell){(uint16_t)glyph_of_quarters(quarters), (uint8_t)solid_colour, BLACK};
    else if (dots && !marks)
        *small = (struct cell){(uint16_t)(GLYPH_BRAILLE | dots), (uint8_t)dot_colour, BLACK};
    else
        *small = mark;
}

void demo_draw_preview(const struct demo *demo, struct view view, int column, int row,
                       struct frame *frame)
{
    struct frame full;
    view.glyphs = GLYPHS_UNICODE; /* it is reduced after it has been shrunk */
    view.overlay = false;
    view.calm = true;
    match_draw(&demo->match, view, &full);
    for (int y = 0; y < PREVIEW_ROWS; y++)
        for (int x = 0; x < PREVIEW_COLUMNS; x++)
            shrink(&full, 2 * x, 2 * y, &frame->cells[row + y][column + x]);
}
