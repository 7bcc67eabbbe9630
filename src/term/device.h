/* What kind of thing a terminal is, going by its terminfo entry. */
#ifndef TERM_DEVICE_H
#define TERM_DEVICE_H

enum device {
    DEVICE_HARDWARE, /* or an imitation of one: ASCII is all that it is sure to have */
    DEVICE_CONSOLE,  /* a kernel's: it may take UTF-8, but its font is small */
    DEVICE_WINDOW,
};

/* Call it before ncurses starts. A type with no entry is a window, as all new terminals are. */
enum device device_of(const char *type);

#endif
