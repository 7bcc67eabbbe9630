/*
 * The far end of a pty. libvterm keeps the screen and answers the usual queries; this adds those
 * that it does not know, and notes the modes that a program must switch off again.
 */
#ifndef TESTS_PTY_EMULATOR_H
#define TESTS_PTY_EMULATOR_H

#include "base/text.h"

#include <vterm.h>

/* The modes of `CSI ? N h` that tests ask about. */
enum {
    MODE_CURSOR = 25,
    MODE_MOUSE_DRAGS = 1002,
    MODE_MOUSE_MOTION = 1003,
    MODE_ALTERNATE_SCREEN = 1049,
    MODE_WIN32_INPUT = 9001,
    MODE_COUNT = 10000
};

/* What kind of terminal to pose as. {0} is a dark 80x24 one with no key releases. */
struct pose {
    int columns, rows;
    bool kitty;        /* has the kitty keyboard protocol */
    bool win32;        /* has win32-input-mode */
    bool synchronized; /* has synchronized output */
    bool latin1;       /* takes each byte for a character */
    bool light;        /* says that its background is white */
    bool wide_blocks;  /* says that a block glyph took two columns */
};

struct emulator {
    struct pose pose;
    VTerm *vterm;
    struct text received; /* every byte so far */
    size_t shown;         /* how many of them libvterm has had */
    struct text answers;  /* not yet sent */
    bool modes[MODE_COUNT];
    int kitty_pushes;
    struct text screen; /* empty while it is out of date */
};

void emulator_open(struct emulator *emulator, struct pose pose);
void emulator_feed(struct emulator *emulator, const char *bytes, size_t count);
void emulator_resize(struct emulator *emulator, int columns, int rows);

VTermScreenCell emulator_cell(const struct emulator *emulator, int column, int row);

/* The rows in UTF-8, each at full width with a newline. Valid until the screen changes. */
const char *emulator_screen(struct emulator *emulator);

/* What a program has left changed, or NULL if nothing. */
const char *emulator_left_changed(const struct emulator *emulator);

#endif
