/* How packs are found, combined with a script, listed and checked. */
#include "support/support.h"

#include "format/loader.h"
#include "format/packs.h"

#define WALL "map\n......d.......\nend\n"
#define CAVE_ROW "....##............................##....\n"
#define CLOSED_ROW "....################################....\n"

static void write_pack(const char *path, int lives)
{
    shell("", format("mkdir -p \"$(dirname '%s')\"", path));
    write_file(path, format("game bricks\nlives %d\n" WALL, lives));
}

static int64_t lives_from(const char *command)
{
    struct result result = shell("", command);
    ck_assert_msg(result.status == 0, "%s", result.err);
    return report_int(result.out, "lives");
}

START_TEST(a_pack_is_sought_beside_the_script_then_here_then_in_the_data_folder)
{
    shell("game bricks\nlevels mine\n", "mkdir scripts && cat >scripts/s");
    write_pack(".local/share/overscan/levels/mine.txt", 11);
    ck_assert_int_eq(lives_from("overscan run scripts/s"), 11);
    write_pack("xdg/overscan/levels/mine.txt", 12);
    ck_assert_int_eq(lives_from("XDG_DATA_HOME=$PWD/xdg overscan run scripts/s"), 12);
    write_pack("data/levels/mine", 13);
    ck_assert_int_eq(lives_from("overscan run --data data scripts/s"), 13);
    write_pack("mine.txt", 14);
    ck_assert_int_eq(lives_from("overscan run scripts/s"), 14);
    write_pack("scripts/mine.txt", 15);
    ck_assert_int_eq(lives_from("overscan run scripts/s"), 15);
}
END_TEST

START_TEST(a_file_cannot_displace_a_shipped_pack)
{
    write_pack("bricks.txt", 50);
    ck_assert_int_ne(lives_from("overscan bricks"), 50);
    ck_assert_int_eq(lives_from("overscan bricks --levels bricks.txt"), 50);
}
END_TEST

START_TEST(a_name_may_hold_spaces_and_in_quotes_a_hash)
{
    write_pack("my pack.txt", 21);
    write_pack("pack #2.txt", 22);
    run_script("game bricks\nlevels my pack.txt # mine\nexpect lives 21\n"
               "game bricks\nlevels “pack #2.txt” # mine\nexpect lives 22\n");
}
END_TEST

START_TEST(a_script_overrides_its_pack_which_overrides_the_options)
{
    write_file("p", "level 2\ntv pal\npaddle-width 80\n" WALL WALL WALL);
    struct result result = shell("level 3\npaddle-width 20\nexpect level 3\nexpect state.width 20\n"
                                 "expect cycles.budget 6156\n",
                                 "overscan bricks --levels p --level 1 --tv ntsc");
    ck_assert_msg(result.status == 0, "%s", result.err);
}
END_TEST

START_TEST(a_pack_is_called_after_its_file_unless_a_line_names_it)
{
    write_pack("some/walls.txt", 3);
    ck_assert_str_eq(match_of("game bricks\nlevels some/walls\n")->setup.pack_name, "walls");
    ck_assert_str_eq(match_of("game bricks\npack Mine\nlevels some/walls\n")->setup.pack_name,
                     "Mine");
}
END_TEST

START_TEST(a_pack_may_have_a_part_for_each_game)
{
    write_file("p", "game flyer\nlives 31\nmap\n" CAVE_ROW "end\ngame bricks\nlives 32\n" WALL);
    ck_assert_int_eq(lives_from("overscan flyer --levels p"), 31);
    ck_assert_int_eq(lives_from("overscan bricks --levels p"), 32);
}
END_TEST

static const char *const bad_packs[][2] = {
    {"", "<stdin>:3: p has no levels for bricks"},
    {"# to do\n", "<stdin>:3: p has no levels for bricks"},
    {"game bricks\nrules lesson\n", "<stdin>:3: p has no levels for bricks"},
    {"game bricks\n" WALL "1 fire\n", "p:5: a pack has no controls"},
    {"game bricks\n" WALL "game bricks\n" WALL, "p:8: a second 'game bricks'"},
    {"game bricks\nlevels p\n", "p:2: packs name each other in a circle"},
    {"lives 3\ngame bricks\n", "p:2: 'game' must come before"},
    {"map\n..d..\nend\n", "p:2: "},
};

START_TEST(a_bad_pack_is_refused_at_the_line_to_blame)
{
    write_file("p", bad_packs[_i][0]);
    struct result result = shell("game bricks\nrules standard\nlevels p\n", "overscan run");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, bad_packs[_i][1]);
}
END_TEST

START_TEST(settings_that_would_break_a_named_pack_are_refused)
{
    write_file("crowd.txt", "game quantum\nmap\nOOOOOOOOOO 2\nend\n");
    assert_refused("game quantum\nlevels crowd.txt\nelectrons 6\n", 3,
                   "do not suit level 1 of crowd: this map has 140 particles");
}
END_TEST

START_TEST(an_lbreakout_set_may_start_with_blank_lines)
{
    const char *set = read_file(SOURCE_FOLDER "/tests/fuzz/seeds/lbreakout/set.txt");
    ck_assert_str_eq(run_script(format("\n\n%s", set)), run_script(set));
}
END_TEST

START_TEST(a_guest_can_name_installed_packs_but_no_files)
{
    struct choices choices = {.game = &bricks_game, .data_folder = "data", .names_only = true};
    static const char *const names[] = {"open", "secret", "../../secret", "./secret"};
    write_pack("data/levels/open", 5);
    write_pack("secret", 5);
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct setup setup = {0};
        choices.typed[CHOICE_LEVELS] = names[i];
        ck_assert(loader_make_setup(&setup, &choices, &(struct problems){0}) == (i == 0));
        pack_release(setup.pack);
    }
}
END_TEST

START_TEST(a_games_packs_are_listed_default_first_and_faulty_ones_too)
{
    struct names names = {0};
    write_pack("data/levels/walls.txt", 5);
    write_file("data/levels/faulty.txt", "game flyer\nmap\n");
    write_file("data/levels/empty.txt", "");
    packs_list(&names, &(struct choices){.game = &flyer_game, .data_folder = "data"});
    ck_assert_int_eq(names.count, 3);
    ck_assert_str_eq(format("%s %s %s", names.items[0], names.items[1], names.items[2]),
                     "flyer endless faulty.txt");
    names_free(&names);
}
END_TEST

#define LATER_SETTINGS(X)                 \
    X(LIVES, 0, "lives", 3, 1, 9)         \
    X(WIND, 2, "wind", 5, 0, 9, ADDED(1)) \
    X(FUEL, 1, "fuel", 7, 0, 9)

static const struct setting later_settings[] = {LATER_SETTINGS(SETTING_ENTRY)};

START_TEST(a_setting_added_in_mid_list_changes_no_hash_at_its_old_value)
{
    const struct setting earlier[] = {later_settings[0], later_settings[2]};
    struct pack before = {.levels = &(struct level){.settings = {3, 7}}, .count = 1};
    struct pack after = {.levels = &(struct level){.settings = {3, 1, 7}}, .count = 1};
    ck_assert(pack_hash(&after, later_settings, 3, "standard") ==
              pack_hash(&before, earlier, 2, "standard"));
    after.levels->settings[1] = 0;
    ck_assert(pack_hash(&after, later_settings, 3, "standard") !=
              pack_hash(&before, earlier, 2, "standard"));
}
END_TEST

START_TEST(an_added_setting_has_its_default_in_a_pack_and_its_old_value_in_a_recording)
{
    struct game game = flyer_game;
    game.settings = later_settings;
    game.setting_count = COUNT_OF(later_settings);
    struct heading heading;
    struct problems problems = {0};
    ck_assert(heading_begin(&heading, &game, &(struct choices){0}, &problems));
    ck_assert_int_eq(heading.settings[1], 5);
    char date[] = "2027-01-02T17:00:00Z";
    ck_assert(heading_read(&heading, "recording", &(struct words){date, 1, &problems}));
    ck_assert(heading.settings[1] == 1 && heading.settings[2] == 7);
    heading_free(&heading);
}
END_TEST

START_TEST(a_packs_hash_follows_its_rows_and_settings_but_not_its_titles)
{
    uint64_t plain = setup_pack_hash(&match_of("game bricks\n" WALL)->setup);
    ck_assert(
        setup_pack_hash(&match_of("game bricks\nauthor B\nmap A\n......d.......\nend\n")->setup) ==
        plain);
    ck_assert(setup_pack_hash(&match_of("game bricks\nmap\n......e.......\nend\n")->setup) !=
              plain);
    ck_assert(setup_pack_hash(&match_of("game bricks\nlives 9\n" WALL)->setup) != plain);
}
END_TEST

START_TEST(check_lists_every_mistake_once)
{
    write_file("p",
               "game bricks\nlifes 3\nmap\n..d..\n......Q.......\nend\nmap\n" WALL "speed 1\n");
    struct result result = shell("", "overscan check p");
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(shell(result.err, "cut -d' ' -f1 | xargs").out, "p:2: p:4: p:5: p:8: p:11:\n");
    ck_assert_str_eq(result.out, "p: 1 level, 5 errors, 0 warnings\n");
}
END_TEST

START_TEST(check_gives_the_worst_status_of_its_packs)
{
    write_pack("good", 3);
    write_file("closed", "game flyer\nmap\n" CAVE_ROW CLOSED_ROW "end\n");
    write_file("empty", "");
    ck_assert_int_eq(shell("", "overscan check good").status, 0);
    struct result result = shell("", "overscan check closed good");
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.err, "closed:4: ");
    ck_assert_contains(result.out, "good: 1 level, 0 errors");
    ck_assert_int_eq(shell("", "overscan check empty closed").status, 2);
    ck_assert_int_eq(shell("", "overscan check missing good").status, 2);
}
END_TEST

START_TEST(check_play_tries_each_level_even_after_a_lost_one)
{
    write_file("p",
               "game flyer\nmap Shut\n" CAVE_ROW CLOSED_ROW "end\nmap Open\n" CAVE_ROW "end\n");
    struct result result = shell("", "overscan check --play p");
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.out, "1  out of lives");
    ck_assert_contains(result.out, "2  cleared");
    ck_assert_contains(result.out, "the pilot cleared 1\n");
}
END_TEST

START_TEST(the_pilot_clears_every_shipped_level_and_check_finds_nothing)
{
    struct result result = shell("", format("overscan check --play %s", catalog_names[_i]));
    ck_assert_msg(result.status == 0, "%s", result.out);
    ck_assert_str_eq(result.err, "");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("packs");
    tcase_add_test(tests, a_pack_is_sought_beside_the_script_then_here_then_in_the_data_folder);
    tcase_add_test(tests, a_file_cannot_displace_a_shipped_pack);
    tcase_add_test(tests, a_name_may_hold_spaces_and_in_quotes_a_hash);
    tcase_add_test(tests, a_script_overrides_its_pack_which_overrides_the_options);
    tcase_add_test(tests, a_pack_is_called_after_its_file_unless_a_line_names_it);
    tcase_add_test(tests, a_pack_may_have_a_part_for_each_game);
    tcase_add_loop_test(tests, a_bad_pack_is_refused_at_the_line_to_blame, 0, COUNT_OF(bad_packs));
    tcase_add_test(tests, settings_that_would_break_a_named_pack_are_refused);
    tcase_add_test(tests, an_lbreakout_set_may_start_with_blank_lines);
    tcase_add_test(tests, a_guest_can_name_installed_packs_but_no_files);
    tcase_add_test(tests, a_games_packs_are_listed_default_first_and_faulty_ones_too);
    tcase_add_test(tests, a_setting_added_in_mid_list_changes_no_hash_at_its_old_value);
    tcase_add_test(tests,
                   an_added_setting_has_its_default_in_a_pack_and_its_old_value_in_a_recording);
    tcase_add_test(tests, a_packs_hash_follows_its_rows_and_settings_but_not_its_titles);
    tcase_add_test(tests, check_lists_every_mistake_once);
    tcase_add_test(tests, check_gives_the_worst_status_of_its_packs);
    tcase_add_test(tests, check_play_tries_each_level_even_after_a_lost_one);
    tcase_add_loop_test(tests, the_pilot_clears_every_shipped_level_and_check_finds_nothing, 0,
                        GAME_COUNT);
    return suite_run();
}
