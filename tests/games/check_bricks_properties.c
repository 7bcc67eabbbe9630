/* What must hold on any wall, with any settings and any controls. The cases come from seeds. */
#include "support/bricks.h"

#include "games/bricks/wall.h"

enum { SEEDS = 150, TICKS = 3000, STRETCH_TICKS = 40 };

static void add_letters(struct text *script, struct rng *rng, const char *letters, int percent)
{
    for (int column = 0; column < WALL_COLUMNS; column++) {
        char letter = letters[rng_below(rng, (int)strlen(letters))];
        text_add_char(script, (char)(rng_below(rng, 100) < percent ? letter : NOTHING));
    }
}

static void add_map(struct text *script, struct rng *rng, const char *bricks)
{
    int percent = rng_between(rng, 10, 90);
    text_add(script, "map Random\n");
    for (int rows = rng_between(rng, 1, WALL_ROWS); rows > 0; rows--) {
        add_letters(script, rng, bricks, percent);
        if (rng_below(rng, 2)) {
            text_add_char(script, BONUS_BAR);
            add_letters(script, rng, "+-<>sbpmwl5?g", 50);
        }
        text_add_char(script, '\n');
    }
    text_add(script, "end\n");
}

/* Each setting is at its least, at its most, anywhere between, or left alone. */
static void add_settings(struct text *script, struct rng *rng)
{
    for (int i = SET_LIVES + 1; i < bricks_game.setting_count; i++) {
        const struct setting *setting = &bricks_game.settings[i];
        int between = rng_between(rng, setting->least, setting->most);
        const int values[] = {setting->least, setting->most, between, setting->standard};
        text_addf(script, "%s %d\n", setting->name, values[rng_below(rng, COUNT_OF(values))]);
    }
}

static const char *finished_script(struct text *script)
{
    const char *copy = format("%s", text_string(script));
    text_free(script);
    return copy;
}

static const char *random_game(struct rng *rng)
{
    struct text script = {0};
    text_addf(&script, "game bricks\nlives 99\nseed %d\n", rng_below(rng, 1000));
    for (int level = 0; level < 2; level++) {
        add_settings(&script, rng);
        add_map(&script, rng, "dkFabcvxyz**!!##@EE");
    }
    return finished_script(&script);
}

static struct control_run random_tick(struct rng *rng)
{
    struct control_run run = {.ticks = 1, .by_pilot = rng_below(rng, 3) > 0};
    run.controls.held = (uint32_t)rng_next(rng) & (HELD_LEFT | HELD_RIGHT | HELD_FIRE | HELD_AIM);
    if (run.controls.held & HELD_AIM)
        run.controls.aim_x = (int16_t)rng_between(rng, -AIM_LIMIT, AIM_LIMIT);
    return run;
}

static void require(bool holds, const char *claim, int seed, const struct match *match)
{
    if (!holds)
        ck_abort_msg("seed %d, tick %d: %s", seed, (int)match->progress->ticks, claim);
}

START_TEST(a_ball_never_enters_a_brick_or_leaves_the_court)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)seed};
        struct match *match = match_of(random_game(&rng));
        struct control_run run = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % STRETCH_TICKS == 0) {
                struct frame frame;
                frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
                match_draw(
                    match,
                    (struct view){.glyphs = (enum glyphs)(seed % GLYPHS_COUNT), .overlay = true},
                    &frame);
                run = random_tick(&rng);
            }
            match_play(match, run);
            const char *fault = bricks_fault(bricks_of(match));
            require(!fault, fault, seed, match);
        }
    }
}
END_TEST

START_TEST(skipping_the_work_of_quiet_ticks_changes_nothing)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)(SEEDS + seed)};
        const char *script = random_game(&rng);
        struct match *quick = match_of(script);
        struct match *thorough = match_of(script);
        struct control_run run = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % STRETCH_TICKS == 0)
                run = random_tick(&rng);
            bricks_look_again(bricks_of(thorough));
            match_play(quick, run);
            match_play(thorough, run);
            require(match_hash(quick) == match_hash(thorough), "the hashes differ", seed, quick);
        }
    }
}
END_TEST

START_TEST(a_ball_among_unbreakable_bricks_always_comes_down_again)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        struct rng rng = {(uint64_t)seed};
        struct text script = {0};
        text_add(&script, "game bricks\npaddle-width 224\nrecall-ticks 600\n");
        add_map(&script, &rng, "EEEEEE##@z");
        struct match *match = match_of(finished_script(&script));
        const struct bricks *game = bricks_of(match);
        int64_t seen_at = 0;
        for (int tick = 0; tick < TICKS && !progress_finished(&game->progress); tick++) {
            hold(match, 1, tick == 0 ? HELD_FIRE : 0);
            if (game->balls[0].at.y > RESTING_Y - BALL_SUBPIXELS || game->broken_at == game->clock)
                seen_at = game->clock;
            require(game->clock - seen_at <= 600, "the ball is stuck", seed, match);
        }
    }
}
END_TEST

/* A paddle that never moves returns each ball as it did the last, which is how orbits arise. */
START_TEST(no_orbit_keeps_a_ball_from_a_brick_for_ever)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *script = format("game bricks\nseed %d\npaddle-width 224\ngift-ticks 36000\n"
                                    "map Orbit\n..............\n%.14s\n..EE..EE..EE..\nend\n"
                                    "1 fire\n100000 -\n",
                                    seed, &".............d............."[seed % WALL_COLUMNS]);
        const struct match *match = match_of(script);
        require(match->progress->status == STATUS_WON, "the brick still stands", seed, match);
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks properties");
    tcase_add_test(tests, a_ball_never_enters_a_brick_or_leaves_the_court);
    tcase_add_test(tests, skipping_the_work_of_quiet_ticks_changes_nothing);
    tcase_add_test(tests, a_ball_among_unbreakable_bricks_always_comes_down_again);
    tcase_add_test(tests, no_orbit_keeps_a_ball_from_a_brick_for_ever);
    return suite_run();
}
