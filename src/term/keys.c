#include "term/keys.h"

#include "base/text.h"

#include <stdio.h>
#include <strings.h>
#include <wctype.h>

/* The first name of a key is the one that is shown. */
static const struct {
    int key;
    const char *name;
} names[] = {
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {' ', "Space"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ENTER, "Return"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_ESCAPE, "Escape"},
    {KEYCODE_BACKSPACE, "Bksp"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PgUp"},
    {KEYCODE_PAGE_DOWN, "PgDn"},
    {'#', "Hash"},
};

/* In a file these would pass for punctuation. */
static const char signs[] = "=:,";
static const char *const sign_names[] = {"Equals", "Colon", "Comma"};

bool key_is_printable(int key)
{
    return key >= ' ' && key < KEYCODE_UP && wcwidth((wchar_t)key) > 0;
}

int key_fold(int key)
{
    return key < KEYCODE_UP ? (int)towlower((wint_t)key) : key;
}

bool key_is_non_latin(int key)
{
    enum { GREEK = 0x370, MORE_LATIN = 0x1e00, EAST_ASIAN = 0x3000 };
    return (key >= GREEK && key < MORE_LATIN) || (key >= EAST_ASIAN && key < KEYCODE_UP);
}

int key_usual_place(int key)
{
    static const struct {
        const wchar_t *letters;
        const char *places;
    } layouts[] = {
        {L"йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"},
        {L"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    };
    for (int i = 0; key_is_non_latin(key) && i < COUNT_OF(layouts); i++) {
        const wchar_t *letter = wcschr(layouts[i].letters, (wchar_t)key_fold(key));
        if (letter)
            return layouts[i].places[letter - layouts[i].letters];
    }
    return KEYCODE_NONE;
}

bool key_label(int key, char name[KEY_NAME_SIZE])
{
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return snprintf(name, KEY_NAME_SIZE, "%.5s", names[i].name) > 0;
    name[0] = '\0';
    /* A no-break space and its like would not survive the settings file. */
    return key_is_printable(key) && key != 0xa0 &&
           snprintf(name, KEY_NAME_SIZE, "%lc", (wint_t)key) > 0;
}

const char *key_name_in_file(int key, char name[KEY_NAME_SIZE])
{
    for (int i = 0; i < COUNT_OF(sign_names); i++)
        if (signs[i] == key)
            return sign_names[i];
    key_label(key, name);
    return name;
}

int key_named(const char *word)
{
    for (int i = 0; i < COUNT_OF(sign_names); i++)
        if (strcasecmp(word, sign_names[i]) == 0)
            return signs[i];
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(word, names[i].name) == 0)
            return names[i].key;
    bool is_question_mark = *word == '?';
    int key = (int)text_next_character(&word);
    return *word || (key == '?' && !is_question_mark) ? KEYCODE_NONE : key_fold(key);
}
