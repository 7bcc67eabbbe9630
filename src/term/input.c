#include "term/input.h"

#include <errno.h>
#include <unistd.h>

static bool is_typed_text(struct event event)
{
    return event.kind == EVENT_KEY && !event.will_release &&
           (key_is_printable(event.key) || event.key == KEYCODE_ENTER || event.key == KEYCODE_TAB);
}

/* Some terminals do not mark a paste, but no hand types three different characters at once. */
static void notice_unmarked_paste(struct input *input)
{
    enum { MOST_TYPED_AT_ONCE = 2 };
    wchar_t different[MOST_TYPED_AT_ONCE + 2] = {0};
    int count = 0;
    for (int i = 0; i < input->count && count <= MOST_TYPED_AT_ONCE; i++) {
        struct event event = input->events[i];
        if (is_typed_text(event) && event.key >= ' ' && !wcschr(different, (wchar_t)event.key))
            different[count++] = (wchar_t)event.key;
    }
    for (int i = 0; i < input->count && count > MOST_TYPED_AT_ONCE; i++)
        if (is_typed_text(input->events[i]))
            input->events[i].kind = EVENT_PASTE;
}

/* In win32-input-mode, some versions of Windows send each byte of a mouse report as a key. */
static void decode(struct input *input, unsigned char byte, nanos now)
{
    struct event *events = input->events + input->count;
    int count = decoder_feed(&input->decoder, byte, now, events);
    if (count && events[0].kind == EVENT_WRAPPED_BYTE) {
        input->unwrapper.in_paste = input->decoder.in_paste;
        input->unwrapper.last_byte = input->decoder.in_paste ? now : input->unwrapper.last_byte;
        count = decoder_feed(&input->unwrapper, (unsigned char)events[0].key, now, events);
        input->decoder.in_paste = input->unwrapper.in_paste;
    }
    input->count += count;
}

bool input_read(struct input *input, nanos now)
{
    unsigned char bytes[INPUT_CHUNK];
    ssize_t count = read(input->fd, bytes, sizeof bytes);
    input->next = input->count = 0;
    for (ssize_t i = 0; i < count; i++)
        decode(input, bytes[i], now);
    notice_unmarked_paste(input);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

struct event input_take(struct input *input)
{
    return input->next < input->count ? input->events[input->next++] : event_of(EVENT_NONE);
}
