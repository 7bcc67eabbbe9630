#include "term/device.h"

#include <curses.h>
#include <term.h>
#include <unistd.h>

/*
 * XT says that it takes xterm's sequences, and U8 that it has a UTF-8 mode. A console has no second
 * screen, and the old terminals that have one lack both colour and a mouse.
 */
enum device device_of(const char *type)
{
    int found = 0;
    if (!type || setupterm(type, STDOUT_FILENO, &found) != OK)
        return DEVICE_WINDOW;
    bool is_window = tigetflag("XT") > 0 || (enter_ca_mode && (key_mouse || max_colors > 0));
    bool is_console = tigetnum("U8") > 0 || key_mouse;
    del_curterm(cur_term);
    return is_window ? DEVICE_WINDOW : is_console ? DEVICE_CONSOLE : DEVICE_HARDWARE;
}
