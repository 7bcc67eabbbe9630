#include "store/lobby.h"

#include <stdlib.h>

static void describe(struct text *about, const struct setup *setup)
{
    text_add(about, setup->game->title);
    if (setup->rules != setup->game->rules[0])
        text_addf(about, ", %s rules", setup->rules->name);
    if (strcmp(setup->pack_name, setup->game->name) != 0)
        text_addf(about, ", pack %s", setup->pack_name);
    if (setup->first_level > 1)
        text_addf(about, ", level %d", setup->first_level);
    if (setup_starts_midway(setup))
        text_addf(about, ", row %d", setup->first_row);
    if (setup->speed != FULL_SPEED)
        text_addf(about, ", speed %d%%", setup->speed);
    if (setup->tv != TV_NTSC)
        text_addf(about, ", %s", tv_standards[setup->tv].name);
    if (setup->seed_is_chosen)
        text_addf(about, ", seed %lld", (long long)setup->seed);
}

struct race_terms lobby_terms(const struct setup *setup, const struct choices *choices)
{
    struct race_terms terms = {.key = setup_pack_hash(setup)};
    struct text text = {0};
    describe(&text, setup);
    text_clean(terms.about, sizeof terms.about, text_string(&text));
    hash_add_bytes(&terms.key, text.bytes, (int)text.length);

    text.length = 0;
    text_addf(&text, "%s%c", setup->game->name, '\0');
    for (enum choice choice = 0; choice < CHOICE_COUNT; choice++)
        text_addf(&text, "%s%c", choices->typed[choice] ? choices->typed[choice] : "", '\0');
    if (text.length < sizeof terms.choices) /* else it can be joined only by typing the same */
        memcpy(terms.choices, text.bytes, text.length);
    text_free(&text);
    return terms;
}

void lobby_choices_of(const struct race_terms *terms, struct choices *choices)
{
    const char *typed = terms->choices;
    choices->game = catalog_find(typed);
    for (enum choice choice = 0; choice < CHOICE_COUNT; choice++) {
        typed += strlen(typed) + 1;
        choices->typed[choice] = *typed ? typed : NULL;
    }
}

bool lobby_join(struct seats *seats, const struct race_terms *terms, nanos now)
{
    struct seat *own = &seats->own;
    own->state = SEAT_WAITING;
    own->ticket = seats_new_ticket(seats, now);
    own->terms = *terms;
    own->start = (struct race_start){0};
    own->recording[0] = '\0';
    return seats_publish(seats);
}

void lobby_leave(struct seats *seats)
{
    seats->own.state = SEAT_IDLE;
    seats_publish(seats);
}

static const struct race_start *start_naming(ticket racer, const struct seat *seats, int count)
{
    for (int i = 0; i < count; i++)
        for (int place = 0; place < RACERS; place++)
            if (seats[i].start.racers[place] == racer)
                return &seats[i].start;
    return NULL;
}

static int earliest_first(const void *first, const void *second)
{
    ticket a = ((const struct seat *)first)->ticket;
    ticket b = ((const struct seat *)second)->ticket;
    return (a > b) - (a < b);
}

/* Someone may have been named in a start, and not know it yet. */
static int keep_the_waiting(struct seat *seats, int count)
{
    for (int i = 0; i < count; i++)
        if (seats[i].state == SEAT_WAITING && start_naming(seats[i].ticket, seats, count))
            seats[i].state = SEAT_RACING;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (seats[i].state == SEAT_WAITING)
            memmove(&seats[kept++], &seats[i], sizeof *seats);
    qsort(seats, (size_t)kept, sizeof *seats, earliest_first);
    return kept;
}

struct seat *lobby_queue(const struct seats *seats, int *count)
{
    struct seat *others = seats_of_others(seats, true, count);
    *count = keep_the_waiting(others, *count);
    return others;
}

static void race(struct seats *seats, const struct race_start *start)
{
    seats->own.state = SEAT_RACING;
    seats->own.start = *start;
    seats_publish(seats);
}

int lobby_look(struct seats *seats, struct seat group[RACERS])
{
    int count = 0;
    struct seat *all = seats_of_others(seats, true, &count);
    const struct race_start *start = start_naming(seats->own.ticket, all, count);
    if (start)
        race(seats, start);
    all = memory_resize(all, (size_t)(count + 1) * sizeof *all);
    all[count] = seats->own;
    count = keep_the_waiting(all, count + 1);

    int size = 0;
    bool has_own = false;
    for (int i = 0; i < count && !(has_own && size == RACERS); i++) {
        if (all[i].terms.key != seats->own.terms.key)
            continue;
        size %= RACERS;
        group[size++] = all[i];
        has_own |= all[i].ticket == seats->own.ticket;
    }
    free(all);
    return has_own ? size : 0;
}

void lobby_start(struct seats *seats, int64_t seed, nanos at)
{
    if (!seats_begin_decision(seats))
        return;
    struct seat group[RACERS];
    struct race_start start = {.at = at, .seed = seed};
    int size = lobby_look(seats, group);
    for (int i = 0; i < size; i++)
        start.racers[i] = group[i].ticket;
    if (size > 1)
        race(seats, &start);
    seats_end_decision(seats);
}
