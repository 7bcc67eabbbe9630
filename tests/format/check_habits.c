/* Files as people type and paste them: each is read as meant, or its cause is named. */
#include "support/pty_games.h"

#include "format/loader.h"
#include "format/packs.h"

#define BRICKS "game bricks\n"
#define ROW "......d.......\n"
#define WALL "map\n" ROW "end\n"

static const char *const same[][2] = {
    {"lives = 5", "lives 5"},
    {"lives=5;", "lives 5"},
    {"lives: \"5\",", "lives 5"},
    {"lives := 5 // five", "lives 5"},
    {"lives = 5 ; five", "lives 5"},
    {"lives 5;", "lives 5"},
    {"// a\n; b\n--seed 5", "seed 5"},
    {"--seed=5", "seed 5"},
    {"rules “lesson”", "rules lesson"},
    {"levels = 'bricks';", ""},
    {"ball_speed 130", "ball-speed 130"},
    {"capsule-percent 50%\nspeed 50%", "capsule-percent 50\nspeed 50"},
    {"seed 1,234,567", "seed 1234567"},
    {"1,000 -\nexpect ticks = 1,000", "1000 -"},
    {"10\u202fleft\n5\u2009fire\u200e\n\u30005 ri\u00adght\u2060", "10 left\n5 fire\n5 right"},
    {"1 aim −5, 6\n3 −", "1 aim -5 6\n3 -"},
};

START_TEST(a_habit_is_read_as_it_was_meant)
{
    ck_assert_str_eq(run_script(format("game: bricks\n%s\n99 auto\n", same[_i][0])),
                     run_script(format(BRICKS "%s\n99 auto\n", same[_i][1])));
}
END_TEST

static const char *const named[][2] = {
    {"[level]", "no [sections]"},
    {"{", "not JSON"},
    {"10 left // go", "a comment starts with #"},
    {"lives = 5 ; seed = 2", "unexpected ';'"},
    {"clear-points 5\u202f000", "no spaces"},
    {"5 000 left", "no spaces"},
    {"1 aim 5,100", "a space between"},
    {"１０ left", "U+FF11"},
    {"liv\u0435s 5", "U+0435"},
    {"ball\u2011speed 50", "U+2011"},
    {"lives\u200d 5", "U+200D"},
    {"# note\u2028lives 5", "U+2028"},
    {"10\xa0left", "save the file as UTF-8"},
};

START_TEST(what_cannot_be_read_has_its_cause_named)
{
    assert_refused(format(BRICKS "%s\n", named[_i][0]), 2, named[_i][1]);
}
END_TEST

static const char *const titles[][2] = {
    {"map = Top #1", "Top #1"},
    {"map: \"A; B\";", "A; B"},
    {"map “It’s”", "It's"},
    {"map \"A\" or \"B\"", "\"A\" or \"B\""},
    {"map :) a // b;", ":) a // b;"},
    {"map a\u200cb\u200dc", "a\u200cb\u200dc"},
    {"recording 2027\nmap = \"x\";", "= \"x\";"},
    {"recording 2027\nmap \"x\"", "\"x\""},
};

START_TEST(a_title_loses_only_its_separator_and_quotes_and_in_a_recording_nothing)
{
    struct match *match = match_of(format(BRICKS "%s\n" ROW "end\n", titles[_i][0]));
    ck_assert_str_eq(match->setup.pack->levels[0].title, titles[_i][1]);
}
END_TEST

static const char *const values[][2] = {
    {"name = Ada", "Ada"}, {"name=Ada;", "Ada"},       {"name: 'Ada', # me", "Ada"},
    {"name :)", ":)"},     {"name \"= x\"", "= x"},    {"key-fire =", "="},
    {"key-auto ;", ";"},   {"key-left : a", ": a"},    {"key-releases = off", "off"},
    {"key-auto=;", ";"},   {"name = Ada // me", "Ada"}};

START_TEST(a_separator_is_dropped_unless_it_is_a_key_or_part_of_a_name)
{
    struct text line = {0};
    text_add(&line, "name ");
    words_write_rest(&line, values[_i][1]);
    const char *spellings[] = {values[_i][0], text_string(&line)};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        struct words words = {.rest = (char *)format("%s", spellings[i])};
        ck_assert(words_keyword(&words));
        ck_assert_str_eq(words_rest(&words), values[_i][1]);
    }
    text_free(&line);
}
END_TEST

static const char *const one_error[][2] = {
    {BRICKS "map Caf\xe9\n" ROW "end\n", "p:2: the title is not UTF-8"},
    {BRICKS "author Andr\xe9\n" WALL, "p:2: the author is not UTF-8"},
    {BRICKS "pack \x93x\x94\n" WALL, "save the file as UTF-8"},
    {BRICKS "player \xe9\n" WALL, "p:2: the player is not UTF-8"},
    {BRICKS "map\nball-speed 90\n" ROW "end\n", "move it above the map\n"},
    {BRICKS "map\nauthor: Ada\n" ROW "end\n", "move it above the map\n"},
    {BRICKS "map\n" ROW "lives=3\n" ROW "end\n", "move it above the map, or"},
    {BRICKS "map\n" ROW "lives 3\n" WALL, "'end' that is missing"},
    {BRICKS "map\n…...d.......\nend\n", "U+2026"},
    {BRICKS "map\n......d.......\u200d\nend\n", "U+200D"},
    {BRICKS "map\n  ?.............\nend\n", "column 3:"},
    {"game quantum\nmap\n  O?\nend\n", "column 4:"},
    {"game flyer\nmap\n?...##............................##....\nend\n", "at column 1 "},
    {"game flyer\nmap\n  #...##............................##....\nend\n", "column 3 must"},
};

START_TEST(check_gives_one_error_for_one_mistake)
{
    write_file("p", one_error[_i][0]);
    struct result result = shell("", "overscan check p");
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, one_error[_i][1]);
    ck_assert_contains(result.out, " 1 error,");
}
END_TEST

START_TEST(a_title_that_is_not_utf8_still_plays)
{
    ck_assert_int_eq(report_int(run_script(format("%s5 fire\n", one_error[0][0])), "ticks"), 5);
}
END_TEST

START_TEST(check_says_when_a_built_in_pack_hides_a_file)
{
    write_file("flyer.txt", "game flyer\nmap\n");
    struct result result = shell("", "overscan check flyer");
    ck_assert_contains(result.out, "flyer (built in): ");
    ck_assert_contains(result.err, "name it as ./flyer.txt");
    ck_assert_contains(shell("game flyer\nlevels flyer\n", "cat >p; overscan check p").err,
                       "p:2: warning: flyer is the built-in pack");
    ck_assert_str_eq(shell("game flyer\n", "cat >p; overscan check p").err, "");
}
END_TEST

static bool is_in_menu(const struct choices *choices, const char *name)
{
    struct names names = {0};
    bool found = false;
    packs_list(&names, choices);
    for (int i = 0; i < names.count; i++)
        found |= strcmp(names.items[i], name) == 0;
    names_free(&names);
    return found;
}

static bool can_be_named(struct choices choices, const char *name)
{
    struct setup setup = {0};
    choices.typed[CHOICE_LEVELS] = name;
    bool made = loader_make_setup(&setup, &choices, &(struct problems){0});
    pack_release(setup.pack);
    return made;
}

static const struct {
    const char *path;
    bool listed, for_guests;
} places[] = {{"data/levels/open.txt", true, true},
              {"data/levels/.heading.txt", false, false},
              {"data/levels/open.txt~", false, false},
              {"data/levels/open.bak", false, false},
              {".lgames/lbreakout2-levels/Mine", true, false},
              {".lbreakouthd/levels/Mine", true, false}};

START_TEST(a_guest_can_name_just_what_the_menu_lists)
{
    struct choices owner = {.game = &bricks_game, .data_folder = "data"};
    struct choices guest = {.game = &bricks_game, .data_folder = "data", .names_only = true};
    const char *name = files_base_name(places[_i].path);
    must_run("mkdir -p data/levels .lgames/lbreakout2-levels .lbreakouthd/levels && mkfifo "
             "data/levels/pipe");
    write_file(places[_i].path, "game: \"bricks\"\n" WALL);
    ck_assert(can_be_named(owner, name) && is_in_menu(&owner, name) == places[_i].listed);
    ck_assert(can_be_named(guest, name) == places[_i].for_guests);
    ck_assert(is_in_menu(&guest, name) == places[_i].for_guests);
    ck_assert(!is_in_menu(&owner, "pipe") && !can_be_named(owner, "pipe") &&
              !can_be_named(guest, "pipe"));
}
END_TEST

START_TEST(help_is_about_the_rules_that_are_being_played)
{
    struct pty *pty = pty_start("overscan bricks --rules lesson");
    pty_await(pty, "B R I C K");
    pty_type(pty, "?");
    pty_await(pty, "no bricks, lives or score");
    ck_assert(!pty_shows(pty, "capsules"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("habits");
    tcase_add_loop_test(tests, a_habit_is_read_as_it_was_meant, 0, COUNT_OF(same));
    tcase_add_loop_test(tests, what_cannot_be_read_has_its_cause_named, 0, COUNT_OF(named));
    tcase_add_loop_test(tests,
                        a_title_loses_only_its_separator_and_quotes_and_in_a_recording_nothing, 0,
                        COUNT_OF(titles));
    tcase_add_loop_test(tests, a_separator_is_dropped_unless_it_is_a_key_or_part_of_a_name, 0,
                        COUNT_OF(values));
    tcase_add_loop_test(tests, check_gives_one_error_for_one_mistake, 0, COUNT_OF(one_error));
    tcase_add_test(tests, a_title_that_is_not_utf8_still_plays);
    tcase_add_test(tests, check_says_when_a_built_in_pack_hides_a_file);
    tcase_add_loop_test(tests, a_guest_can_name_just_what_the_menu_lists, 0, COUNT_OF(places));
    tcase_add_test(tests, help_is_about_the_rules_that_are_being_played);
    return suite_run();
}
