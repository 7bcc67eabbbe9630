/*
 * How hard each level is for the simulated player without key releases. Its three habits and three
 * repeat delays take turns. Usage: curve SEED TRIES [GAME [PACK [LEVEL]]], where PACK may be a day
 * such as 20270106.
 */
#include "format/loader.h"
#include "player/player.h"

#include <stdlib.h>

enum { HABITS = HABIT_RANDOM, PLACES_APART = 3, TICKS_PER_SECOND = 60 };

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static double median_seconds(int *ticks, int count)
{
    qsort(ticks, (size_t)count, sizeof *ticks, ascending);
    int middle = count / 2;
    return count ? (double)ticks[middle] / TICKS_PER_SECOND : 0;
}

/* Returns the clears. */
static int print_level(const struct setup *setup, int level, int seed, int tries)
{
    static const int repeat_delays[] = {250, 500, 660};
    int *lengths = memory_zeroed((size_t)tries * sizeof *lengths);
    int *waits = memory_zeroed((size_t)tries * sizeof *waits);
    int by_habit[HABITS] = {0};
    int clears = 0;
    int lives = 0;
    for (int try = 0; try < tries; try++) {
        struct trial trial = {level, seed + try, (enum habit)(try % HABITS),
                              repeat_delays[try / HABITS % COUNT_OF(repeat_delays)], 0};
        struct trial_result result = trial_play(setup, trial);
        if (result.cleared)
            lengths[clears++] = result.ticks;
        by_habit[trial.habit] += result.cleared;
        waits[try] = result.longest_wait;
        lives += result.lives_lost;
    }
    printf("  %-8s %5d %6d %5d %5d %4d %6d %8.1f %6.1f  %s\n", setup->game->name, level, clears,
           by_habit[HABIT_TIMED], by_habit[HABIT_WATCH], by_habit[HABIT_TAP], lives,
           median_seconds(lengths, clears), median_seconds(waits, tries),
           setup->pack->levels[level - 1].title);
    free(lengths);
    free(waits);
    return clears;
}

static void print_pack(const struct setup *setup, int seed, int tries)
{
    int count = setup->pack->count;
    int *clears = memory_zeroed((size_t)count * sizeof *clears);
    int worst_dip = 0;
    for (int level = 0; level < count; level++) {
        clears[level] = print_level(setup, level + 1, seed, tries);
        for (int earlier = 0; earlier <= level - PLACES_APART; earlier++)
            worst_dip = max_int(worst_dip, clears[level] - clears[earlier]);
    }
    printf("  %-8s most clears over a level %d or more places before: %d\n\n", setup->game->name,
           PLACES_APART, worst_dip);
    free(clears);
}

static int number(const char *typed)
{
    return (int)strtol(typed, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return OUTCOME_ERROR;
    puts("  game     level clears timed watch  tap  lives  seconds   wait");
    for (int game = 0; game < GAME_COUNT; game++) {
        struct choices choices = {.game = catalog_games[game],
                                  .day = argc > 4 ? number(argv[4]) : 0};
        choices.typed[CHOICE_LEVELS] = argc > 4 ? argv[4] : NULL;
        struct setup setup;
        if (argc > 3 && strcmp(argv[3], catalog_names[game]) != 0)
            continue;
        if (!loader_make_setup(&setup, &choices, &(struct problems){.all = stderr}))
            return OUTCOME_ERROR;
        if (argc > 5)
            print_level(&setup, clamp_int(number(argv[5]), 1, setup.pack->count), number(argv[1]),
                        number(argv[2]));
        else
            print_pack(&setup, number(argv[1]), number(argv[2]));
        pack_release(setup.pack);
    }
    return OUTCOME_OK;
}
