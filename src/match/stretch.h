/* A control line, such as `30 right fire`: the same controls for a number of ticks. */
#ifndef MATCH_STRETCH_H
#define MATCH_STRETCH_H

#include "core/text.h"
#include "core/words.h"
#include "games/controls.h"

struct stretch {
    int64_t ticks;
    struct controls controls;
    bool by_pilot;
};

/* `count` is the line's first word, and `words` the rest. */
bool stretch_read(struct stretch *stretch, const char *count, struct words *words);

bool stretch_is_control(const char *word);

void stretch_write(int64_t ticks, struct controls controls, struct text *out);

#endif
