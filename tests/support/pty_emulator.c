#include "pty_emulator.h"

#include "support.h"

#include <limits.h>
#include <stdlib.h>

#define CSI "\033["
#define OSC "\033]"
#define CONSOLE_RESET_PALETTE OSC "R" /* Linux's own, which has no terminator */

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, MODE_WRAP = 7, MODE_CURSOR_BLINKS = 12 };

static void keep_answer(const char *bytes, size_t count, void *context)
{
    text_add_bytes(context, bytes, count);
}

void emulator_open(struct emulator *emulator, struct pose pose)
{
    pose.columns = pose.columns ? pose.columns : USUAL_COLUMNS;
    pose.rows = pose.rows ? pose.rows : USUAL_ROWS;
    *emulator = (struct emulator){.pose = pose,
                                  .vterm = vterm_new(pose.rows, pose.columns),
                                  .modes = {[MODE_WRAP] = true, [MODE_CURSOR] = true}};
    vterm_set_utf8(emulator->vterm, !pose.latin1);
    vterm_output_set_callback(emulator->vterm, keep_answer, &emulator->answers);
    VTermScreen *screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_enable_altscreen(screen, true);
    vterm_screen_reset(screen, true);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Of the plain text or the one sequence at the start, or 0 if the rest is still to come. */
static size_t piece_length(const char *bytes, size_t count)
{
    if (bytes[0] != '\033') {
        const char *escape = memchr(bytes, '\033', count);
        return escape ? (size_t)(escape - bytes) : count;
    }
    if (starts_with(bytes, CONSOLE_RESET_PALETTE))
        return strlen(CONSOLE_RESET_PALETTE);
    for (size_t i = 1; i < count; i++) {
        bool ends = bytes[1] == '['   ? i > 1 && bytes[i] >= '@'
                    : bytes[1] == ']' ? bytes[i] == '\a' || bytes[i] == '\\'
                                      : true;
        if (ends)
            return i + 1;
    }
    return 0;
}

static void set_modes(struct emulator *emulator, const char *numbers, bool on)
{
    char *end;
    do {
        emulator->modes[strtoul(numbers, &end, 10) % MODE_COUNT] = on;
        numbers = end + 1;
    } while (*end == ';');
}

/* Returns false for a piece that libvterm should not see. */
static bool notice(struct emulator *emulator, const char *piece, char last)
{
    const struct pose *pose = &emulator->pose;
    if (starts_with(piece, CSI "?") && (last == 'h' || last == 'l')) {
        set_modes(emulator, piece + strlen(CSI "?"), last == 'h');
        return true;
    }
    if (starts_with(piece, CSI "?u"))
        text_add(&emulator->answers, pose->kitty ? CSI "?0u" : "");
    else if (starts_with(piece, CSI "?9001$p") && pose->win32)
        text_add(&emulator->answers, CSI "?9001;2$y");
    else if (starts_with(piece, CSI "?2026$p") && pose->synchronized)
        text_add(&emulator->answers, CSI "?2026;2$y");
    else if (starts_with(piece, CSI ">") && last == 'u')
        emulator->kitty_pushes++;
    else if (starts_with(piece, CSI "<u"))
        emulator->kitty_pushes--;
    else if (starts_with(piece, OSC "11;?"))
        text_addf(&emulator->answers, OSC "11;rgb:%s\033\\",
                  pose->light ? "ffff/ffff/ffff" : "0000/0000/0000");
    else if (starts_with(piece, CSI "6n") && pose->wide_blocks)
        text_add(&emulator->answers, CSI "1;3R");
    else
        return !starts_with(piece, CONSOLE_RESET_PALETTE);
    return false;
}

void emulator_feed(struct emulator *emulator, const char *bytes, size_t count)
{
    struct text *received = &emulator->received;
    text_add_bytes(received, bytes, count);
    text_string(received);
    emulator->screen.length = 0;
    while (emulator->shown < received->length) {
        const char *piece = received->bytes + emulator->shown;
        size_t length = piece_length(piece, received->length - emulator->shown);
        if (!length)
            return;
        if (notice(emulator, piece, piece[length - 1]))
            vterm_input_write(emulator->vterm, piece, length);
        emulator->shown += length;
    }
}

void emulator_resize(struct emulator *emulator, int columns, int rows)
{
    emulator->pose.columns = columns;
    emulator->pose.rows = rows;
    emulator->screen.length = 0;
    /* libvterm 0.1 would keep a scrolling region that lies outside the new size. */
    vterm_input_write(emulator->vterm, CSI "r", strlen(CSI "r"));
    vterm_set_size(emulator->vterm, rows, columns);
}

VTermScreenCell emulator_cell(const struct emulator *emulator, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(emulator->vterm),
                          (VTermPos){.row = row, .col = column}, &cell);
    return cell;
}

const char *emulator_screen(struct emulator *emulator)
{
    if (emulator->screen.length)
        return emulator->screen.bytes;
    for (int row = 0; row < emulator->pose.rows; row++) {
        for (int column = 0; column < emulator->pose.columns; column++) {
            char bytes[MB_LEN_MAX];
            uint32_t glyph = emulator_cell(emulator, column, row).chars[0];
            int length = wctomb(bytes, glyph ? (wchar_t)glyph : L' ');
            text_add_bytes(&emulator->screen, bytes, (size_t)max_int(length, 0));
        }
        text_add_char(&emulator->screen, '\n');
    }
    return text_string(&emulator->screen);
}

static bool has_plain_pen(const struct emulator *emulator)
{
    const VTermState *state = vterm_obtain_state(emulator->vterm);
    VTermValue ink;
    VTermValue paper;
    VTermValue flag;
    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &ink);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &paper);
    static const VTermAttr flags[] = {VTERM_ATTR_BOLD, VTERM_ATTR_BLINK, VTERM_ATTR_REVERSE};
    for (int i = 0; i < COUNT_OF(flags); i++)
        if (vterm_state_get_penattr(state, flags[i], &flag) && flag.boolean)
            return false;
    return VTERM_COLOR_IS_DEFAULT_FG(&ink.color) && VTERM_COLOR_IS_DEFAULT_BG(&paper.color);
}

const char *emulator_left_changed(const struct emulator *emulator)
{
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (emulator->modes[mode] != (mode == MODE_WRAP || mode == MODE_CURSOR) &&
            mode != MODE_CURSOR_BLINKS)
            return format("mode %d", mode);
    if (emulator->kitty_pushes)
        return "the kitty keyboard mode";
    return has_plain_pen(emulator) ? NULL : "the pen";
}
