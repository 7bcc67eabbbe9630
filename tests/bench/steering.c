/*
 * Plays every shipped level with the simulated player, in each kind of terminal.
 * Usage: steering SEED GAMES [GAME [levels]]. With `levels`, each level gets its own row.
 */
#include "format/loader.h"
#include "player/player.h"

#include <stdlib.h>

static const char *const habit_names[HABIT_COUNT] = {"timed", "watch", "tap", "random"};
static const int repeat_delays[] = {0, 250, 500, 660};

struct sample {
    int first_seed, games;
    int level; /* 0 for all of them in turn */
};

static void print_row(const struct setup *setup, struct trial trial, struct sample sample)
{
    int with_releases[2] = {0};
    printf("  %-8s %-7s %4d", setup->game->name, habit_names[trial.habit], trial.round_trip_ms);
    for (int i = 0; i < COUNT_OF(repeat_delays); i++) {
        int clears = 0;
        int lives = 0;
        trial.repeat_delay_ms = repeat_delays[i];
        for (int game = 0; game < sample.games; game++) {
            trial.level = sample.level ? sample.level : 1 + game % setup->pack->count;
            trial.seed = sample.first_seed + game;
            struct trial_result result = trial_play(setup, trial);
            clears += result.cleared;
            lives += result.lives_lost;
        }
        printf("  %4d %4d", clears, lives);
        if (i == 0) {
            with_releases[0] = max_int(clears, 1);
            with_releases[1] = max_int(lives, 1);
        } else {
            printf(" %4.2f %4.2f", (double)clears / with_releases[0],
                   (double)lives / with_releases[1]);
        }
    }
    if (sample.level)
        printf("  level %d", sample.level);
    putchar('\n');
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return OUTCOME_ERROR;
    struct sample sample = {(int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), 0};
    printf("  %-8s %-7s %4s  %9s  %19s  %19s  %19s\n", "game", "habit", "ping", "releases",
           "none, 250 ms", "none, 500 ms", "none, 660 ms");
    for (int game = 0; game < GAME_COUNT; game++) {
        struct setup setup;
        if ((argc > 3 && strcmp(argv[3], catalog_names[game]) != 0) ||
            !loader_make_setup(&setup, &(struct choices){.game = catalog_games[game]},
                               &(struct problems){0}))
            continue;
        for (enum habit habit = 0; habit < HABIT_COUNT; habit++) {
            for (int ping = 0; argc <= 4 && ping <= 100; ping += 100)
                print_row(&setup, (struct trial){.habit = habit, .round_trip_ms = ping}, sample);
            for (int level = 1; argc > 4 && level <= setup.pack->count; level++)
                print_row(&setup, (struct trial){.habit = habit},
                          (struct sample){sample.first_seed, sample.games, level});
        }
        pack_release(setup.pack);
    }
    return OUTCOME_OK;
}
