#include "ui/title_picture.h"

#include "framebuffer/thumbnail.h"
#include "ui/lettering.h"
#include "ui/panel.h"

enum { LEAST_ITEM_COLUMNS = 27, BORDERS = 2, FOOT_ROWS = 2 };

struct layout {
    int logo_row, about_row;
    struct area menu, preview; /* the insides of their boxes */
    bool is_boxed;             /* the menu; if not, it may use the rows of the border too */
    int shrink;                /* the preview is a picture this many times its size */
    int first_item_row, rows_per_item;
};

/* The largest picture of the standard shape that fits, at its true size if that can be. */
static void fit_preview(struct layout *layout, int columns, int rows)
{
    layout->shrink = columns >= STANDARD_COLUMNS && rows >= STANDARD_ROWS ? 1 : 2;
    int whole = STANDARD_SCALE * layout->shrink;
    int scale = min_int(columns * whole / STANDARD_COLUMNS, rows * whole / STANDARD_ROWS);
    layout->preview.columns = STANDARD_COLUMNS * scale / whole;
    layout->preview.rows = STANDARD_ROWS * scale / whole;
}

/* Below the first item. A gap takes one row, however the items are spaced. */
static int rows_before(const struct title_screen *screen, int item, int rows_per_item)
{
    int rows = 0;
    for (int i = 0; i < item; i++)
        rows += screen->items[i].label[0] ? rows_per_item : 1;
    return rows;
}

static int item_row(const struct title_screen *screen, const struct layout *layout, int item)
{
    return layout->first_item_row + rows_before(screen, item, layout->rows_per_item);
}

static struct layout lay_out(const struct title_screen *screen)
{
    const struct frame *frame = terminal_frame();
    struct layout layout = {.is_boxed = frame->scale > STANDARD_SCALE};
    int head_rows = lettering_logo_rows() + 1;
    int room = frame->rows - head_rows - BORDERS - FOOT_ROWS - 1;
    fit_preview(&layout, frame->columns - LEAST_ITEM_COLUMNS - 4 * BORDERS,
                max_int(room - 1, STANDARD_ROWS / 2));

    /* The rows that are left over go evenly round the logo and under the boxes. */
    int spare = room - layout.preview.rows;
    layout.logo_row = (spare + 2) / 3;
    int top = layout.logo_row + head_rows + spare / 3 + 1;
    layout.about_row = (top + layout.preview.rows + frame->rows) / 2 - layout.is_boxed;

    int gap = BORDERS + 1;
    int columns = min_int((LEAST_ITEM_COLUMNS + frame_scaled(frame, LEAST_ITEM_COLUMNS)) / 2,
                          frame->columns - layout.preview.columns - gap - 2 * BORDERS);
    int left = (frame->columns - columns - gap - layout.preview.columns) / 2;
    layout.menu = (struct area){left, top, columns, layout.preview.rows};
    layout.preview.column = left + columns + gap;
    layout.preview.row = top;

    layout.rows_per_item =
        layout.is_boxed && rows_before(screen, screen->count, 2) < layout.menu.rows ? 2 : 1;
    int item_rows = rows_before(screen, screen->count - 1, layout.rows_per_item) + 1;
    layout.first_item_row = top - 1 + (layout.menu.rows + BORDERS - item_rows) / 2;
    return layout;
}

int title_picture_item_at(const struct title_screen *screen, int column, int row)
{
    struct layout layout = lay_out(screen);
    if (column >= layout.preview.column - 1)
        return -1;
    for (int i = 0; i < screen->count; i++) {
        int below = row - item_row(screen, &layout, i);
        if (below >= 0 && below < layout.rows_per_item && screen->items[i].label[0])
            return i;
    }
    return -1;
}

static void draw_items(const struct title_screen *screen, const struct layout *layout)
{
    struct frame *frame = terminal_frame();
    struct area bar = {layout->menu.column + layout->is_boxed, 0,
                       layout->menu.columns - 2 * layout->is_boxed, 1};
    int indent = frame->scale / STANDARD_SCALE;
    if (layout->is_boxed)
        panel_draw(layout->menu, NULL);
    for (int i = 0; i < screen->count; i++) {
        struct pen pen = i == screen->chosen ? PEN_CHOSEN : PEN_TEXT;
        bar.row = item_row(screen, layout, i);
        frame_fill(frame, bar, ' ', pen);
        frame_put(frame, bar.column + indent, bar.row, i == screen->chosen ? L'▶' : ' ', pen);
        frame_clipped(frame, bar.column + indent + 2, bar.row, bar.columns - indent - 2, pen,
                      screen->items[i].label);
    }
    if (layout->rows_per_item > 1 && terminal_look()->glyphs == GLYPHS_UNICODE) {
        bar.row = item_row(screen, layout, screen->chosen) - 1;
        frame_fill(frame, bar, L'▄', ink(PEN_CHOSEN.paper));
        bar.row += 2;
        frame_fill(frame, bar, L'▀', ink(PEN_CHOSEN.paper));
    }
}

static void draw_preview(const struct title_screen *screen, const struct layout *layout)
{
    struct area area = layout->preview;
    const struct match *match = &screen->demo.match;
    const struct level *level = match->now ? match->progress->level : NULL;
    /* At its true size the game names the level itself. */
    panel_draw(area, layout->shrink > 1 && level && level->title[0] ? level->title : NULL);
    if (!match->now) {
        static const char fault[] = "This pack has a fault. Play says why.";
        frame_text(terminal_frame(), area.column + (area.columns - (int)strlen(fault)) / 2,
                   area.row + area.rows / 2 - 1, PEN_ALERT, fault);
        return;
    }
    struct frame full;
    frame_fit(&full, area.columns * layout->shrink, area.rows * layout->shrink);
    struct view view = arcade_view(screen->arcade);
    view.overlay = view.lavish = false;
    view.calm = true;
    if (layout->shrink == 1) {
        match_draw(match, view, &full);
        thumbnail_inset(terminal_frame(), area.column, area.row, &full);
    } else {
        view.glyphs = GLYPHS_UNICODE;               /* it is reduced after it has been shrunk */
        view.smooth &= full.scale > STANDARD_SCALE; /* the smallest is too coarse to show it */
        match_draw(match, view, &full);
        thumbnail_draw(terminal_frame(), area.column, area.row, &full);
    }
}

void title_picture_draw(const struct title_screen *screen)
{
    struct frame *frame = terminal_frame();
    struct layout layout = lay_out(screen);
    frame_clear(frame);
    lettering_logo(layout.logo_row);
    draw_items(screen, &layout);
    draw_preview(screen, &layout);
    frame_centred(frame, layout.about_row, PEN_HEADING, "%s", screen->items[screen->chosen].about);
    int company_row = layout.about_row + (layout.about_row < frame->rows - FOOT_ROWS ? 1 : -1);
    panel_line(company_row, frame->columns, ink(BRIGHT | GREEN), screen->company);
    panel_hints(frame->rows - 1,
                (struct hint[]){{"↑↓", "move"},
                                {"Enter", "choose"},
                                {screen->arcade->key_labels[ACTION_QUIT], screen->leaving},
                                {0}});
}
