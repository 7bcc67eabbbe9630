/* Keys, as the decoder reports them and as people write them. */
#ifndef TERM_KEYS_H
#define TERM_KEYS_H

#include "base/base.h"

/* A key is a Unicode character, or one of these. */
enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 27,
    KEYCODE_BACKSPACE = 127,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
};

#define KEYCODE_CONTROL(letter) ((letter)&31)

enum { KEY_NAME_SIZE = 8 };

bool key_is_printable(int key);

/* Letters count as the same key in either case. */
int key_fold(int key);

/* Whether it belongs to another script, such as Cyrillic, Greek, Arabic or Thai. */
bool key_is_non_latin(int key);

/* For terminals that do not say: the US key where this letter usually is, or KEYCODE_NONE. */
int key_usual_place(int key);

/* At most five columns. False if the key has no name, and so cannot be bound. */
bool key_label(int key, char name[KEY_NAME_SIZE]);

/* The name that key_named reads back, wherever it stands on a line. */
const char *key_name_in_file(int key, char name[KEY_NAME_SIZE]);

/* KEYCODE_NONE if the word names no key. */
int key_named(const char *word);

#endif
