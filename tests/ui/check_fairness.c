/* A sample of what `make bench` measures: the simulated player in both kinds of terminal. */
#include "player/player.h"
#include "support/support.h"

static int clears(int game, struct trial trial)
{
    enum { GAMES = 40 };
    const struct setup *setup = &match_of(format("game %s\n", catalog_names[game]))->setup;
    int cleared = 0;
    for (trial.seed = 1; trial.seed <= GAMES; trial.seed++) {
        trial.level = 1 + trial.seed % setup->pack->count;
        cleared += trial_play(setup, trial).cleared;
    }
    return cleared;
}

START_TEST(a_player_clears_nearly_as_much_without_releases)
{
    struct trial trial = {.habit = (enum habit)(_i % HABIT_RANDOM)};
    int with_releases = clears(_i / HABIT_RANDOM, trial);
    trial.repeat_delay_ms = 500;
    ck_assert_int_ge(with_releases, 15);
    ck_assert_int_ge(clears(_i / HABIT_RANDOM, trial), with_releases * 85 / 100);
}
END_TEST

/* In a fast slalom each hold begins just as the aid has finished the last. */
START_TEST(holds_in_quick_succession_all_go_on)
{
    enum { THE_SERPENT = 11, GAMES = 20 };
    const struct setup *setup = &match_of("game flyer\n")->setup;
    int lives_lost = 0;
    for (int seed = 1; seed <= GAMES; seed++)
        lives_lost +=
            trial_play(setup, (struct trial){THE_SERPENT, seed, HABIT_TIMED, 500, 0}).lives_lost;
    ck_assert_int_lt(lives_lost, GAMES / 2);
}
END_TEST

START_TEST(the_aid_does_not_play)
{
    ck_assert_int_le(clears(_i, (struct trial){.habit = HABIT_RANDOM, .repeat_delay_ms = 660}), 5);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("fairness");
    tcase_add_loop_test(tests, a_player_clears_nearly_as_much_without_releases, 0,
                        GAME_COUNT * HABIT_RANDOM);
    tcase_add_test(tests, holds_in_quick_succession_all_go_on);
    tcase_add_loop_test(tests, the_aid_does_not_play, 0, GAME_COUNT);
    return suite_run();
}
