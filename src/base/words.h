/* Cuts a line into words and numbers, and guesses what a mistyped word was meant to be. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/problems.h"
#include "base/text.h"

#include <strings.h>

/* A line being read, and where to complain about it. */
struct words {
    char *rest;
    long line;
    struct problems *problems;
};

static inline char *skip_blanks(char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* The bytes of the straight or curly quote that the text starts with, or 0. */
size_t quote_length(const char *text);

/* The next word, terminated in place, or NULL at the end of the line or at a comment. */
char *words_next(struct words *words);

/*
 * A line's first word, or NULL for a comment or after a complaint. It allows for the habits of
 * other formats: `--a_b`, a `=` or `:` before the value, and comment lines that start with // or ;.
 * A separator that stands alone is left on a line that lists keys, since it is one.
 */
char *words_keyword(struct words *words);

/* The next word as it is spelt, less any `=` or `:` between it and its value. */
char *words_key(struct words *words);

/* Complains of a Unicode line separator, which looks like the end of a line and is not. */
bool words_are_one_line(struct words *words);

/* All that is left before a comment, trimmed. Quotes round it are dropped, and protect a #. */
char *words_rest(struct words *words);

/* All that is left, where # starts no comment. Quotes round the whole of it are dropped. */
char *words_title(struct words *words);

/* Writes the text so that words_rest reads it back. */
void words_write_rest(struct text *out, const char *text);

/* Complains if anything but a comment is left. */
bool words_finish(struct words *words);

/* Keywords ignore case. Most differ in their first letter, which saves the call. */
static inline bool word_is(const char *word, const char *keyword)
{
    return (*word | ' ') == (*keyword | ' ') && strcasecmp(word, keyword) == 0;
}

/* The position of the word among the keywords, or -1. */
int word_index(const char *word, const char *const *keywords, int count);

struct range {
    int64_t least, most;
};

/* Whether it starts with digits that commas group in threes, as in 12,500. */
bool word_has_thousands(const char *word);

/*
 * Reads `word`, which may be NULL, as the whole number called `what`, or complains. Like a choice,
 * it may be in quotes, or have a ; or a comma after it.
 */
bool words_number(struct words *words, const char *word, const char *what, struct range range,
                  int64_t *number);

/* The same, for a range that fits an int. */
bool words_int(struct words *words, const char *word, const char *what, struct range range,
               int *number);

/* The position of `word` among the names, or -1 after a complaint that lists them. */
int words_choose(struct words *words, const char *word, const char *what, const char *const *names,
                 int count);

/* Starts as {.typed = word}. Once the candidates are offered, `best` is NULL or a near miss. */
struct guess {
    const char *typed;
    const char *best;
    int distance;
};

void guess_offer(struct guess *guess, const char *candidate);

/* Complains of an unknown `what`, with the guess if there is one and otherwise the advice. */
bool words_unknown(struct words *words, const char *what, const struct guess *guess,
                   const char *advice);

#endif
