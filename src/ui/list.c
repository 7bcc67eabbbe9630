#include "ui/list.h"

enum { MARKER_COLUMNS = 2, GAP = 2 };

void list_add_column(struct text *row, const char *text, int columns)
{
    size_t start = row->length;
    text_add_bytes(row, text, frame_text_fitting(text, columns));
    text_addf(row, "%*s", columns + 1 - frame_text_columns(text_string(row) + start), "");
}

/* Where the rows go, under the headings. A larger frame has wider margins. */
static struct area rows_area(void)
{
    const struct frame *frame = terminal_frame();
    int margin = frame_scaled(frame, 2);
    int top = frame->scale == STANDARD_SCALE ? 2 : 4;
    return (struct area){margin, top, frame->columns - 2 * margin, frame->rows - top - 2};
}

static void draw_cell(struct area cell, const struct list_column *column, struct pen pen,
                      const char *text)
{
    int indent = column->is_number ? max_int(cell.columns - frame_text_columns(text), 0) : 0;
    frame_clipped(terminal_frame(), cell.column + indent, cell.row, cell.columns - indent, pen,
                  text);
}

/* The text is taken apart at its tabs. Without one, these are the headings. */
static void draw_row(const struct list *list, int row, struct pen pen, char *text)
{
    static const struct list_column whole[] = {{"", STANDARD_COLUMNS - 6, false}, {0}};
    const struct frame *frame = terminal_frame();
    int at = rows_area().column + MARKER_COLUMNS;
    for (const struct list_column *column = list->columns ? list->columns : whole; column->heading;
         column++) {
        struct area cell = {at, row, frame_scaled(frame, column->width), 1};
        const char *shown = text ? text : column->heading;
        if (text) {
            text += strcspn(text, "\t");
            if (*text)
                *text++ = '\0';
        }
        draw_cell(cell, column, pen, shown);
        at += cell.columns + frame_scaled(frame, GAP);
    }
}

static void draw_rows(const struct list *list, struct area area)
{
    struct frame *frame = terminal_frame();
    struct text text = {0};
    for (int i = list->first_shown; i < min_int(list->count, list->first_shown + area.rows); i++) {
        int row = area.row + i - list->first_shown;
        struct pen pen = i == list->chosen ? PEN_CHOSEN : PEN_TEXT;
        text.length = 0;
        list->write_row(list->context, i, &text);
        text_add_char(&text, '\0');
        frame_fill(frame, (struct area){area.column, row, area.columns, 1}, ' ', pen);
        frame_put(frame, area.column, row, i == list->chosen ? L'▶' : ' ', pen);
        draw_row(list, row, pen, text.bytes);
    }
    text_free(&text);
}

/* The rows in view follow the chosen one, and fill the room that there is now. */
static struct list scrolled(struct list list)
{
    int rows = rows_area().rows;
    list.chosen = max_int(min_int(list.chosen, list.count - 1), 0);
    list.first_shown = clamp_int(min_int(list.first_shown, list.count - rows),
                                 max_int(list.chosen - rows + 1, 0), list.chosen);
    return list;
}

static void draw(const void *context)
{
    struct list list = scrolled(*(const struct list *)context);
    struct frame *frame = terminal_frame();
    struct area area = rows_area();
    frame_clear(frame);
    panel_draw((struct area){1, 1, frame->columns - 2, frame->rows - 3}, list.title);
    if (!list.count) {
        frame_centred(frame, frame->rows / 2 - 1, PEN_TEXT, "%s", list.if_empty);
    } else if (list.columns) {
        frame_fill(frame, (struct area){area.column, area.row - 1, area.columns, area.row > 2},
                   L'─', ink(GREY));
        draw_row(&list, area.row / 2, PEN_HEADING, NULL);
    }
    draw_rows(&list, area);
    if (list.count > area.rows)
        frame_centred(frame, frame->rows - 2, PEN_RULE, " %d of %d ", list.chosen + 1, list.count);
    panel_hints(frame->rows - 1, list.count ? list.hints : (struct hint[]){{"Esc", "back"}, {0}});
}

static int rows_moved(const struct list *list, enum action action, int key)
{
    if (action == ACTION_UP || action == ACTION_DOWN)
        return action == ACTION_UP ? -1 : 1;
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -rows_area().rows : rows_area().rows;
    return key == KEYCODE_HOME ? -list->count : key == KEYCODE_END ? list->count : 0;
}

enum action list_choose(struct list *list, const struct arcade *arcade)
{
    panel_set_backdrop((struct layer){draw, list});
    nanos deadline = list->refresh_after ? clock_now() + list->refresh_after : NEVER;
    for (;;) {
        *list = scrolled(*list);
        draw(list);
        struct event event = panel_wait_until(deadline);
        if (event.kind == EVENT_NONE && list->refresh_after)
            return ACTION_NONE;
        enum action action = arcade_menu_action(arcade, event);
        int moved = rows_moved(list, action, event.key);
        int clicked = list->first_shown + event.row - rows_area().row;
        if (event.kind == EVENT_CLICK && clicked >= list->first_shown &&
            clicked < min_int(list->count, list->first_shown + rows_area().rows)) {
            list->chosen = clicked;
            return ACTION_FIRE;
        }
        list->chosen += moved;
        if (action == ACTION_QUIT)
            panel_drop_backdrop();
        if (action == ACTION_QUIT || (list->count && !moved && action != ACTION_NONE))
            return action;
    }
}

void list_write_name(const void *context, int index, struct text *row)
{
    text_add(row, ((const struct names *)context)->items[index]);
}
