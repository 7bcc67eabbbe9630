#include "ui/panel.h"

#include "store/config.h"

#include <stdlib.h>

/* A key that comes sooner was on its way before the question, as in a paste. */
#define QUICKEST_ANSWER (100 * MILLISECOND)

void panel_draw(struct area inside, const char *title)
{
    struct frame *frame = terminal_frame();
    frame_border(frame, inside, PEN_RULE);
    frame_fill(frame, inside, ' ', PEN_TEXT);
    if (title) {
        int top = inside.row - 1;
        int columns = min_int(frame_text_columns(title), inside.columns - 2);
        int column = inside.column + (inside.columns - columns) / 2;
        frame_fill(frame, (struct area){column - 1, top, columns + 2, 1}, ' ', PEN_TEXT);
        frame_clipped(frame, column, top, columns, PEN_HEADING, title);
    }
}

struct area panel_centred(int columns, int rows, const char *title)
{
    struct area inside = {(STANDARD_COLUMNS - columns) / 2, (STANDARD_ROWS - rows) / 2, columns,
                          rows};
    panel_draw(inside, title);
    return inside;
}

void panel_hints(int row, const struct hint *hints)
{
    enum { GAP = 3 };
    int columns = -GAP;
    for (const struct hint *hint = hints; hint->key; hint++)
        columns += frame_text_columns(hint->key) + 1 + frame_text_columns(hint->does) + GAP;
    int column = (STANDARD_COLUMNS - columns) / 2;
    for (const struct hint *hint = hints; hint->key; hint++) {
        column = frame_text(terminal_frame(), column, row, PEN_KEY, hint->key) + 1;
        column = frame_text(terminal_frame(), column, row, PEN_TEXT, hint->does) + GAP;
    }
}

struct event panel_wait(void)
{
    terminal_show(STILL_BYTES_PER_SECOND);
    struct event event;
    do
        event = terminal_wait(NEVER);
    while (event.kind == EVENT_POINTER || event.kind == EVENT_RELEASE);
    return event;
}

void panel_await_key(int row)
{
    panel_hints(row, (struct hint[]){{"Any key", "goes on"}, {0}});
    struct event event;
    do
        event = panel_wait();
    while (event.kind != EVENT_QUIT && (event.kind != EVENT_KEY || event.repeated));
}

/* The bytes of the text that fit on a row, up to a space if there is one. */
static size_t row_length(const char *text, int columns)
{
    const char *end = text;
    const char *space = NULL;
    for (int column = 0; *end && column < columns; column++) {
        text_next_character(&end);
        space = *end == ' ' ? end + 1 : space;
    }
    return (size_t)((*end && space ? space : end) - text);
}

void panel_tell(const char *message)
{
    enum { COLUMNS = 64 };
    int rows = 0;
    for (const char *rest = message; *rest; rest += row_length(rest, COLUMNS))
        rows++;
    struct area inside = panel_centred(COLUMNS + 4, rows + 4, NULL);
    for (int row = inside.row + 1; *message; row++) {
        size_t length = row_length(message, COLUMNS);
        frame_printf(terminal_frame(), inside.column + 2, row, PEN_TEXT, "%.*s", (int)length,
                     message);
        message += length;
    }
    panel_await_key(inside.row + rows + 2);
}

bool panel_confirm(const char *question)
{
    struct area inside = panel_centred(NAME_PANEL_COLUMNS, 7, NULL);
    frame_centred(terminal_frame(), inside.row + 2, PEN_HEADING, "%s", question);
    panel_hints(inside.row + 4, (struct hint[]){{"y", "yes"}, {"Any other key", "no"}, {0}});
    nanos asked = clock_now();
    struct event event;
    do
        event = panel_wait();
    while (event.kind != EVENT_QUIT && (event.kind != EVENT_KEY || event.repeated));
    return (key_fold(event.key) == 'y' || event.place == 'y') &&
           clock_now() - asked >= QUICKEST_ANSWER;
}

static void edit_name(char name[NAME_SIZE], int key)
{
    size_t length = strlen(name);
    if (key == KEYCODE_CONTROL('u')) {
        length = 0;
    } else if (key == KEYCODE_BACKSPACE) {
        for (const char *at = name; *at; text_next_character(&at))
            length = (size_t)(at - name);
    } else if (key_is_printable(key) && frame_text_columns(name) < PLAYER_NAME_COLUMNS &&
               length + MB_CUR_MAX < NAME_SIZE) {
        length += (size_t)max_int(wctomb(name + length, (wchar_t)key), 0);
    }
    name[length] = '\0';
}

bool panel_ask_name(const char *title, const char *remark, char name[NAME_SIZE])
{
    char typed[NAME_SIZE];
    memcpy(typed, name, sizeof typed);
    for (;;) {
        struct frame *frame = terminal_frame();
        struct area inside = panel_centred(NAME_PANEL_COLUMNS, NAME_PANEL_ROWS, title);
        inside.row += 2;
        int column = (STANDARD_COLUMNS - PLAYER_NAME_COLUMNS) / 2;
        frame_centred(frame, inside.row + 1, PEN_TEXT, "%s", remark);
        frame_fill(frame, (struct area){column, inside.row + 3, PLAYER_NAME_COLUMNS, 1}, '_',
                   PEN_RULE);
        frame_clipped(frame, column, inside.row + 3, PLAYER_NAME_COLUMNS, PEN_KEY, typed);
        panel_hints(inside.row + 5, (struct hint[]){{"Enter", "done"}, {"Esc", "back"}, {0}});

        struct event event = panel_wait();
        int key = event.kind == EVENT_KEY || event.kind == EVENT_PASTE ? event.key : KEYCODE_NONE;
        if (event.kind == EVENT_QUIT || key == KEYCODE_ESCAPE)
            return false;
        if (key == KEYCODE_ENTER && typed[strspn(typed, " ")]) {
            text_clean(name, NAME_SIZE, typed);
            return true;
        }
        edit_name(typed, key);
    }
}
