/* Reads a word as a number or as one of some names. */
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>

#define DIGITS "0123456789"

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

/* A word without the quotes round it, or the ; or comma after it. */
struct bare_word {
    const char *start, *end;
};

static struct bare_word bare(const char *word)
{
    const char *end = word + strlen(word);
    end -= end > word + 1 && (end[-1] == ';' || end[-1] == ',');
    size_t quote = quote_length(word);
    if (quote && end > word + 2 * quote && quote_length(end - quote) == quote)
        return (struct bare_word){word + quote, end - quote};
    return (struct bare_word){word, end};
}

bool word_has_thousands(const char *word)
{
    size_t first = strspn(word, DIGITS);
    if (first < 1 || first > 3 || *word == '0' || word[first] != ',')
        return false;
    for (word += first; *word == ',' && isdigit((unsigned char)word[1]); word += 4)
        if (strspn(word + 1, DIGITS) != 3)
            return false;
    return true;
}

static bool not_a_number(struct words *words, const char *word, const char *what)
{
    const char *advice = strchr(word, '.')
                             ? "; it has no decimal point, and thousands are written 5,000 or 5000"
                         : strchr(word, ',') ? "; a comma may only mark thousands, as in 5,000"
                         : strchr(word, '%') ? "; it is not a percentage"
                                             : "";
    return problem(words->problems, words->line,
                   "%s must be a whole number in plain digits, not '%.40s'%s", what, word, advice);
}

static bool is_percentage(const char *what)
{
    return word_is(what, "speed") || strstr(what, "-percent");
}

static bool read_any_number(struct words *words, const char *word, const char *what,
                            struct range range, int64_t *number)
{
    if (!word || !*word)
        return problem(words->problems, words->line, "%s needs a number", what);
    struct bare_word text = bare(word);
    text.end -= text.end[-1] == '%' && is_percentage(what);
    size_t minus = *text.start == '-'                           ? 1
                   : strncmp(text.start, "−", strlen("−")) == 0 ? strlen("−")
                                                                : 0;
    const char *digits = text.start + minus + (*text.start == '+');
    const char *at = digits;
    int64_t value = 0;
    bool too_large = false;
    for (; at < text.end; at++) {
        if (*at >= '0' && *at <= '9')
            too_large |= __builtin_mul_overflow(value, 10, &value) ||
                         __builtin_add_overflow(value, *at - '0', &value);
        else if (*at != ',' || !isdigit((unsigned char)at[1]) || !word_has_thousands(digits))
            break;
    }
    if (at == digits || at != text.end)
        return not_a_number(words, word, what);
    if (minus && !too_large)
        value = -value;
    if (too_large || value < range.least || value > range.most)
        return out_of_range(words, word, what, range);
    *number = value;
    return true;
}

/* Nearly every number is a few plain digits, and a long script has millions of them. */
bool words_number(struct words *words, const char *word, const char *what, struct range range,
                  int64_t *number)
{
    enum { SAFE_DIGITS = 18 };
    int64_t value = 0;
    int count = 0;
    for (; word && count < SAFE_DIGITS && word[count] >= '0' && word[count] <= '9'; count++)
        value = 10 * value + (word[count] - '0');
    if (!count || word[count] || value < range.least || value > range.most)
        return read_any_number(words, word, what, range, number);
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
    char name[NAME_SIZE] = "";
    if (word) {
        struct bare_word text = bare(word);
        snprintf(name, sizeof name, "%.*s", (int)(text.end - text.start), text.start);
    }
    int chosen = word_index(name, names, count);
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
