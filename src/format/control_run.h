/* A control line, such as `30 right fire`: the same controls for a number of ticks. */
#ifndef FORMAT_CONTROL_RUN_H
#define FORMAT_CONTROL_RUN_H

#include "base/text.h"
#include "base/words.h"
#include "games/controls.h"

struct control_run {
    int64_t ticks;
    struct controls controls;
    bool by_pilot;
};

/* `count` is the line's first word, and `words` the rest. */
bool control_run_read(struct control_run *run, const char *count, struct words *words);

bool control_run_is_control(const char *word);

void control_run_write(int64_t ticks, struct controls controls, struct text *out);

#endif
