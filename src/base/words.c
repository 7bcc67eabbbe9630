#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

char *words_next(struct words *words)
{
    char *word = skip_blanks(words->rest);
    char *end = word;
    while (*end && *end != ' ' && *end != '\t' && *end != '#')
        end++;
    words->rest = *end && *end != '#' ? end + 1 : end;
    *end = '\0';
    return end > word ? word : NULL;
}

size_t quote_length(const char *text)
{
    static const char *const quotes[] = {"\"", "'", "“", "”", "‘", "’"};
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (strncmp(text, quotes[i], strlen(quotes[i])) == 0)
            return strlen(quotes[i]);
    return 0;
}

bool words_are_one_line(struct words *words)
{
    const char *at = strchr(words->rest, '\xe2');
    const char *found = !at                    ? NULL
                        : strstr(at, "\u2028") ? "2028"
                        : strstr(at, "\u2029") ? "2029"
                                               : NULL;
    return !found || !words->problems ||
           problem(words->problems, words->line,
                   "this line holds the separator U+%s; put an ordinary line end there", found);
}

/* The length of a separator that stands before a value. In a name such as :) it is none. */
static size_t separator_length(const char *text)
{
    size_t length = *text == '=' || *text == ':' ? 1 + (text[1] == '=') : 0;
    size_t blanks = strspn(text + length, " \t");
    const char *value = text + length + blanks;
    bool starts_value =
        isalnum((unsigned char)*value) || (unsigned char)*value > '~' || quote_length(value);
    return *value && (blanks || (*text == '=' && starts_value)) ? length : 0;
}

/* In the settings file = and : are keys like any other, and so are ; and the comma. */
static bool lists_keys(const char *keyword)
{
    return strncasecmp(keyword, "key", 3) == 0 && keyword[3] && !word_is(keyword + 4, "releases");
}

static bool starts_foreign_comment(const char *text)
{
    return *text == ';' || (*text == '/' && text[1] == '/');
}

/* Whether nothing but a comment is left, after at most a ; or a comma. */
static bool ends_line(char *text)
{
    text = skip_blanks(text + (*text == ';' || *text == ','));
    return !*text || *text == '#' || (*text == '/' && text[1] == '/');
}

/* A ; with another setting after it is not taken for a comment. */
static bool starts_ending(char *text)
{
    if (isblank((unsigned char)text[-1]) && starts_foreign_comment(text))
        return *text == '/' || !strchr(text, '=');
    return (*text == ';' || *text == ',') && ends_line(text);
}

/* Whoever writes `name = value` may also end it with ; or a comma, or comment with // or ;. */
static void drop_foreign_ending(char *value)
{
    bool quoted = quote_length(value);
    for (char *at = value + quote_length(value); *at; at++) {
        if (quoted) {
            quoted = !quote_length(at);
        } else if (at > value && starts_ending(at)) {
            *at = '\0';
            return;
        }
    }
}

char *words_key(struct words *words)
{
    char *word = skip_blanks(words->rest);
    char *end = word + strcspn(word, " \t#=:");
    if (end > word && (*end == '=' || *end == ':')) {
        words->rest = end + 1 + (end[1] == '=' && separator_length(end));
        *end = '\0';
    } else {
        word = words_next(words);
        size_t length = separator_length(skip_blanks(words->rest));
        if (!word || !length || lists_keys(word))
            return word;
        words->rest = skip_blanks(words->rest) + length;
    }
    if (!lists_keys(word))
        drop_foreign_ending(skip_blanks(words->rest));
    return word;
}

char *words_keyword(struct words *words)
{
    char *first = skip_blanks(words->rest);
    if (!words_are_one_line(words) || starts_foreign_comment(first))
        return NULL;
    if (*first >= '0' && *first <= '9')
        return words_next(words);
    if (*first == '-' && first[1] == '-' && isalpha((unsigned char)first[2]))
        words->rest = first + 2;
    char *keyword = words_key(words);
    for (char *at = keyword; at && *at; at++)
        if (*at == '_')
            *at = '-';
    return keyword;
}

/* The last quote that only blanks or a comment follow, so that quotes need no escapes. */
static char *closing_quote(char *text)
{
    char *closing = NULL;
    for (; *text; text++)
        if (quote_length(text) && ends_line(text + quote_length(text)))
            closing = text;
    return closing;
}

char *words_rest(struct words *words)
{
    char *text = skip_blanks(words->rest);
    char *end = quote_length(text) ? closing_quote(text + quote_length(text)) : NULL;
    if (end) {
        text += quote_length(text);
    } else {
        end = text + strcspn(text, "#");
        while (end > text && isblank((unsigned char)end[-1]))
            end--;
    }
    *end = '\0';
    words->rest = end;
    return text;
}

char *words_title(struct words *words)
{
    char *text = skip_blanks(words->rest);
    char *inside = text + quote_length(text);
    char *end = inside > text ? closing_quote(inside) : NULL;
    /* In "Up" and "Down", the first quote is closed early and another opens. */
    for (char *at = inside; end && at < end; at++)
        if (quote_length(at) && strchr(" ,", at[quote_length(at)]) &&
            strncmp(at, end, quote_length(end)) == 0 &&
            memchr(at + 1, *text, (size_t)(end - at - 1)))
            end = NULL;
    return end ? words_rest(words) : text;
}

void words_write_rest(struct text *out, const char *text)
{
    const char *quote =
        quote_length(text) || separator_length(text) || strchr(text, '#') ? "\"" : "";
    text_addf(out, "%s%s%s", quote, text, quote);
}

static bool is_group_of_digits(const char *word)
{
    return strspn(word, "0123456789") == 3 && !word[3];
}

bool words_finish(struct words *words)
{
    const char *extra = words_next(words);
    if (extra && is_group_of_digits(extra))
        return problem(words->problems, words->line,
                       "unexpected '%s'; a number has no spaces in it", extra);
    return !extra ||
           problem(words->problems, words->line,
                   "unexpected '%.40s' at the end of the line; a comment starts with #", extra);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest insertions, deletions, changes and swaps from one word to another, up to most + 1. */
static int edits_between(const char *a, const char *b, int most)
{
    for (; *a && same_letter(*a, *b); a++)
        b++;
    if (!*a || !*b)
        return min_int((int)(strlen(a) + strlen(b)), most + 1);
    if (most == 0)
        return 1;
    int fewest = edits_between(a + 1, b + 1, most - 1);
    fewest = min_int(fewest, edits_between(a + 1, b, most - 1));
    fewest = min_int(fewest, edits_between(a, b + 1, most - 1));
    if (same_letter(a[0], b[1]) && same_letter(a[1], b[0]))
        fewest = min_int(fewest, edits_between(a + 2, b + 2, most - 1));
    return 1 + fewest;
}

void guess_offer(struct guess *guess, const char *candidate)
{
    int length = (int)strlen(candidate);
    int allowed = length > 4 ? 2 : 1;
    if (abs((int)strlen(guess->typed) - length) > allowed) /* spares the search for each map row */
        return;
    int distance = edits_between(guess->typed, candidate, allowed);
    if (distance <= allowed && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

/* What a word that belongs to another format is doing there, or NULL. */
static const char *habit_behind(const char *word)
{
    if (*word == '[')
        return "this format has no [sections], so remove the line";
    if (strchr("{}\"<", *word) || strcmp(word, "---") == 0)
        return "this is not JSON, YAML or XML; a line is 'name value'";
    if (starts_foreign_comment(word) || strncmp(word, "/*", 2) == 0 || strcmp(word, "--") == 0)
        return "a comment starts with #";
    return is_group_of_digits(word) ? "a number has no spaces in it" : NULL;
}

bool words_unknown(struct words *words, const char *what, const struct guess *guess,
                   const char *advice)
{
    const char *habit = habit_behind(guess->typed);
    if (guess->best && !habit)
        return problem(words->problems, words->line, "unknown %s '%.40s'; did you mean '%s'?", what,
                       guess->typed, guess->best);
    return problem(words->problems, words->line, "unknown %s '%.40s'; %s", what, guess->typed,
                   habit ? habit : advice);
}
