/* What a guest who is over the limit on disk loses first. */
#include "store/quota.h"
#include "store/scores.h"
#include "support/pty_games.h"

#include <unistd.h>

#define GUEST "0123456789abcdef"
#define TABLE "scores/flyer.manual.standard.0000000000000001.1.100.ntsc"

enum { GAME_BYTES = 1 << 20, GAMES_KEPT = QUOTA_KEPT_BYTES / GAME_BYTES };

static const struct home home = {.data = ".", .own = "own", .guest_id = GUEST};

/* Each is older than the one before, and ends with this text. */
static const char *store(const char *start, const char *guest, const char *ending)
{
    static int age;
    ending = format("%s%s", repeated("\n", 1000), ending);
    const char *path = format("%s%dT000000Z-flyer-1-1-%s.txt", start, 20270000 - ++age, guest);
    must_run(format("mkdir -p $(dirname %s) && truncate -s %zu %s && printf '%s' >>%s && "
                    "touch -d '%d days ago' %s",
                    path, GAME_BYTES - strlen(ending), path, ending, path, age, path));
    return path;
}

START_TEST(what_matters_least_goes_first_however_new_it_is)
{
    const char *last_played = store("own/unfinished/", GUEST, "\nend\n");
    const char *in_order[] = {store("own/unranked/", GUEST, ""),
                              store("own/unfinished/", GUEST, "\nend\n1 fire\n"),
                              store(TABLE "/5-", GUEST, ""),
                              store("own/unfinished/", GUEST, "\n900 left\n"),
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
        oldest = store("own/unranked/", GUEST, "");
    ck_assert(quota_make_room(&home, NULL));
    ck_assert_int_eq(count_files("own/unranked/*"), GAMES_KEPT);
    ck_assert_int_eq(count_files(oldest), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("quota");
    tcase_add_test(tests, what_matters_least_goes_first_however_new_it_is);
    tcase_add_test(tests, of_games_that_matter_equally_the_oldest_goes);
    return suite_run();
}
