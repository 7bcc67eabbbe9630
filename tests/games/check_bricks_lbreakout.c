/* LBreakout2's level sets: made-up ones with faults, and all of Debian's. */
#include "support/bricks.h"

#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#define DEBIAN_SETS "/usr/share/games/lbreakout2/levels"
#define ROW "..............\n"
#define ROWS_4 ROW ROW ROW ROW
#define ROWS_17 ROWS_4 ROWS_4 ROWS_4 ROWS_4 ROW
#define HEAD "Level:\nAnon\nTitle\n"
#define BRICKS "Bricks:\ndddddddddddddd\n" ROWS_17
#define BONUS "Bonus:\n" ROW ROWS_17
#define LEVEL HEAD BRICKS BONUS

static struct pack *pack;

/* Returns every problem, as `overscan check` would list them. */
static const char *load(const char *path, bool succeeds)
{
    static struct lines lines;
    int settings[SETTINGS_LIMIT] = {0};
    for (int i = 0; i < bricks_game.setting_count; i++)
        settings[i] = bricks_game.settings[i].standard;
    struct problems problems = {.file = path, .all = fopen("problems", "w")};
    pack_release(pack);
    pack = pack_new();
    ck_assert(lines_open(&lines, &problems));
    bool was_read = bricks_game.foreign->read(&lines, settings, pack, &problems);
    for (int i = 0; i < pack->count; i++)
        if (bricks_game.accept_level(&pack->levels[i], &problems))
            bricks_game.audit_level(&pack->levels[i], &problems);
    close(lines.fd);
    fclose(problems.all);
    ck_assert_msg(was_read == succeeds && (problems.errors == 0) == succeeds, "%s: %s", path,
                  problems.first);
    return read_file("problems");
}

static const char *load_text(const char *text, bool succeeds)
{
    write_file("set", text);
    return load("set", succeeds);
}

START_TEST(crs_wide_rows_and_spaces_are_read_without_remark_and_latin_1_with_one)
{
    ck_assert_str_eq(load_text("Version: 1.00\r\nLevel: 1\r\nJos\xe9\r\nCaf\xc3\xa9\r\nBricks: \r\n"
                               "d E*!#@xyzabcvd\r\n" ROWS_17 "Bonus:\r\n+ .g5........{+\r\n" ROWS_17
                               "\n\n",
                               true),
                     "set:3: warning: this name is not UTF-8, so letters will be lost; save the "
                     "file as UTF-8\n");
    ck_assert_str_eq(pack->levels[0].author, "Jos?");
    ck_assert_str_eq(pack->levels[0].title, "Café");
    ck_assert_str_eq(level_row(&pack->levels[0], 0)->cells, "d.E*!#@xyzabcv|+..g5........{");
}
END_TEST

struct example {
    const char *set, *message;
};

static const struct example oddities[] = {
    {HEAD "Bricks:\nddd\n" ROWS_17 BONUS, "set:5: warning: the row has 3 of its 14 columns"},
    {HEAD "Bricks:\ndQd...........\n" ROWS_17 BONUS,
     "set:5: warning: column 2: 'Q' is not a brick"},
    {HEAD BRICKS "Bonus:\n..9...........\n" ROWS_17,
     "set:24: warning: column 3: '9' is not a bonus"},
    {LEVEL "\nThe end\n\x1a", "set:43: warning: text outside a level is ignored"},
    {HEAD "Bricks:\n" ROW ROWS_17 BONUS, "set:1: warning: there is no brick to break"},
};

START_TEST(an_odd_set_plays_with_a_warning)
{
    const char *problems = load_text(oddities[_i].set, true);
    ck_assert_contains(problems, oddities[_i].message);
    ck_assert_str_eq(report_text(run_script("game bricks\nlevels set\n99999 auto\n"), "status"),
                     "won");
}
END_TEST

static const struct example damage[] = {
    {LEVEL HEAD "Bricks:\n" ROW, "set:46: the file ends inside the level that starts at line 42"},
    {HEAD "Bricks:\n" ROWS_17 BONUS, "set:22: only 17 of the 18 rows follow 'Bricks:'"},
    {HEAD BRICKS ROW BONUS, "set:23: expected 'Bonus:' here"},
    {"Level:\nAnon\n" BRICKS BONUS, "set:4: expected 'Bricks:' here"},
    {LEVEL "Levle:\nAnon\nTitle\n" BRICKS BONUS, "set:45: this is outside any level"},
    {"Version: 1.00\n", "set:1: the set has no levels"},
    {HEAD BONUS LEVEL HEAD BONUS, "set:67: expected 'Bricks:' here"},
};

START_TEST(a_damaged_set_is_refused_at_its_line)
{
    const char *problems = load_text(damage[_i].set, false);
    ck_assert_contains(problems, damage[_i].message);
    ck_assert_int_eq(shell("game bricks\nlevels set\n", "overscan run").status, 2);
}
END_TEST

START_TEST(the_author_is_on_the_screen_and_a_recording_replays)
{
    write_file("set", LEVEL);
    struct result played = shell("game bricks\nlevels set\nscreen\n900 auto\n",
                                 "overscan run --record tape && rm set");
    ck_assert_contains(played.out, " Title by Anon ");
    const char *replayed = run_script(read_file("tape"));
    ck_assert_str_eq(report_text(replayed, "hash"), report_text(strchr(played.out, '{'), "hash"));
}
END_TEST

static void check_round_trip(const struct level *level)
{
    for (int i = 0; i < level->rows; i++) {
        struct problems problems = {0};
        struct map_row row = {0};
        const char *cells = level_row(level, i)->cells;
        if (!bricks_game.read_row(cells, &row, &problems) || strcmp(row.cells, cells) != 0)
            ck_abort_msg("%s does not read back: %s", cells, problems.first);
    }
}

/* Plays one level of the loaded set as a game of its own, and returns whether it was cleared. */
static bool pilot_clears(const char *path, int index)
{
    enum { TICKS_CHECKED = 10000, TICKS_BETWEEN_CHECKS = 100, TWENTY_MINUTES = 20 * 60 * 60 };
    struct setup setup;
    struct match match = {0};
    struct problems problems = {0};
    const struct level *level = &pack->levels[index];
    setup_standard(&setup, &bricks_game);
    setup.pack = pack_new();
    pack_add_level(setup.pack, level->title, level->settings, 0, &problems);
    for (int row = 0; row < level->rows; row++)
        pack_add_row(setup.pack, level_row(level, row), 1, &problems);
    match_start(&match, &setup);
    pack_release(setup.pack);
    for (int ticks = 0; ticks < TICKS_CHECKED; ticks += TICKS_BETWEEN_CHECKS) {
        let_pilot_play(&match, TICKS_BETWEEN_CHECKS);
        const char *fault = bricks_fault(bricks_of(&match));
        if (fault)
            ck_abort_msg("%s, level %d: %s", path, index + 1, fault);
    }
    let_pilot_play(&match, TWENTY_MINUTES - TICKS_CHECKED);
    bool is_cleared = match.progress->status == STATUS_WON;
    match_free(&match);
    return is_cleared;
}

START_TEST(every_debian_level_loads_and_plays_and_99_in_100_are_cleared)
{
    glob_t sets;
    int levels = 0;
    int cleared = 0;
    ck_assert_msg(glob(DEBIAN_SETS "/*", 0, NULL, &sets) == 0, "install lbreakout2-data");
    for (size_t set = 0; set < sets.gl_pathc; set++) {
        load(sets.gl_pathv[set], true);
        for (int i = 0; i < pack->count; i++, levels++) {
            check_round_trip(&pack->levels[i]);
            cleared += pilot_clears(sets.gl_pathv[set], i);
        }
    }
    printf("%zu sets: the pilot clears %d of %d levels\n", sets.gl_pathc, cleared, levels);
    fflush(stdout);
    globfree(&sets);
    ck_assert_int_ge(levels, 2416);
    ck_assert_int_ge(cleared, levels * 99 / 100);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("lbreakout");
    const char *ci = getenv("CI");
    tcase_add_loop_test(tests, an_odd_set_plays_with_a_warning, 0, COUNT_OF(oddities));
    tcase_add_loop_test(tests, a_damaged_set_is_refused_at_its_line, 0, COUNT_OF(damage));
    tcase_add_test(tests, crs_wide_rows_and_spaces_are_read_without_remark_and_latin_1_with_one);
    tcase_add_test(tests, the_author_is_on_the_screen_and_a_recording_replays);
    if (access(DEBIAN_SETS, R_OK) == 0 || (ci && strcmp(ci, "true") == 0))
        tcase_add_test(tests, every_debian_level_loads_and_plays_and_99_in_100_are_cleared);
    else
        puts("lbreakout2-data is not installed, so its levels are not played");
    return suite_run();
}
