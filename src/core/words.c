#include "core/words.h"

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
static size_t separator_length(char *text)
{
    size_t length = *text == '=' || *text == ':' ? 1 + (text[1] == '=') : 0;
    char *value = skip_blanks(text + length);
    if (!length || !*value)
        return 0;
    return value > text + length ||
                   (*text == '=' && (isalnum((unsigned char)*value) || *value == '"'))
               ? length
               : 0;
}

static bool lists_keys(const char *keyword)
{
    return strncasecmp(keyword, "key", 3) == 0 &&
           strcasecmp(keyword + 3 + (keyword[3] != '\0'), "releases") != 0;
}

char *words_key(struct words *words)
{
    char *word = skip_blanks(words->rest);
    char *end = word + strcspn(word, " \t#=:");
    if (end > word && (*end == '=' || *end == ':')) {
        words->rest = end + 1 + (end[1] == '=' && separator_length(end));
        *end = '\0';
        return word;
    }
    word = words_next(words);
    if (word && !lists_keys(word))
        words->rest = skip_blanks(words->rest) + separator_length(skip_blanks(words->rest));
    return word;
}

char *words_keyword(struct words *words)
{
    char *first = skip_blanks(words->rest);
    if (!words_are_one_line(words) || *first == ';' || (*first == '/' && first[1] == '/'))
        return NULL;
    if (isdigit((unsigned char)*first))
        return words_next(words);
    if (*first == '-' && first[1] == '-' && isalpha((unsigned char)first[2]))
        words->rest = first + 2;
    char *keyword = words_key(words);
    for (char *at = keyword; at && *at; at++)
        if (*at == '_')
            *at = '-';
    return keyword;
}

static size_t quote_length(const char *text)
{
    static const char *const quotes[] = {"\"", "'", "“", "”", "‘", "’"};
    for (int i = 0; i < COUNT_OF(quotes); i++)
        if (strncmp(text, quotes[i], strlen(quotes[i])) == 0)
            return strlen(quotes[i]);
    return 0;
}

/* The last quote that only blanks or a comment follow, so that quotes need no escapes. */
static char *closing_quote(char *text)
{
    char *closing = NULL;
    for (; *text; text++)
        if (quote_length(text) && strchr("#", *skip_blanks(text + quote_length(text))))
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

void words_write_rest(struct text *out, const char *text)
{
    const char *quote = quote_length(text) || strchr(text, '#') ? "\"" : "";
    text_addf(out, "%s%s%s", quote, text, quote);
}

bool words_finish(struct words *words)
{
    const char *extra = words_next(words);
    return !extra ||
           problem(words->problems, words->line,
                   "unexpected '%.40s' at the end of the line; a comment starts with #", extra);
}

/* With commas, as the manual gives its limits. */
static void add_grouped(struct text *out, int64_t number)
{
    if (number >= 1000 || number <= -1000) {
        add_grouped(out, number / 1000);
        text_addf(out, ",%03d", abs((int)(number % 1000)));
    } else {
        text_add_int(out, number);
    }
}

static bool out_of_range(struct words *words, const char *word, const char *what,
                         struct range range)
{
    struct text limits = {0};
    add_grouped(&limits, range.least);
    text_add(&limits, " to ");
    add_grouped(&limits, range.most);
    problem(words->problems, words->line, "%s is %.40s; the limits are %s", what, word,
            text_string(&limits));
    text_free(&limits);
    return false;
}

bool words_number(struct words *words, const char *word, const char *what, struct range range,
                  int64_t *number)
{
    if (!word || !*word)
        return problem(words->problems, words->line, "%s needs a number", what);
    const char *digits = word + (*word == '-' || *word == '+');
    const char *at = digits;
    int64_t value = 0;
    bool too_large = false;
    for (; *at >= '0' && *at <= '9'; at++)
        too_large |= __builtin_mul_overflow(value, 10, &value) ||
                     __builtin_add_overflow(value, *at - '0', &value);
    if (at == digits || *at)
        return problem(words->problems, words->line,
                       "%s must be a whole number in plain digits, not '%.40s'", what, word);
    if (*word == '-' && !too_large)
        value = -value;
    if (too_large || value < range.least || value > range.most)
        return out_of_range(words, word, what, range);
    *number = value;
    return true;
}

bool words_int(struct words *words, const char *word, const char *what, struct range range,
               int *number)
{
    int64_t wide = 0;
    if (!words_number(words, word, what, range, &wide))
        return false;
    *number = (int)wide;
    return true;
}

int word_index(const char *word, const char *const *keywords, int count)
{
    for (int i = 0; i < count; i++)
        if (word_is(word, keywords[i]))
            return i;
    return -1;
}

int words_choose(struct words *words, const char *word, const char *what, const char *const *names,
                 int count)
{
    int chosen = word ? word_index(word, names, count) : -1;
    if (chosen >= 0)
        return chosen;
    struct text list = {0};
    for (int i = 0; i < count; i++)
        text_addf(&list, "%s%s", i == 0 ? "" : i < count - 1 ? ", " : " or ", names[i]);
    if (word && *word)
        problem(words->problems, words->line, "unknown %s '%.40s'; use %s", what, word,
                text_string(&list));
    else
        problem(words->problems, words->line, "%s needs a name: %s", what, text_string(&list));
    text_free(&list);
    return -1;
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

bool words_unknown(struct words *words, const char *what, const struct guess *guess,
                   const char *advice)
{
    if (guess->best)
        return problem(words->problems, words->line, "unknown %s '%.40s'; did you mean '%s'?", what,
                       guess->typed, guess->best);
    return problem(words->problems, words->line, "unknown %s '%.40s'; %s", what, guess->typed,
                   advice);
}
