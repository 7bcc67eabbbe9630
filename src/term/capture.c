#include "term/capture.h"

#include "term/presenter.h"

#include <unistd.h>

/* ncurses writes only to a file descriptor. */
static FILE *scratch;

bool capture_open(void)
{
    scratch = tmpfile();
    return scratch && presenter_open(CAPTURE_TERMINAL, true, scratch);
}

void capture_close(void)
{
    presenter_close();
    fclose(scratch);
}

bool capture_frame(const struct frame *frame, const struct look *look, struct text *out)
{
    if (!presenter_paint(frame, look, INT32_MAX).bytes)
        return true;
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
