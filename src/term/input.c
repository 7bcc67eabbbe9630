#include "term/input.h"

#include <errno.h>
#include <unistd.h>

bool input_read(struct input *input, nanos now)
{
    unsigned char bytes[INPUT_CHUNK];
    ssize_t count = read(input->fd, bytes, sizeof bytes);
    input->next = input->count = 0;
    for (ssize_t i = 0; i < count; i++)
        input->count += decoder_feed(&input->decoder, bytes[i], now, input->events + input->count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

struct event input_take(struct input *input)
{
    return input->next < input->count ? input->events[input->next++]
                                      : (struct event){.kind = EVENT_NONE};
}
