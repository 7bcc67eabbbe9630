/* `overscan packs`. */
#include "support/pty_games.h"

#include "base/json.h"

#define SETS ".lgames/lbreakout2-levels"

static void install_packs(void)
{
    must_run("mkdir -p d/levels/folder " SETS " && mkfifo d/levels/pipe && cp '" SOURCE_FOLDER
             "/tests/fuzz/seeds/lbreakout/set.txt' " SETS "/Old");
    write_file("d/levels/mine.txt", straight_cave("Mine", 5));
    write_file("d/levels/mine.txt~", straight_cave("Copy", 5));
    write_file("d/levels/flyer.txt", straight_cave("Namesake", 5));
    write_file("d/levels/endless", straight_cave("Hidden", 5));
    write_file("d/levels/both", "game quantum\ngame flyer\nlevels mine\n");
    write_file("d/levels/no game", "map\n....................\nend\n");
    write_file("d/levels/bad.txt", "game flyer\nmap\n");
    write_file("d/levels/typo", "game flier\n");
    write_file("d/levels/odd\033[2J\"\377", straight_cave("Odd", 5));
}

START_TEST(each_pack_is_listed_with_its_game_levels_and_file)
{
    install_packs();
    const char *list = must_run("overscan packs --data d | tr -s ' '");
    static const char *const lines[] = {
        "\nendless flyer 1 (built in)\n",
        "\nmine flyer 1 d/levels/mine.txt\n",
        "\nflyer.txt flyer 1 d/levels/flyer.txt\n",
        "\nendless flyer hidden d/levels/endless\n",
        "\nboth flyer 1 d/levels/both\nboth quantum ",
        "\nno game flyer 1 d/levels/no game\nodd?[2J\"? flyer 1 ",
        "\nbad.txt flyer broken d/levels/bad.txt\n",
        "\ntypo - broken d/levels/typo\n",
        "\nOld bricks ",
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        ck_assert_contains(list, lines[i]);
    ck_assert(!strstr(list, "~") && !strstr(list, "pipe") && !strstr(list, "folder"));
}
END_TEST

START_TEST(every_name_in_the_json_plays_with_so_many_levels)
{
    install_packs();
    write_file("mine", "game bricks\n"); /* here it comes before the data folder's mine.txt */
    write_file("d/levels/both", "game quantum\ngame flyer\n");
    const char *list = must_run("rm d/levels/odd*; overscan packs --data d --json");
    int played = 0;
    for (int i = 0; *json_find(list, format("%d", i), &(size_t){0}) == '{'; i++) {
        if (strcmp(report_text(list, format("%d.status", i)), "ok") != 0)
            continue;
        const char *command = format("overscan %s --data d --levels '%s' --level ",
                                     report_text(list, format("%d.game", i)),
                                     report_text(list, format("%d.name", i)));
        int levels = (int)report_int(list, format("%d.levels", i));
        ck_assert_int_eq(shell("", format("%s%d", command, levels)).status, 0);
        ck_assert_int_eq(shell("", format("%s%d", command, levels + 1)).status, 2);
        played++;
    }
    ck_assert_int_ge(played, 10);
    ck_assert_contains(list, "{\"name\":\"mine.txt\",");
}
END_TEST

START_TEST(a_guest_is_shown_no_path_and_nothing_from_the_hosts_home)
{
    install_packs();
    const char *list = must_run("for words in packs 'packs --json'; do SSH_ORIGINAL_COMMAND=$words "
                                "overscan host --data $HOME/d --player Ann 2>&1; done");
    ck_assert_contains(list, "\nmine ");
    ck_assert_contains(list, "{\"name\":\"mine\",");
    ck_assert(!strchr(list, '/') && !strstr(list, "Old") && !strstr(list, "typo"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("pack list");
    tcase_add_test(tests, each_pack_is_listed_with_its_game_levels_and_file);
    tcase_add_test(tests, every_name_in_the_json_plays_with_so_many_levels);
    tcase_add_test(tests, a_guest_is_shown_no_path_and_nothing_from_the_hosts_home);
    return suite_run();
}
