#include "format/setup.h"

enum { NAMES_LIMIT = 8, LEAST_SPEED = 25, MOST_SPEED = 400 };

const char *const choice_names[CHOICE_COUNT] = {"rules", "pilot", "seed", "level",
                                                "row",   "speed", "tv",   "levels"};

void setup_standard(struct setup *setup, const struct game *game)
{
    *setup = (struct setup){.game = game,
                            .rules = game->rules[0],
                            .pilot = game->rules[0]->pilots,
                            .seed = 1,
                            .first_level = 1,
                            .first_row = 1,
                            .speed = FULL_SPEED};
}

static bool choose_rules(struct setup *setup, const char *typed, struct words *where)
{
    const char *names[NAMES_LIMIT];
    int count = 0;
    for (; count < NAMES_LIMIT && setup->game->rules[count]; count++)
        names[count] = setup->game->rules[count]->name;
    int chosen = words_choose(where, typed, "rules", names, count);
    if (chosen < 0)
        return false;

    /* `pilot` and `rules` may come in either order. */
    const char *pilot_name = setup->pilot->name;
    setup->rules = setup->game->rules[chosen];
    setup->pilot = setup->rules->pilots;
    for (const struct pilot *pilot = setup->pilot; pilot->name; pilot++)
        if (strcmp(pilot->name, pilot_name) == 0)
            setup->pilot = pilot;
    return true;
}

static bool choose_pilot(struct setup *setup, const char *typed, struct words *where)
{
    const char *names[NAMES_LIMIT];
    int count = 0;
    for (; count < NAMES_LIMIT && setup->rules->pilots[count].name; count++)
        names[count] = setup->rules->pilots[count].name;
    int chosen = words_choose(where, typed, "pilot", names, count);
    setup->pilot = &setup->rules->pilots[max_int(chosen, 0)];
    return chosen >= 0;
}

static bool choose_tv(struct setup *setup, const char *typed, struct words *where)
{
    const char *names[TV_COUNT] = {tv_standards[TV_NTSC].name, tv_standards[TV_PAL].name};
    int chosen = words_choose(where, typed, "tv", names, TV_COUNT);
    setup->tv = (enum tv)max_int(chosen, 0);
    return chosen >= 0;
}

bool setup_choose(struct setup *setup, enum choice choice, const char *typed, struct words *where)
{
    const char *name = choice_names[choice];
    switch (choice) {
    case CHOICE_RULES:
        return choose_rules(setup, typed, where);
    case CHOICE_PILOT:
        return choose_pilot(setup, typed, where);
    case CHOICE_SEED:
        setup->seed_is_chosen = true;
        return words_number(where, typed, name, (struct range){0, INT64_MAX}, &setup->seed);
    case CHOICE_LEVEL:
        return words_int(where, typed, name, (struct range){1, PACK_LEVELS_LIMIT},
                         &setup->first_level);
    case CHOICE_ROW:
        if (!setup->game->midway)
            return problem(where->problems, where->line,
                           "%s cannot start at a row; only a cave of Auto Flight can",
                           setup->game->title);
        return words_int(where, typed, name, (struct range){1, INT32_MAX}, &setup->first_row);
    case CHOICE_SPEED:
        return words_int(where, typed, name, (struct range){LEAST_SPEED, MOST_SPEED},
                         &setup->speed);
    default:
        return choose_tv(setup, typed, where);
    }
}

void setup_write_choice(const struct setup *setup, enum choice choice, struct text *out)
{
    const char *names[CHOICE_COUNT] = {[CHOICE_RULES] = setup->rules->name,
                                       [CHOICE_PILOT] = setup->pilot->name,
                                       [CHOICE_TV] = tv_standards[setup->tv].name};
    int64_t numbers[CHOICE_COUNT] = {[CHOICE_SEED] = setup->seed,
                                     [CHOICE_LEVEL] = setup->first_level,
                                     [CHOICE_ROW] = setup->first_row,
                                     [CHOICE_SPEED] = setup->speed};
    if (names[choice])
        text_add(out, names[choice]);
    else
        text_add_int(out, numbers[choice]);
}

int setup_last_row(const struct setup *setup)
{
    const struct midway *midway = setup->game->midway;
    return midway ? midway->rows(&setup->pack->levels[setup->first_level - 1]) : 1;
}

uint64_t setup_pack_hash(const struct setup *setup)
{
    return pack_hash(setup->pack, setup->game->settings, setup->game->setting_count,
                     setup->rules->name);
}

nanos setup_tick_period(const struct setup *setup)
{
    nanos period = setup->rules->tick_milliseconds * MILLISECOND;
    if (!period)
        period = SECOND / tv_standards[setup->tv].frames_per_second;
    return period * FULL_SPEED / setup->speed;
}
