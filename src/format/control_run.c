#include "format/control_run.h"

#define TICKS_LIMIT 1000000000

/* In the order of the HELD_ bits, and then the two that are not held. */
static const char *const names[] = {"left",  "right", "up",  "down", "fire",
                                    "retry", "skip",  "aim", "auto", "-"};
enum { AIM = 7, AUTO, NOTHING };

static int find_control(const char *word)
{
    int control = word_index(word, names, COUNT_OF(names));
    /* Word processors turn a lone hyphen into a dash. */
    return control < 0 && (word_is(word, "–") || word_is(word, "—") || word_is(word, "−"))
               ? NOTHING
               : control;
}

bool control_run_is_control(const char *word)
{
    return find_control(word) >= 0;
}

static bool unknown_control(const char *word, struct words *words)
{
    struct guess guess = {.typed = word};
    for (int i = 0; i < NOTHING; i++)
        guess_offer(&guess, names[i]);
    return words_unknown(words, "control", &guess,
                         "use left, right, up, down, fire, retry, skip, aim X Y, auto or -");
}

static bool read_aim(struct controls *controls, struct words *words)
{
    const struct range limits = {-AIM_LIMIT, AIM_LIMIT};
    int x = 0;
    int y = 0;
    if (controls->held & HELD_AIM)
        return problem(words->problems, words->line, "two aims on one line; keep one");
    const char *typed_x = words_next(words);
    const char *typed_y = words_next(words);
    const char *comma = typed_x ? strchr(typed_x, ',') : NULL;
    if (comma && comma[1] && (!typed_y || control_run_is_control(typed_y)))
        return problem(words->problems, words->line,
                       "aim needs two whole numbers with a space between them, not '%.40s'",
                       typed_x);
    if (!words_int(words, typed_x, "aim's X", limits, &x) ||
        !words_int(words, typed_y, "aim's Y", limits, &y))
        return false;
    controls->aim_x = (int16_t)x;
    controls->aim_y = (int16_t)y;
    return true;
}

static bool read_ticks(int64_t *ticks, const char *count, struct words *words)
{
    const char *after = count;
    while (*after >= '0' && *after <= '9')
        after++;
    if (*after && after > count && control_run_is_control(after))
        return problem(words->problems, words->line, "'%.40s' needs a space: '%.*s %s'", count,
                       (int)(after - count), count, after);
    return words_number(words, count, "the number of ticks", (struct range){0, TICKS_LIMIT}, ticks);
}

bool control_run_read(struct control_run *run, const char *count, struct words *words)
{
    *run = (struct control_run){0};
    if (!read_ticks(&run->ticks, count, words))
        return false;
    unsigned named = 0;
    for (const char *word; (word = words_next(words));) {
        int control = find_control(word);
        if (control < 0)
            return unknown_control(word, words);
        if (control == AIM && !read_aim(&run->controls, words))
            return false;
        named |= 1U << control;
        run->controls.held = named & ((1U << AUTO) - 1);
    }
    if (!named)
        return problem(words->problems, words->line,
                       "no controls after the count; '%s -' holds nothing", count);
    run->by_pilot = named == 1U << AUTO;
    if (named > 1U << AUTO && named != 1U << NOTHING)
        return problem(words->problems, words->line,
                       "'%s' stands alone; put the other controls on a line of their own",
                       names[named & 1U << AUTO ? AUTO : NOTHING]);
    return true;
}

void control_run_write(int64_t ticks, struct controls controls, struct text *out)
{
    text_add_int(out, ticks);
    for (int i = 0; i <= AIM; i++) {
        if (controls.held & 1U << i) {
            text_add_char(out, ' ');
            text_add(out, names[i]);
        }
    }
    if (controls.held & HELD_AIM)
        text_addf(out, " %d %d", controls.aim_x, controls.aim_y);
    text_add(out, controls.held ? "\n" : " -\n");
}
