/* Names that cannot pass for another's. */
#include "store/guest_names.h"
#include "store/name_look.h"
#include "support/guests.h"

static const char *const alike[][2] = {{"Ann", "Аnn"},
                                       {"Ann", "ΑΝΝ"},
                                       {"Ann", "aNN"},
                                       {"Ann", "Ａｎｎ"},
                                       {"Ann", "𝐀𝐧𝐧"},
                                       {"Ann", "A\u200dnn\ufe0f"},
                                       {"Ann", "Ann\u3164"},
                                       {"Ann", "\u2800Ann"},
                                       {"Ann", "Ann\u0e34"},
                                       {"Ann", "Ạnn"},
                                       {"Ann Lee", "Ann \u200c\u00a0Lee"},
                                       {"José", "Jose\u0301"},
                                       {"Nguyễn", "Nguye\u0302\u0303n"},
                                       {"Bill", "BiII"},
                                       {"Ilse", "1lse"},
                                       {"Bob", "B0b"},
                                       {"Bob", "Воb"},
                                       {"vera", "νera"},
                                       {"Иван", "ИВАН"},
                                       {"Андрей", "Андреи\u0306"},
                                       {"Νίκος", "ΝΙΚΟΣ"},
                                       {"Strauß", "STRAUSS"},
                                       {"ガンダム", "ｶﾞﾝﾀﾞﾑ"},
                                       {"ぱん", "は\u309aん"},
                                       {"한", "\u1112\u1161\u11ab"},
                                       {"أحمد", "\u0627\u0654حمد"},
                                       {"\u095bरा", "\u091c\u093cरा"}};

static const char *const distinct[][2] = {
    {"Ann", "Anna"},   {"Ann", "Avv"},    {"Ann Lee", "AnnLee"}, {"Иван", "Инна"},
    {"Нина", "Nina"},  {"Νίκος", "Νίκη"}, {"かき", "がき"},      {"ばん", "ぱん"},
    {"민수", "민서"},  {"राम", "रमा"},    {"कुल", "कल"},          {"กิน", "กัน"},
    {"محمد", "محمود"}, {"דן", "דנה"},     {"小明", "小红"},      {"🐈", "🐕"}};

START_TEST(names_that_could_be_confused_look_alike_and_honest_ones_do_not)
{
    text_use_utf8();
    for (int i = 0; i < COUNT_OF(alike); i++)
        ck_assert_msg(names_look_alike(alike[i][0], alike[i][1]), "%s, %s", alike[i][0],
                      alike[i][1]);
    for (int i = 0; i < COUNT_OF(distinct); i++)
        ck_assert_msg(!names_look_alike(distinct[i][0], distinct[i][1]), "%s, %s", distinct[i][0],
                      distinct[i][1]);
}
END_TEST

static struct result rename_to(const char *public_file, const char *name)
{
    return shell("", with_key(public_file, format("name %s", name)));
}

START_TEST(a_guest_takes_any_honest_name_and_no_other)
{
    static const char *const refused[][2] = {{"Аnn", "another guest"},
                                             {"AUT0", "arcade itself"},
                                             {"ghοst", "arcade itself"},
                                             {"\u200d\u3164", "can be seen"},
                                             {"a\033[2J", "printable"},
                                             {"\xff", "printable"},
                                             {"一二三四五六七八九", "16 columns"}};
    static const char *const honest[] = {"Ann Lee", "Иван", "محمد", "क्षमा", "小明", "\"Q\" #1?"};
    rename_to(new_key("ann"), "Ann");
    const char *bob = new_key("bob");
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_fails(rename_to(bob, refused[i][0]), refused[i][1]);
    for (int i = 0; i < COUNT_OF(honest); i++) {
        rename_to(bob, honest[i]);
        ck_assert_str_eq(rename_to(bob, "").out, format("%s\n", honest[i]));
    }
    ck_assert_int_eq(count_files(ARCADE "/names/*"), 2);
}
END_TEST

START_TEST(player_takes_no_name_that_a_guest_has_and_keeps_its_own)
{
    const char *host = "SSH_ORIGINAL_COMMAND=scores overscan host --data " ARCADE " --player";
    rename_to(new_key("ann"), "Ann");
    assert_fails(shell("", format("%s Ann", host)), "another guest");
    ck_assert_int_eq(count_files(ARCADE "/guests/*"), 1);
    must_run(format("%s Bob", host));
    assert_fails(rename_to("ann.key.pub", "B0B"), "another guest");
    assert_fails(guests("rename Bob Rob"), "--player");
}
END_TEST

START_TEST(scores_follow_a_guest_and_keep_their_old_names_from_others)
{
    const char *ann = new_key("ann");
    rename_to(ann, "Ann");
    score_with_key(ann);
    for (int i = 1; i < GUEST_NAMES; i++)
        ck_assert_int_eq(rename_to(ann, format("Bea %d", i)).status, 0);
    ck_assert_contains(must_run(with_key(ann, "scores")), " Bea 4\n");
    assert_fails(rename_to(new_key("bob"), "Аnn"), "another guest");
    assert_fails(rename_to(ann, "Cy"), "go back to one");
    ck_assert_int_eq(rename_to(ann, "ANN").status, 0);
    guests("rename ANN Cy");
    ck_assert_contains(must_run("overscan scores --verify --json --data " ARCADE),
                       "\"player\":\"Cy\"");
}
END_TEST

START_TEST(a_guest_changes_their_name_in_settings)
{
    rename_to(new_key("ann"), "Ann");
    rename_to(new_key("bob"), "Bob");
    struct pty *pty = pty_start(with_key("bob.key.pub", ""));
    choose_row(pty, "Settings");
    choose_row(pty, "Name");
    pty_type(pty, "\025Аnn" PRESS_ENTER);
    pty_await(pty, "Another guest has that name, or one like it.");
    pty_type(pty, "\025Rob" PRESS_ENTER);
    PTY_AWAIT(pty, pty_shows(pty, "Rob") && !pty_shows(pty, "Another guest"));
    ck_assert_str_eq(listed("Rob", "0.connections"), "1");
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("guest names");
    tcase_add_test(tests, names_that_could_be_confused_look_alike_and_honest_ones_do_not);
    tcase_add_test(tests, a_guest_takes_any_honest_name_and_no_other);
    tcase_add_test(tests, player_takes_no_name_that_a_guest_has_and_keeps_its_own);
    tcase_add_test(tests, scores_follow_a_guest_and_keep_their_old_names_from_others);
    tcase_add_test(tests, a_guest_changes_their_name_in_settings);
    return suite_run();
}
