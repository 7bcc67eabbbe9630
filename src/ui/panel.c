#include "ui/panel.h"

#include "framebuffer/letters.h"
#include "store/config.h"
#include "ui/lettering.h"

#include <stdlib.h>

/* A key that comes sooner was on its way before the question, as in a paste. */
#define QUICKEST_ANSWER (100 * MILLISECOND)

enum { QUESTION_COLUMNS = 54 };

static struct layer backdrop;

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
    const struct frame *frame = terminal_frame();
    struct area inside = {(frame->columns - columns) / 2, (frame->rows - rows) / 2, columns, rows};
    panel_draw(inside, title);
    return inside;
}

struct area panel_headed(int columns, int rows, const char *title)
{
    const struct frame *frame = terminal_frame();
    if (frame->scale < ROOMY_SCALE)
        return panel_centred(columns, rows, title);
    int heading_rows = lettering_heading_rows() + 3;
    struct area box = panel_centred(frame_scaled(frame, columns), heading_rows + rows + 1, NULL);
    lettering_heading(box.row + 2, box.columns - 4, PEN_HEADING.ink, title);
    return (struct area){(frame->columns - columns) / 2, box.row + heading_rows, columns, rows};
}

void panel_line(int row, int most_columns, struct pen pen, const char *text)
{
    frame_centred(terminal_frame(), row, pen, "%.*s", (int)frame_text_fitting(text, most_columns),
                  text);
}

void panel_hints(int row, const struct hint *hints)
{
    enum { GAP = 3 };
    int columns = -GAP;
    for (const struct hint *hint = hints; hint->key; hint++)
        columns += frame_text_columns(hint->key) + 1 + frame_text_columns(hint->does) + GAP;
    int column = (terminal_frame()->columns - columns) / 2;
    for (const struct hint *hint = hints; hint->key; hint++) {
        column = frame_text(terminal_frame(), column, row, PEN_KEY, hint->key) + 1;
        column = frame_text(terminal_frame(), column, row, PEN_TEXT, hint->does) + GAP;
    }
}

struct event panel_wait(void)
{
    return panel_wait_until(NEVER);
}

struct event panel_wait_until(nanos deadline)
{
    terminal_show(STILL_BYTES_PER_SECOND);
    struct event event;
    do
        event = terminal_wait(deadline);
    while (event.kind == EVENT_POINTER || event.kind == EVENT_RELEASE);
    return event;
}

void panel_set_backdrop(struct layer layer)
{
    backdrop = layer;
}

void panel_drop_backdrop(void)
{
    backdrop = (struct layer){0};
}

static void draw_backdrop(void)
{
    frame_clear(terminal_frame());
    if (backdrop.draw)
        backdrop.draw(backdrop.context);
}

struct event panel_await_key(struct layer panel)
{
    struct event event;
    do {
        draw_backdrop();
        panel.draw(panel.context);
        event = panel_wait();
    } while (event.kind != EVENT_QUIT && (event.kind != EVENT_KEY || event.repeated));
    return event;
}

void panel_hint_any_key(int row)
{
    panel_hints(row, (struct hint[]){{"Any key", "goes on"}, {0}});
}

/* The bytes of the text that fit on a row, up to a space if there is one. */
static size_t row_length(const char *text, int columns)
{
    size_t fitting = frame_text_fitting(text, columns);
    if (!text[fitting])
        return fitting;
    for (size_t length = fitting; length > 0; length--)
        if (text[length] == ' ')
            return length + 1;
    return fitting;
}

static void draw_message(const void *context)
{
    enum { COLUMNS = 64 };
    const char *message = context;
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
    panel_hint_any_key(inside.row + rows + 2);
}

void panel_tell(const char *message)
{
    panel_await_key((struct layer){draw_message, message});
}

static void draw_question(const void *question)
{
    struct area inside = panel_centred(QUESTION_COLUMNS, 7, NULL);
    panel_line(inside.row + 2, inside.columns, PEN_HEADING, question);
    panel_hints(inside.row + 4, (struct hint[]){{"y", "yes"}, {"Any other key", "no"}, {0}});
}

bool panel_confirm(const char *question)
{
    nanos asked = clock_now();
    struct event event = panel_await_key((struct layer){draw_question, question});
    return (key_fold(event.key) == 'y' || event.place == 'y') &&
           clock_now() - asked >= QUICKEST_ANSWER;
}

/* A letter goes with its marks, as they are seen as one. */
static void erase_letter(char *name)
{
    const char *last = name;
    for (const char *next = name; *next; letter_take(&next))
        last = next;
    name[last - name] = '\0';
}

/* A mark has no width of its own, so it needs a letter before it, but no room. */
static void add_character(char name[NAME_SIZE], wchar_t character)
{
    int width = wcwidth(character);
    size_t length = strlen(name);
    if (width < 0 || (!width && !length) ||
        frame_text_columns(name) + width > PLAYER_NAME_COLUMNS || length + MB_CUR_MAX >= NAME_SIZE)
        return;
    name[length + (size_t)max_int(wctomb(name + length, character), 0)] = '\0';
    text_drop_invisible(name + length);
}

static void edit_name(char name[NAME_SIZE], int key)
{
    if (key == KEYCODE_CONTROL('u'))
        name[0] = '\0';
    else if (key == KEYCODE_BACKSPACE)
        erase_letter(name);
    else if (key >= ' ' && key < KEYCODE_UP)
        add_character(name, (wchar_t)key);
}

static void draw_name(const char *title, const char *remark, const char *typed)
{
    struct frame *frame = terminal_frame();
    int row = panel_headed(QUESTION_COLUMNS, 9, title).row + 2;
    int column = (frame->columns - PLAYER_NAME_COLUMNS) / 2;
    panel_line(row, QUESTION_COLUMNS, PEN_TEXT, remark);
    frame_fill(frame, (struct area){column, row + 2, PLAYER_NAME_COLUMNS, 1}, '_', PEN_RULE);
    frame_clipped(frame, column, row + 2, PLAYER_NAME_COLUMNS, PEN_KEY, typed);
    panel_hints(row + 4, (struct hint[]){{"Enter", "done"}, {"Esc", "back"}, {0}});
}

bool panel_ask_name(const char *title, const char *remark, char name[NAME_SIZE])
{
    char typed[NAME_SIZE];
    memcpy(typed, name, sizeof typed);
    for (;;) {
        draw_backdrop();
        draw_name(title, remark, typed);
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
