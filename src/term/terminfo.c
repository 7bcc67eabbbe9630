#include "term/terminfo.h"

#include "base/base.h"

#include <curses.h>
#include <string.h>
#include <term.h>

const char *terminfo_choose(const char *type, bool needs_colour, int fd)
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

/* ncurses has no call for this, but tigetstr hands out the very strings that it uses. */
void terminfo_trim(void)
{
    /* This would undo the user's own palette, which is never changed here. */
    char *reset_palette = tigetstr("oc");
    if (reset_palette)
        *reset_palette = '\0';

    /* Line characters are never switched on, so a return to plain ink need not switch them off. */
    char *plain = tigetstr("sgr0");
    const char *lines_off = tigetstr("rmacs");
    char *found = plain && lines_off ? strstr(plain, lines_off) : NULL;
    if (found)
        memmove(found, found + strlen(lines_off), strlen(found + strlen(lines_off)) + 1);
}
