/* The fuzzers' properties on seeded inputs, and every setting at the ends of its range. */
#include "support/support.h"

#include "fuzz/properties.h"

#define SEEDS SOURCE_FOLDER "/tests/fuzz/seeds/"

static const struct {
    const char *seed;
    bool (*try)(const char *bytes, size_t count);
} subjects[] = {
    {SEEDS "script/bricks.txt", try_script},    {SEEDS "script/flyer.txt", try_script},
    {SEEDS "script/quantum.txt", try_script},   {SEEDS "script/named.txt", try_script},
    {SEEDS "lbreakout/set.txt", try_lbreakout}, {SEEDS "decoder/keys.bin", try_decoder},
};

/* Copies the seed, and now and then changes a byte, drops one, or jumps to another place. */
static void mutate(struct text *out, const char *seed, struct rng *rng)
{
    int length = (int)strlen(seed);
    for (int at = 0; at < length; at++) {
        switch (rng_below(rng, 2 * length)) {
        case 0:
            text_add_char(out, (char)rng_below(rng, 256));
            break;
        case 1:
            text_add_char(out, seed[rng_below(rng, length)]);
            break;
        case 2:
            break;
        case 3:
            at = rng_below(rng, length);
            break;
        default:
            text_add_char(out, seed[at]);
        }
    }
}

START_TEST(damaged_input_is_refused_by_line_or_plays_and_replays)
{
    enum { TRIALS = 400 };
    const char *seed = read_file(subjects[_i].seed);
    struct rng rng = {(uint64_t)_i};
    struct text input = {0};
    int understood = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        input.length = 0;
        mutate(&input, seed, &rng);
        understood += subjects[_i].try(text_string(&input), input.length);
    }
    ck_assert_int_gt(understood, TRIALS / 10);
    text_free(&input);
}
END_TEST

static const char *const maps[GAME_COUNT] = {
    "map\n.............. 9\nabcvxyz*!#@E..\nddeeffgghhiijj|+-<>sbpmwl05?? 2\nend\n",
    ("map\n....##............................##.... 30\n"
     "....##....F.....$..*...D...C......##....\nend\n"),
    "map\n..O....T...1..\n.P....@...S..1\n*.............\nend\n",
};

static void play_with(int game, const char *settings)
{
    for (const struct rules *const *rules = catalog_games[game]->rules; *rules; rules++) {
        const char *script =
            format("game %s\nrules %s\n%s%s%s%s", catalog_names[game], (*rules)->name, settings,
                   maps[game], maps[game],
                   "400 auto\n90 left up fire\n90 aim 9999 -9999 down\n400 auto\n400 auto\n");
        if (!(*rules)->is_practice)
            ck_assert_msg(try_script(script, strlen(script)), "refused: %s", settings);
    }
}

static const char *setting_line(const struct setting *setting, bool at_most)
{
    return format("%s %d\n", setting->name, at_most ? setting->most : setting->least);
}

START_TEST(each_setting_plays_at_its_least_and_most_and_is_refused_beyond)
{
    const struct game *game = catalog_games[_i];
    for (int i = 0; i < game->setting_count; i++) {
        const struct setting *setting = &game->settings[i];
        ck_assert(setting->least <= setting->standard && setting->standard <= setting->most);
        play_with(_i, setting_line(setting, false));
        play_with(_i, setting_line(setting, true));
        const char *start = format("game %s\n%s", game->name, setting->name);
        assert_refused(format("%s %d\n", start, setting->least - 1), 2, "the limits are");
        assert_refused(format("%s %lld\n", start, setting->most + 1LL), 2, "the limits are");
    }
}
END_TEST

START_TEST(extreme_settings_play_in_any_combination)
{
    const struct game *game = catalog_games[_i];
    struct rng rng = {5};
    for (int trial = 0; trial < 150; trial++) {
        const char *settings = "";
        for (int i = 0; i < game->setting_count; i++) {
            bool at_most = trial < 2 ? trial : rng_below(&rng, 2);
            settings = format("%s%s", settings, setting_line(&game->settings[i], at_most));
        }
        play_with(_i, settings);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("properties");
    tcase_add_loop_test(tests, damaged_input_is_refused_by_line_or_plays_and_replays, 0,
                        COUNT_OF(subjects));
    tcase_add_loop_test(tests, each_setting_plays_at_its_least_and_most_and_is_refused_beyond, 0,
                        GAME_COUNT);
    tcase_add_loop_test(tests, extreme_settings_play_in_any_combination, 0, GAME_COUNT);
    return suite_run();
}
