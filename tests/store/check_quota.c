/* What a guest who is over the limit on disk loses first. */
#include "store/quota.h"
#include "store/scores.h"
#include "support/pty_games.h"

#include <unistd.h>

#define GUEST "0123456789abcdef"
#define TABLE "scores/flyer.manual.standard.0000000000000001.1.100.ntsc"

enum { GAME_BYTES = 1 << 20, GAMES_KEPT = QUOTA_KEPT_BYTES / GAME_BYTES };

#define OWN "guests/" GUEST

static const struct home home = {.data = ".", .own = OWN, .guest_id = GUEST};

/* Each is older than the one before, and ends with this text. */
static const char *store(const char *start, const char *guest, const char *ending)
{
    static int age;
    must_run("mkdir -p " OWN " && touch " OWN "/identity");
    ending = format("%s%s", repeated("\n", 1000), ending);
    const char *path = format("%s%dT000000Z-flyer-1-1-%s.txt", start, 20270000 - ++age, guest);
    must_run(format("mkdir -p $(dirname %s) && truncate -s %zu %s && printf '%s' >>%s && "
                    "touch -d '%d days ago' %s",
                    path, GAME_BYTES - strlen(ending), path, ending, path, age, path));
    return path;
}

START_TEST(what_matters_least_goes_first_however_new_it_is)
{
    const char *last_played = store(OWN "/unfinished/", GUEST, "\nend\n");
    const char *in_order[] = {store(OWN "/unranked/", GUEST, ""),
                              store(OWN "/unfinished/", GUEST, "\nend\n1 fire\n"),
                              store(TABLE "/5-", GUEST, ""),
                              store(OWN "/unfinished/", GUEST, "\n900 left\n"),
                              last_played,
                              store(TABLE "/7-", GUEST, "")};
    for (int i = 0; i < TOP_PLACES; i++)
        store(TABLE "/100-", "ffffffffffffffff", "");
    const char *top = store(TABLE ".chosen-seeds/1-", GUEST, "");
    for (int gone = 0; gone <= COUNT_OF(in_order) + 1; gone++) {
        ck_assert(truncate(top, (off_t)(GAMES_KEPT - COUNT_OF(in_order) + gone) * GAME_BYTES) == 0);
        ck_assert_int_eq(quota_make_room(&home, NULL), gone <= COUNT_OF(in_order));
        for (int i = 0; i < COUNT_OF(in_order); i++)
            ck_assert_msg(count_files(in_order[i]) == (i >= gone), "%d at step %d", i, gone);
    }
    ck_assert_int_eq(count_files("scores/*/*"), TOP_PLACES + 1);
}
END_TEST

START_TEST(of_games_that_matter_equally_the_oldest_goes)
{
    const char *oldest = NULL;
    for (int i = 0; i <= GAMES_KEPT; i++)
        oldest = store(OWN "/unranked/", GUEST, "");
    ck_assert(quota_make_room(&home, NULL));
    ck_assert_int_eq(count_files(OWN "/unranked/*"), GAMES_KEPT);
    ck_assert_int_eq(count_files(oldest), 0);
}
END_TEST

START_TEST(newcomers_cannot_push_a_score_out_of_the_places_that_are_spared)
{
    const char *score = store(TABLE "/5-", GUEST, "");
    for (int i = 0; i < TOP_PLACES; i++)
        store(TABLE "/100-", "ffffffffffffffff", "");
    ck_assert(truncate(score, QUOTA_KEPT_BYTES + 1) == 0);
    must_run("mkdir guests/ffffffffffffffff && touch guests/ffffffffffffffff/newcomer");
    ck_assert(!quota_make_room(&home, NULL));
    must_run("mv guests/ffffffffffffffff/newcomer guests/ffffffffffffffff/regular");
    ck_assert(quota_make_room(&home, NULL));
    ck_assert_int_eq(count_files(score), 0);
}
END_TEST

/* The worst case for inodes: the smallest games, each at the top of a table of its own. */
START_TEST(a_walk_in_stops_saving_before_their_tables_outgrow_their_place)
{
    enum { MOST_FILES_A_MIB = 64, FILES_A_GAME = 2, STEP = 25 };
    must_run(format("mkdir -p " OWN " && touch " OWN "/%s", _i ? "regular" : "newcomer"));
    int games = 0;
    for (; quota_make_room(&home, NULL) && games < 1000; games += STEP)
        must_run(format("for speed in $(seq %d %d); do "
                        "table=scores/flyer.manual.standard.1.1.$speed.ntsc; mkdir -p $table && "
                        "echo >$table/5-20270101T000000Z-flyer-1-1-" GUEST ".txt; done",
                        games + 1, games + STEP));
    ck_assert_int_gt(games, 100);
    ck_assert_int_lt(games * FILES_A_GAME, (_i ? REGULAR_MIB : NEWCOMER_MIB) * MOST_FILES_A_MIB);
    ck_assert(quota_allows(&home, QUOTA_WALK_IN_RECORDING_BYTES));
    ck_assert(!quota_allows(&home, QUOTA_WALK_IN_RECORDING_BYTES + 1));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quota");
    tcase_add_test(tests, what_matters_least_goes_first_however_new_it_is);
    tcase_add_test(tests, of_games_that_matter_equally_the_oldest_goes);
    tcase_add_test(tests, newcomers_cannot_push_a_score_out_of_the_places_that_are_spared);
    tcase_add_loop_test(tests, a_walk_in_stops_saving_before_their_tables_outgrow_their_place, 0,
                        2);
    return suite_run();
}
