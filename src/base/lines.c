#include "base/lines.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

void lines_from_fd(struct lines *lines, int fd)
{
    memset(lines, 0, offsetof(struct lines, buffer));
    lines->fd = fd;
    lines->buffer[0] = '\0';
}

void lines_from_memory(struct lines *lines, const char *bytes, size_t count)
{
    lines_from_fd(lines, -1);
    lines->memory = bytes;
    lines->memory_left = count;
}

bool lines_open(struct lines *lines, struct problems *problems)
{
    lines_from_fd(lines, open(problems->file, O_RDONLY | O_CLOEXEC));
    return lines->fd >= 0 || problem(problems, 0, "cannot open: %s", strerror(errno));
}

void lines_hold(struct lines *lines)
{
    lines->held = true;
}

void lines_skip_rest(struct lines *lines)
{
    lines->start = lines->end;
    lines->exhausted = true;
    lines->held = false;
}

static ssize_t fetch(struct lines *lines, char *into, size_t room)
{
    if (lines->memory) {
        size_t count = lines->memory_left < room ? lines->memory_left : room;
        memcpy(into, lines->memory, count);
        lines->memory += count;
        lines->memory_left -= count;
        return (ssize_t)count;
    }
    if (lines->before_read)
        lines->before_read(lines->context);
    ssize_t count;
    do
        count = read(lines->fd, into, room);
    while (count < 0 && errno == EINTR);
    return count;
}

static enum line_result refill(struct lines *lines, struct problems *problems)
{
    struct pollfd source = {.fd = lines->fd, .events = POLLIN};
    if (lines->patience == LINES_POLL && poll(&source, 1, 0) < 1)
        return LINE_NOT_YET;
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end + 1);
    lines->start = 0;

    ssize_t count = fetch(lines, lines->buffer + lines->end, sizeof lines->buffer - 1 - lines->end);
    if (count < 0) {
        problem(problems, 0, "cannot read: %s", strerror(errno));
        return LINE_FAILED;
    }
    if (lines->patience == LINES_FOLLOW && !lines->only_grows &&
        !growing_file_agrees(&lines->followed, lines->fd, lines->buffer + lines->end,
                             (size_t)count)) {
        problem(problems, 0, "the file was rewritten while it was being shown; open it again");
        return LINE_FAILED;
    }
    lines->end += (size_t)count;
    lines->buffer[lines->end] = '\0';
    if (count == 0 && lines->patience == LINES_FOLLOW)
        return LINE_NOT_YET;
    lines->exhausted = count == 0;
    return LINE_READ;
}

static bool is_utf16_mark(const char *text)
{
    return strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0;
}

/* Keeps one of them until the end of the file, in case anything else follows. */
static bool drop_closing_nuls(struct lines *lines, size_t length)
{
    size_t first = lines->start + length;
    for (size_t at = first; at < lines->end; at++)
        if (lines->buffer[at])
            return false;
    lines->end = first + (first < lines->end && !lines->exhausted);
    return length <= LINE_LIMIT_BYTES;
}

static bool is_acceptable(const struct lines *lines, size_t length, struct problems *problems)
{
    const char *text = lines->buffer + lines->start;
    bool has_nul = text[length] == '\0' && lines->start + length < lines->end;
    if (lines->number == 0 && (is_utf16_mark(text) || (has_nul && length < 2)))
        return problem(problems, 1, "this looks like UTF-16; save the file as UTF-8");
    if (has_nul)
        return problem(problems, lines->number + 1, "a NUL byte; this is not text, or is damaged");
    if (length > LINE_LIMIT_BYTES)
        return problem(problems, lines->number + 1, "line too long; the limit is 4,096 bytes");
    return true;
}

static enum line_result hand_over(struct lines *lines, size_t length)
{
    lines->text = lines->buffer + lines->start;
    lines->number++;
    lines->unterminated = lines->text[length] == '\0';
    lines->after_cr = lines->text[length] == '\r';
    lines->text[length] = '\0';
    lines->start += length + !lines->unterminated;
    text_drop_invisible(lines->text);
    return LINE_READ;
}

enum line_result lines_next(struct lines *lines, struct problems *problems)
{
    if (lines->held) {
        lines->held = false;
        return LINE_READ;
    }
    for (;;) {
        if (lines->after_cr && lines->start < lines->end) {
            lines->start += lines->buffer[lines->start] == '\n';
            lines->after_cr = false;
        }
        const char *text = lines->buffer + lines->start;
        size_t length = strcspn(text, "\r\n");
        bool is_closing =
            !text[length] && lines->may_end_in_nuls && drop_closing_nuls(lines, length);
        if (!is_closing && !is_acceptable(lines, length, problems))
            return LINE_FAILED;
        if (text[length] || (lines->exhausted && length))
            return hand_over(lines, length);
        if (lines->exhausted)
            return LINE_END;
        enum line_result result = refill(lines, problems);
        if (result != LINE_READ)
            return result;
    }
}
