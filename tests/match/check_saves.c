/* `save`, `restore` and `print KEY...`. */
#include "support/support.h"

#include <stdlib.h>

#define SEARCH SOURCE_FOLDER "/examples/flyer_search.py"

enum { NAMES = 4, STEPS = 120, ROUNDS = 12 };

static const char *random_controls(struct rng *dice)
{
    static const char *const held[] = {"auto",       "auto", "auto",      "auto",       "left fire",
                                       "right fire", "up",   "down fire", "aim 99 120", "-"};
    int roll = rng_below(dice, 100);
    if (roll < 3)
        return roll ? "1 skip\n" : "1 retry\n";
    return format("%d %s\n", rng_below(dice, roll < 20 ? 900 : 40),
                  held[rng_below(dice, COUNT_OF(held))]);
}

/* Writes branching.txt, and straight.txt with only the line that survives. */
static void write_random_scripts(const char *heading, struct rng *dice)
{
    const char *saved[NAMES] = {0};
    const char *straight = heading;
    const char *branching = heading;
    for (int i = 0; i < STEPS; i++) {
        int name = rng_below(dice, NAMES);
        int roll = rng_below(dice, 10);
        if (roll < 2) {
            saved[name] = straight;
            branching = format("%ssave s%d\n", branching, name);
        } else if (roll < 4 && saved[name]) {
            straight = saved[name];
            branching = format("%srestore s%d\n", branching, name);
        } else {
            const char *line = random_controls(dice);
            straight = format("%s%s", straight, line);
            branching = format("%s%s", branching, line);
        }
    }
    write_file("branching.txt", branching);
    write_file("straight.txt", straight);
}

/* Returns the output. */
static const char *assert_alike(const char *command)
{
    struct result straight = shell("", format("f=straight; %s", command));
    struct result branching = shell("", format("f=branching; %s", command));
    ck_assert_msg(!straight.status && !branching.status, "%s: %s", command, branching.err);
    ck_assert_str_eq(branching.out, straight.out);
    return straight.out;
}

static const char *const headings[] = {"game bricks\nlives 1\n", "game bricks\nrules lesson\n",
                                       "game flyer\nlevel 8\n", "game flyer\nlevels endless\n",
                                       "game quantum\nlevel 12\n"};

START_TEST(any_mix_of_saves_and_restores_ends_as_the_surviving_line_does)
{
    struct rng dice = {(uint64_t)_i};
    for (int round = 0; round < ROUNDS; round++) {
        write_random_scripts(format("%sseed %d\n", headings[_i], round), &dice);
        const char *report = assert_alike("overscan run $f.txt");
        ck_assert_str_eq(assert_alike("overscan run --force --record $f.rec $f.txt"), report);
        assert_alike("grep -v ^recording $f.rec | cksum");
        ck_assert_str_eq(report_text(assert_alike("overscan run $f.rec"), "hash"),
                         report_text(report, "hash"));
        assert_alike("overscan explain budget $f.txt");
    }
}
END_TEST

START_TEST(a_game_that_is_over_can_be_restored)
{
    const char *out = run_script("game flyer\nlives 1\nsave start\n9999 left fire\n"
                                 "expect status over\nrestore start\n5 fire\n");
    ck_assert_int_eq(count_lines(out), 1);
    ck_assert_str_eq(out, run_script("game flyer\nlives 1\n5 fire\n"));
}
END_TEST

START_TEST(mistakes_with_saves_name_their_line)
{
    assert_refused("game flyer\nsave\n", 2, "save needs a name");
    assert_refused("game flyer\nsave a b\n", 2, "'b'");
    assert_refused("game flyer\nsave a\nrestore A\n", 3, "nothing has been saved as 'A'");
    assert_refused(format("game flyer\nsave %s\n", repeated("x", 201)), 2, "200 bytes");
    assert_refused("game flyer\nsave a\nseed 3\n", 3, "must come before");
    struct result other_game = shell("game flyer\nsave a\ngame flyer\nrestore a\n", "overscan run");
    ck_assert_contains(other_game.err, ":4: nothing has been saved as 'a' in this game");
}
END_TEST

START_TEST(saves_have_a_limit_and_guests_a_lower_one)
{
    const char *saves = "(echo game bricks; echo rules lesson; seq %d | sed 's/^/save /'; "
                        "echo save 1; echo save more) | %s";
    struct result own = shell("", format(saves, SAVES_LIMIT, "overscan run"));
    ck_assert_contains(own.err, format(":%d: too many saves", SAVES_LIMIT + 4));
    struct result guest =
        shell("", format(saves, GUEST_SAVES_LIMIT,
                         "SSH_ORIGINAL_COMMAND=run overscan host --player Ann --data ."));
    ck_assert_contains(guest.err, format(":%d: too many saves", GUEST_SAVES_LIMIT + 4));
}
END_TEST

START_TEST(a_run_that_is_stopped_still_records_the_surviving_line)
{
    struct result stopped = shell(
        "", "mkfifo in out; overscan run --record r.txt in >out & exec 4<out 3>in\n"
            "printf 'game flyer\\nsave a\\n9 fire\\nrestore a\\n70 auto\\nprint hash\\n' >&3\n"
            "head -1 <&4; kill $!; wait $!; echo $?; overscan run r.txt");
    ck_assert_int_eq(strtol(from_line(stopped.out, 2), NULL, 10), 128 + 15);
    ck_assert_int_eq(report_int(from_line(stopped.out, 3), "ticks"), 70);
    ck_assert_str_eq(report_text(from_line(stopped.out, 3), "hash"),
                     report_text(stopped.out, "hash"));
}
END_TEST

static const char *const games[] = {"bricks", "flyer", "quantum"};

START_TEST(every_key_prints_as_it_stands_in_the_report)
{
    const char *compare =
        "import json, subprocess, sys\n"
        "def paths(value, path):\n"
        "    yield path, value\n"
        "    inner = value.items() if type(value) is dict else enumerate(value) "
        "if type(value) is list else ()\n"
        "    for key, each in inner: yield from paths(each, f'{path}.{key}'.lstrip('.'))\n"
        "def run(lines): return subprocess.check_output(['overscan', 'run'], text=True,\n"
        "    input=f'game {sys.argv[1]}\\nlevel 9\\n400 auto\\n{lines}').splitlines()\n"
        "all = list(paths(json.loads(run('')[0]), ''))[1:]\n"
        "answers = run(''.join(f'print {key}\\n' for key, _ in all))\n"
        "assert [json.loads(line) for line in answers[:-1]] == [dict([pair]) for pair in all]\n"
        "print(len(all))\n";
    struct result result = shell(compare, format("python3 - %s", games[_i]));
    ck_assert_str_eq(result.err, "");
    ck_assert_int_gt(strtol(result.out, NULL, 10), 30);
}
END_TEST

START_TEST(keys_are_printed_in_the_order_asked_and_under_a_trace)
{
    const char *answer = "{\"state.x\":76,\"status\":\"ready\",\"state.shots.0.x\":null}\n";
    struct result traced = shell("game flyer\nprint state.x status state.shots.0.x\nprint\n"
                                 "PRINT “State.X”, 'status',\tstate.shots.0.x # why\n",
                                 "overscan run --trace");
    ck_assert_str_eq(traced.out, format("%s%s", answer, answer));
    assert_refused("game flyer\nprint score lifes\n", 2, "the report has no 'lifes'");
    assert_refused("game flyer\nprint status.x\n", 2, "the report has no 'status.x'");
    assert_refused("game flyer\nprint state.rows[0]\n", 2, "remove '[0]'");
}
END_TEST

START_TEST(the_search_example_outscores_the_pilot)
{
    struct result searched = shell("", "python3 " SEARCH " --level 14 --record best.txt");
    ck_assert_str_eq(searched.err, "");
    ck_assert_str_eq(searched.out, shell("", "overscan run best.txt").out);
    ck_assert_str_eq(report_text(searched.out, "piloted"), "false");
    ck_assert_int_gt(report_int(searched.out, "score"),
                     report_int(run_script("game flyer\nlevel 14\n99999 auto\n"), "score"));
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("saves");
    tcase_add_loop_test(tests, any_mix_of_saves_and_restores_ends_as_the_surviving_line_does, 0,
                        COUNT_OF(headings));
    tcase_add_test(tests, a_game_that_is_over_can_be_restored);
    tcase_add_test(tests, mistakes_with_saves_name_their_line);
    tcase_add_test(tests, saves_have_a_limit_and_guests_a_lower_one);
    tcase_add_test(tests, a_run_that_is_stopped_still_records_the_surviving_line);
    tcase_add_loop_test(tests, every_key_prints_as_it_stands_in_the_report, 0, COUNT_OF(games));
    tcase_add_test(tests, keys_are_printed_in_the_order_asked_and_under_a_trace);
    tcase_add_test(tests, the_search_example_outscores_the_pilot);
    return suite_run();
}
