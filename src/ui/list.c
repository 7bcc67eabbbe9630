#include "ui/list.h"

enum { FIRST_ROW = 2, ROWS = 20, FIRST_COLUMN = 2, COLUMNS = 76 };

void list_add_column(struct text *row, const char *text, int columns)
{
    size_t start = row->length;
    text_add_bytes(row, text, frame_text_fitting(text, columns));
    text_addf(row, "%*s", columns + 1 - frame_text_columns(text_string(row) + start), "");
}

static void draw(const struct list *list)
{
    struct frame *frame = terminal_frame();
    frame_clear(frame);
    panel_draw((struct area){1, 1, STANDARD_COLUMNS - 2, ROWS + 1}, list->title);
    if (!list->count)
        frame_centred(frame, STANDARD_ROWS / 2 - 1, PEN_TEXT, "%s", list->if_empty);
    else if (list->heading)
        frame_text(frame, FIRST_COLUMN + 2, FIRST_ROW - 1, PEN_HEADING, list->heading);
    struct text text = {0};
    for (int i = list->first_shown; i < min_int(list->count, list->first_shown + ROWS); i++) {
        int row = FIRST_ROW + i - list->first_shown;
        struct pen pen = i == list->chosen ? PEN_CHOSEN : PEN_TEXT;
        text.length = 0;
        text_add(&text, i == list->chosen ? "▶ " : "  ");
        list->write_row(list->context, i, &text);
        frame_fill(frame, (struct area){FIRST_COLUMN, row, COLUMNS, 1}, ' ', pen);
        frame_clipped(frame, FIRST_COLUMN, row, COLUMNS, pen, text_string(&text));
    }
    text_free(&text);
    if (list->count > ROWS)
        frame_centred(frame, FIRST_ROW + ROWS, PEN_RULE, " %d of %d ", list->chosen + 1,
                      list->count);
    panel_hints(STANDARD_ROWS - 1,
                list->count ? list->hints : (struct hint[]){{"Esc", "back"}, {0}});
}

static int rows_moved(const struct list *list, enum action action, int key)
{
    if (action == ACTION_UP || action == ACTION_DOWN)
        return action == ACTION_UP ? -1 : 1;
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -ROWS : ROWS;
    return key == KEYCODE_HOME ? -list->count : key == KEYCODE_END ? list->count : 0;
}

enum action list_choose(struct list *list, const struct arcade *arcade)
{
    for (;;) {
        list->chosen = max_int(min_int(list->chosen, list->count - 1), 0);
        list->first_shown = clamp_int(list->first_shown, list->chosen - ROWS + 1, list->chosen);
        draw(list);
        struct event event = panel_wait();
        enum action action = arcade_menu_action(arcade, event);
        int moved = rows_moved(list, action, event.key);
        int clicked = list->first_shown + event.row - FIRST_ROW;
        if (event.kind == EVENT_CLICK && clicked >= list->first_shown &&
            clicked < min_int(list->count, list->first_shown + ROWS)) {
            list->chosen = clicked;
            return ACTION_FIRE;
        }
        list->chosen += moved;
        if (action == ACTION_QUIT || (list->count && !moved && action != ACTION_NONE))
            return action;
    }
}

void list_write_name(const void *context, int index, struct text *row)
{
    text_add(row, ((const struct names *)context)->items[index]);
}
