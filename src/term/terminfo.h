/* The terminfo entry. It is on its own because term.h defines `columns` and `lines`. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include <stdbool.h>

/*
 * The type itself if it is known here, and otherwise a common one: a server often lacks the entry
 * of a newer terminal, and those all imitate xterm. NULL if the type cannot move its cursor.
 */
const char *terminfo_choose(const char *type, bool needs_colour, int fd);

/* Takes out of the entry in use what would only do harm or cost bytes. */
void terminfo_trim(void);

#endif
