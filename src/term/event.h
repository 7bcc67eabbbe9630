/* Whatever a terminal has to say. */
#ifndef TERM_EVENT_H
#define TERM_EVENT_H

#include "term/keys.h"

enum event_kind {
    EVENT_NONE, /* the deadline has come */
    EVENT_KEY,  /* a press or a repeat */
    EVENT_RELEASE,
    EVENT_PASTE, /* one character of pasted text, which is never a command */
    EVENT_POINTER,
    EVENT_CLICK,
    EVENT_WHEEL, /* its key is Up or Down */
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_RESIZED,
    EVENT_SUSPENDING, /* Ctrl-Z: the process stops during the next wait */
    EVENT_CONTINUED,
    EVENT_LINK_STALLED,
    EVENT_REDRAW, /* the link has come back, or the display has changed */
    EVENT_QUIT,   /* a signal, a hang-up or the idle limit; it repeats from then on */

    /* Answers to queries, which never leave term/. */
    EVENT_STATUS,
    EVENT_CURSOR,
    EVENT_IDENTITY,
    EVENT_HAS_KITTY_KEYS,
    EVENT_HAS_WIN32_KEYS,
    EVENT_HAS_SYNCHRONIZED_OUTPUT,
    EVENT_DARK_BACKGROUND,
    EVENT_LIGHT_BACKGROUND,

    EVENT_WRAPPED_BYTE, /* part of a sequence that Windows has passed off as keys */
};

struct event {
    enum event_kind kind;
    int key;           /* what was typed, Shift included */
    int base_key;      /* the same for a press and its release */
    int place;         /* on a layout with no Latin letters, the US keyboard's key there, or 0 */
    bool will_release; /* the terminal will say when the key comes up */
    bool repeated;
    int column, row;    /* from 0 */
    int model, version; /* of EVENT_IDENTITY */
};

static inline struct event event_of(enum event_kind kind)
{
    return (struct event){.kind = kind};
}

#endif
