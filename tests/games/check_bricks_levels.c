/* Maps as people type them, and the shipped pack. */
#include "support/bricks.h"

enum { LEVEL_TICKS = 5 * 60 * 60 };

static const struct {
    const char *row, *message;
} near_misses[] = {
    {"ddddddddddddd", "column 14: the row has 13 bricks and needs 14; add 1 more"},
    {"ddddddddddddddd|..............", "column 15: the row has 15 bricks and needs 14; remove 1"},
    {"dddddddddddddd..+...........", "or put | before the bonuses"},
    {"dddDdddddddddd", "column 4: 'D' is not a brick; did you mean 'd'?"},
    {"dd=ddddddddddd", "column 3: '=' is not a brick; use . for none, or one of"},
    {"d█dddddddddddd", "column 2: '█' is not a brick"},
    {"dddddddddddddd|", "column 16: the row has 0 bonuses and needs 14"},
    {"dddddddddddddd|.9............", "column 17: '9' is not a bonus"},
    {"dddddddddddddd|.P............", "did you mean 'p'?"},
    {"dddddddddddddd 19", "the map has 19 rows and a wall has at most 18; remove 1"},
};

START_TEST(a_near_miss_names_the_place_the_cause_and_the_fix)
{
    struct result result =
        shell(format("game bricks\nmap Typo\n%s\nend\n", near_misses[_i].row), "overscan run");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, ":3: ");
    ck_assert_contains(result.err, near_misses[_i].message);
}
END_TEST

static const char *audit(const struct level *level)
{
    struct problems problems = {.file = "pack", .all = fopen("audit", "w")};
    bricks_game.audit_level(level, &problems);
    fclose(problems.all);
    ck_assert_int_eq(problems.errors, 0);
    return read_file("audit");
}

START_TEST(the_audit_warns_of_sealed_bricks_and_of_nothing_to_break)
{
    const char *warnings = audit(
        match_of("game bricks\nmap Tomb\n..EddE...#....\n...EE.........\nend\n")->progress->level);
    ck_assert_contains(warnings,
                       "pack:3: warning: column 4: no ball can reach this brick (2 in all)");
    ck_assert_contains(warnings, "pack:2: warning: there is no brick to break");
}
END_TEST

START_TEST(the_pilot_clears_each_shipped_level_as_its_own_game)
{
    const struct pack *pack = match_of("game bricks\n")->progress->pack;
    ck_assert_int_ge(pack->count, 24);
    for (int number = 1; number <= pack->count; number++) {
        struct match *match = match_of(format("game bricks\nseed 1\nlevel %d\n", number));
        const struct progress *progress = match->progress;
        ck_assert_str_eq(audit(progress->level), "");
        for (int tick = 0; tick < LEVEL_TICKS && progress->level_number == number; tick++)
            let_pilot_play(match, 1);
        ck_assert_msg(progress->level_number > number || progress->status == STATUS_WON,
                      "level %d is not cleared", number);
    }
}
END_TEST

/* A bit for each kind of brick and of capsule that a level can show. */
static unsigned kinds_in(const struct level *level)
{
    enum { TOUGH = BRICK_STONE + 1, FIRST_CAPSULE };
    unsigned kinds = 0;
    for (struct place place = {.row = 1}; place.row <= level->rows; place.row++) {
        for (place.column = 1; place.column <= WALL_COLUMNS; place.column++) {
            struct brick_type type = brick_type_of(map_brick_at(level, place));
            char bonus = map_bonus_at(level, place);
            kinds |= 1U << (type.kind == BRICK_PLAIN && type.weaker ? TOUGH : type.kind);
            if (bonus && bonus != NOTHING)
                kinds |= 1U << (FIRST_CAPSULE + map_bonus_of(bonus).kind);
        }
    }
    for (const struct capsule_type *type = capsule_types; type->name; type++)
        if (level->settings[SET_CAPSULE_PERCENT] > 0 && level->settings[type->odds] > 0)
            kinds |= 1U << (FIRST_CAPSULE + type->kind);
    return kinds;
}

START_TEST(no_shipped_level_brings_in_two_new_things)
{
    const struct pack *pack = match_of("game bricks\n")->progress->pack;
    unsigned met = 1U << BRICK_NONE | 1U << BRICK_PLAIN;
    for (const struct level *level = pack->levels; level < pack->levels + pack->count; level++) {
        ck_assert_msg(__builtin_popcount(kinds_in(level) & ~met) <= 1, "%s", level->title);
        met |= kinds_in(level);
    }
}
END_TEST

START_TEST(the_pilot_wins_the_shipped_pack)
{
    const char *report = run_script(format("game bricks\nseed %d\n1000000 auto\n", _i));
    ck_assert_str_eq(report_text(report, "status"), "won");
    /* The manual says that about one tick in a hundred is over the budget. */
    ck_assert_int_lt(report_int(report, "cycles.overruns"), report_int(report, "ticks") / 50);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("bricks levels");
    tcase_add_loop_test(tests, a_near_miss_names_the_place_the_cause_and_the_fix, 0,
                        COUNT_OF(near_misses));
    tcase_add_loop_test(tests, the_pilot_wins_the_shipped_pack, 1, 4);
    tcase_add_test(tests, the_audit_warns_of_sealed_bricks_and_of_nothing_to_break);
    tcase_add_test(tests, the_pilot_clears_each_shipped_level_as_its_own_game);
    tcase_add_test(tests, no_shipped_level_brings_in_two_new_things);
    return suite_run();
}
