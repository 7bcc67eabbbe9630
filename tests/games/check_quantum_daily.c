/* The daily game of Quantum Loop. */
#include "format/daily.h"
#include "format/loader.h"
#include "games/quantum/quantum.h"
#include "support/support.h"

enum { DAYS = 365, PATIENCE_TICKS = 60 * 60 * 5 };

static int day_after_new_year(int days)
{
    enum { NEW_YEAR_2027 = 1798761600, DAY_SECONDS = 24 * 60 * 60 };
    return daily_day_at(NEW_YEAR_2027 + (time_t)days * DAY_SECONDS);
}

static struct setup setup_of(int day)
{
    struct setup setup;
    struct problems problems = {0};
    ck_assert_msg(
        loader_make_setup(&setup, &(struct choices){.game = &quantum_game, .day = day}, &problems),
        "%d: %s", day, problems.first);
    return setup;
}

static uint64_t hash_of(int day)
{
    struct pack *pack = setup_of(day).pack;
    uint64_t hash = pack_hash(pack, quantum_game.settings, quantum_game.setting_count, "standard");
    pack_release(pack);
    return hash;
}

START_TEST(each_day_of_a_year_passes_the_audit_and_is_cleared_by_the_pilot)
{
    for (int i = 0; i < DAYS; i++) {
        int day = day_after_new_year(i);
        struct setup setup = setup_of(day);
        struct problems problems = {.file = "daily"};
        for (int level = 0; level < setup.pack->count; level++)
            quantum_audit_level(&setup.pack->levels[level], &problems);
        ck_assert_msg(problems.warnings + problems.errors == 0, "%d is doubtful", day);
        ck_assert_int_eq(setup.seed, day);

        struct match match;
        match_start(&match, &setup);
        let_pilot_play(&match, PATIENCE_TICKS);
        ck_assert_msg(match.progress->status == STATUS_WON, "%d was not cleared", day);
        match_free(&match);
        pack_release(setup.pack);
    }
}
END_TEST

START_TEST(no_two_days_of_a_year_have_the_same_pack)
{
    uint64_t hashes[DAYS];
    int repeats = 0;
    for (int i = 0; i < DAYS; i++) {
        hashes[i] = hash_of(day_after_new_year(i));
        for (int earlier = 0; earlier < i; earlier++)
            repeats += hashes[earlier] == hashes[i];
    }
    ck_assert_int_eq(repeats, 0);
}
END_TEST

START_TEST(a_day_has_the_same_pack_on_every_machine)
{
    ck_assert_str_eq(format("%016llx", (unsigned long long)hash_of(20270106)), "90e34eb5b12a358a");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quantum daily");
    tcase_add_test(tests, each_day_of_a_year_passes_the_audit_and_is_cleared_by_the_pilot);
    tcase_add_test(tests, no_two_days_of_a_year_have_the_same_pack);
    tcase_add_test(tests, a_day_has_the_same_pack_on_every_machine);
    return suite_run();
}
