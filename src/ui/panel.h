/* The boxes and hints that every screen is made of. They draw on the terminal's frame. */
#ifndef UI_PANEL_H
#define UI_PANEL_H

#include "term/terminal.h"

#define PEN_TEXT ink(WHITE)
#define PEN_RULE ink(CYAN)
#define PEN_KEY ink(BRIGHT | YELLOW)
#define PEN_HEADING ink(BRIGHT | CYAN)
#define PEN_ALERT ink(BRIGHT | RED)
#define PEN_CHOSEN ((struct pen){BLACK, CYAN})

/* A still screen needs little of the link. */
enum { STILL_BYTES_PER_SECOND = 0 };

/* A cleared box with a border round this area. The title may be NULL. */
void panel_draw(struct area inside, const char *title);

/* The same in the middle of the screen. Returns the inside. */
struct area panel_centred(int columns, int rows, const char *title);

/* The same, but a roomy frame gets a wider box with the title in large letters above the inside. */
struct area panel_headed(int columns, int rows, const char *title);

/* As much of the text as fits in so many columns, in the middle of a row. */
void panel_line(int row, int most_columns, struct pen pen, const char *text);

struct hint {
    const char *key, *does;
};

/* On one row, centred. A NULL key ends them. */
void panel_hints(int row, const struct hint *hints);

/* Shows the frame and waits for anything that matters to a still screen. */
struct event panel_wait(void);

/* The same, but EVENT_NONE comes at the deadline. */
struct event panel_wait_until(nanos deadline);

/* A part of the picture that can be drawn again, as it must be when the frame changes size. */
struct layer {
    void (*draw)(const void *context);
    const void *context;
};

/* What the panels below are shown over. A screen drops it before its context goes. */
void panel_set_backdrop(struct layer layer);
void panel_drop_backdrop(void);

/* Keeps a panel shown until a key is pressed. Returns that, or EVENT_QUIT. */
struct event panel_await_key(struct layer panel);

/* Says on this row that any key goes on. */
void panel_hint_any_key(int row);

/* Shows a message over the frame until a key is pressed. */
void panel_tell(const char *message);

/* Asks before a step that cannot be undone. Only y agrees, and only as an answer to the question.
 */
bool panel_confirm(const char *question);

/* Lets the player edit a name over the frame. Returns false if they back out. */
bool panel_ask_name(const char *title, const char *remark, char name[NAME_SIZE]);

#endif
