#include "term/offscreen.h"

#include "term/presenter.h"

#include <curses.h>
#include <unistd.h>

/* ncurses writes only to a file descriptor. */
static FILE *scratch;

bool offscreen_open(int columns, int rows)
{
    scratch = tmpfile();
    if (!scratch || !presenter_open(OFFSCREEN_TERMINAL, true, scratch))
        return false;
    resize_term(rows, columns);
    presenter_forget();
    return true;
}

static bool take_bytes(struct text *out)
{
    int fd = fileno(scratch);
    off_t size = lseek(fd, 0, SEEK_CUR);
    if (size < 0)
        return false;
    text_reserve(out, (size_t)size);
    if (pread(fd, out->bytes + out->length, (size_t)size, 0) != size)
        return false;
    out->length += (size_t)size;
    return lseek(fd, 0, SEEK_SET) == 0;
}

bool offscreen_frame(struct frame *frame, const struct look *look, struct text *out)
{
    return !presenter_paint(frame, look, INT32_MAX).bytes || take_bytes(out);
}

bool offscreen_close(struct text *out)
{
    static const char whole_screen_scrolls[] = "\033[r"; /* the viewer's may be taller than ours */
    static const char stop_blinking[] = "\033[?12l";     /* which is the viewer's own choice */
    text_add(out, whole_screen_scrolls);
    presenter_close();
    bool taken = fflush(scratch) == 0 && take_bytes(out);
    char *found = strstr(text_string(out), stop_blinking);
    if (found) {
        const char *rest = found + strlen(stop_blinking);
        memmove(found, rest, strlen(rest) + 1);
        out->length -= strlen(stop_blinking);
    }
    fclose(scratch);
    return taken;
}
