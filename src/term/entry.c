#include "term/entry.h"

#include "core/base.h"

#include <curses.h>
#include <term.h>

const char *entry_choose(const char *type, bool needs_colour, int fd)
{
    const char *const candidates[] = {type, "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        int found = 0;
        if (!candidates[i] || setupterm(candidates[i], fd, &found) != OK)
            continue;
        bool addressable = cursor_address != NULL;
        bool coloured = max_colors > 0;
        del_curterm(cur_term);
        if (!addressable)
            return NULL;
        if (coloured || !needs_colour || i > 0)
            return candidates[i];
    }
    return NULL;
}
