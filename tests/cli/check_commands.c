/* The command line, and the commands that need no terminal. */
#include "support/pty.h"

#include <stdlib.h>

static const char *const misuses[][2] = {
    {"brikcs", "did you mean 'bricks'"},
    {"pong", "--help lists the commands"},
    {"explain", "span, scan, masks, loop or budget"},
    {"run --trase", "did you mean '--trace'"},
    {"run -trace", "did you mean '--trace'"},
    {"flyer --auto", "'600 auto'"},
    {"flyer --glyphs asci", "unknown glyphs"},
    {"help brikcs", "did you mean 'bricks'"},
    {"run --tra", "unknown option"},
    {"run --json", "this command has no --json"},
    {"run --trace=yes", "takes no value"},
    {"run --seed", "--seed needs N"},
    {"run --seed=", "--seed needs N"},
    {"run --seed x", "overscan: seed must be a whole number"},
    {"run --tv secam", "use ntsc or pal"},
    {"run --level 9999", "overscan: there is no level 9999"},
    {"run --levels nowhere", "overscan: no pack or file 'nowhere'"},
    {"run missing", "missing: cannot open"},
    {"run .", ".: cannot read"},
    {"run -- --trace", "--trace: cannot open"},
    {"run >&-", "cannot write"},
    {"run --record no/such/folder", "cannot record"},
    {"bricks extra", "unexpected 'extra'"},
    {"check", "check needs PACK"},
    {"cast", "cast needs FILE"},
    {"cast /dev/null", "no game in it"},
    {"cast - --glyphs fancy", "unknown glyphs"},
    {"cast - --size 160", "such as 160x48"},
    {"cast - --size 160x48x2", "such as 160x48"},
    {"cast - --size 79x24", "the width is 79"},
    {"cast - --size 80x121", "the height is 121"},
    {"cast - >&-", "cannot write"},
    {"explain budget >&-", "cannot write"},
};

START_TEST(misuse_gets_one_line_and_status_2)
{
    struct result result = shell("game bricks\n", format("overscan %s", misuses[_i][0]));
    ck_assert_int_eq(result.status, 2);
    ck_assert_contains(result.err, misuses[_i][1]);
    ck_assert_int_eq(count_lines(result.err), 1);
    ck_assert_str_eq(result.out, "");
}
END_TEST

START_TEST(the_version_and_the_help_go_to_stdout)
{
    ck_assert_str_eq(shell("", "overscan --version").out, "overscan " PACKAGE_VERSION "\n");
    ck_assert_str_eq(shell("", "overscan help").out, shell("", "overscan -h").out);
    ck_assert_contains(shell("", "overscan run --seed 1 --help").out, "Usage: overscan run");
}
END_TEST

static const char *const choices[][4] = {
    /* the game, a choice, and two values that play differently */
    {"bricks", "rules", "lesson", "standard"},
    {"bricks", "seed", "7", "8"},
    {"bricks", "level", "2", "3"},
    {"bricks", "tv", "pal", "ntsc"},
    {"flyer", "pilot", "near", "lanes"},
    {"flyer", "levels", "endless", "flyer"},
};

START_TEST(a_line_matches_its_option_and_overrides_it)
{
    const char *const *choice = choices[_i];
    const char *command = format("overscan run --%s", choice[1]);
    const char *plain = format("game %s\n900 auto\n", choice[0]);
    const char *lined = format("game %s\n%s %s\n900 auto\n", choice[0], choice[1], choice[2]);
    const char *wanted = run_script(lined);
    ck_assert_str_eq(shell(plain, format("%s %s", command, choice[2])).out, wanted);
    ck_assert_str_eq(shell(lined, format("%s=%s", command, choice[3])).out, wanted);
    ck_assert_str_ne(shell(plain, format("%s=%s", command, choice[3])).out, wanted);
}
END_TEST

START_TEST(run_takes_files_in_turn_and_stops_at_the_first_failure)
{
    write_file("good", "game flyer\n");
    write_file("bad", "game flyer\nexpect score 1\n");
    struct result result = shell("game bricks\n", "overscan run good - bad good");
    ck_assert_int_eq(result.status, 1);
    ck_assert_int_eq(count_lines(result.out), 2);
    ck_assert_str_eq(report_text(from_line(result.out, 2), "game"), "bricks");
}
END_TEST

START_TEST(a_trace_has_a_report_for_every_tick_and_no_other)
{
    const char *script = "game quantum\nprint\n3 left\n0 -\nprint\n40 auto\n";
    const char *trace = shell(script, "overscan run --trace").out;
    ck_assert_int_eq(count_lines(trace), 43);
    for (int tick = 1; tick <= 43; tick++)
        ck_assert_int_eq(report_int(from_line(trace, tick), "ticks"), tick);
    ck_assert_str_eq(from_line(trace, 43), from_line(run_script(script), 3));
}
END_TEST

/* A reply that was held back would hang this, since the next line waits for it. */
START_TEST(a_bot_gets_each_answer_before_it_sends_more)
{
    struct result result = shell(
        "", "mkfifo in out; overscan run <in >out & exec 3>in 4<out\n"
            "printf 'game bricks\\nprint\\n' >&3; read -r a <&4; echo \"$a\"\n"
            "printf '1 fire\\r\\nprint\\r' >&3; read -r a <&4; echo \"$a\"\n"
            "echo screen >&3; for i in $(seq 24); do read -r a <&4; done\n"
            "exec 3>&-; cat <&4; wait $!\n"
            "overscan run --trace <in >out & exec 3>in 4<out\n"
            "printf 'game bricks\\n1 left\\n' >&3; read -r a <&4; echo \"$a\"; exec 3>&-; wait $!");
    ck_assert_int_eq(result.status, 0);
    ck_assert_int_eq(count_lines(result.out), 4);
    ck_assert_str_eq(report_text(result.out, "status"), "ready");
    ck_assert_str_eq(report_text(from_line(result.out, 2), "status"), "playing");
}
END_TEST

START_TEST(a_script_on_stdin_runs_exactly_as_run_and_needs_no_game_line)
{
    const char *command = format("overscan %s", catalog_names[_i]);
    const char *script = format("game %s\nseed 3\n50 auto\nscreen\n", catalog_names[_i]);
    const char *wanted = run_script(script);
    ck_assert(strcmp(shell(script, "overscan").out, wanted) == 0);
    ck_assert(strcmp(shell(script, command).out, wanted) == 0);
    ck_assert(strcmp(shell(from_line(script, 2), command).out, wanted) == 0);
    ck_assert_str_eq(shell("", "ls -A").out, ".stderr\n.stdin\n.stdout\n");
}
END_TEST

START_TEST(a_silent_stdin_brings_a_hint_about_ssh)
{
    struct result result =
        shell("", "mkfifo hint; (read -r line <hint; echo \"$line\" >&2; echo '1 fire') |"
                  "overscan bricks 2>hint");
    ck_assert_contains(result.err, "ssh -t");
    ck_assert_int_eq(report_int(result.out, "ticks"), 1);
}
END_TEST

START_TEST(record_replaces_a_file_only_if_forced_and_never_its_own_script)
{
    write_file("old", "game bricks\n");
    ck_assert_contains(shell("game flyer\n", "overscan run --record old").err, "--force");
    ck_assert_int_eq(shell("", "overscan run --force --record old old").status, 2);
    ck_assert_int_eq(shell("", "overscan run --force --record old <old").status, 2);
    ck_assert_str_eq(read_file("old"), "game bricks\n");
    ck_assert_int_eq(shell("game flyer\n", "overscan run --force --record old").status, 0);
    ck_assert_contains(read_file("old"), "game flyer\n");
}
END_TEST

/* The header's version and size, the seconds that the cast lasts, and whether it is all ASCII. */
static const char *cast_summary(const char *script, const char *options)
{
    write_file("cast.py",
               "import json, sys\n"
               "head, *events = map(json.loads, sys.stdin.buffer)\n"
               "times = [time for time, kind, _ in events if kind == 'o']\n"
               "assert times == sorted(times) and len(times) == len(events) > 20\n"
               "print(head['version'], head['width'], head['height'], round(times[-1]),\n"
               "      all(text.isascii() for _, _, text in events))\n");
    struct result result = shell(script, format("overscan cast - %s | python3 cast.py", options));
    ck_assert_str_eq(result.err, "");
    return result.out;
}

START_TEST(a_cast_is_asciicast_2_at_the_pace_of_play)
{
    const char *game = format("game %s\nlevel 9\n", catalog_names[_i]);
    ck_assert_str_eq(cast_summary(format("%s180 auto\n", game), ""), "2 80 24 3 False\n");
    ck_assert_str_eq(cast_summary(format("%stv pal\nspeed 50\n150 auto\n", game), "--glyphs ascii"),
                     "2 80 24 6 True\n");
}
END_TEST

START_TEST(a_cast_fills_the_size_that_it_is_given)
{
    const char *script = "game bricks\n180 auto\n";
    ck_assert_str_eq(cast_summary(script, "--size 200x50"), "2 200 50 3 False\n");
    write_file("script", script);
    write_file("play.py", "import json, sys\n"
                          "for line in list(sys.stdin.buffer)[1:-1]:\n"
                          "    sys.stdout.buffer.write(json.loads(line)[2].encode())\n");
    struct pty *pty = pty_start_as((struct pose){.columns = 160, .rows = 48},
                                   "overscan cast script --size 160x48 --budget | python3 play.py");
    ck_assert_int_eq(pty_finish(pty), 0);
    ck_assert_contains(pty_screen(pty), "pilot\n");
}
END_TEST

START_TEST(a_cast_leaves_the_terminal_as_it_found_it)
{
    write_file("script",
               format("game %s\n90 auto\n%s", catalog_names[_i / 2], _i % 2 ? "oops\n" : ""));
    ck_assert_int_eq(shell("", "overscan cast script >cast").status, _i % 2 ? 2 : 0);
    write_file("play.py", "import json, sys\n"
                          "for line in list(sys.stdin.buffer)[1:]:\n"
                          "    sys.stdout.buffer.write(json.loads(line)[2].encode())\n");
    struct pty *pty = pty_start("python3 play.py <cast");
    ck_assert_int_eq(pty_finish(pty), 0);
    ck_assert_contains(pty_output(pty), "\033[?1049h");
    ck_assert_contains(pty_output(pty), "\033[r");
    ck_assert(!strstr(pty_output(pty), "\033[?12l"));
    pty_assert_as_found(pty);
}
END_TEST

static const char *const idle_options[] = {
    "--force",       "--data=/dev/null", "--data=/dev/null/below", "--budget", "--glyphs=ascii",
    "--color=never", "--flash=off",      "--key-releases=off"};

START_TEST(an_option_that_a_script_has_no_use_for_is_named_and_does_no_harm)
{
    struct result result = shell("9 auto\n", format("overscan flyer %s", idle_options[_i]));
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out, run_script("game flyer\n9 auto\n"));
    ck_assert_contains(result.err, format("%.*s does nothing", (int)strcspn(idle_options[_i], "="),
                                          idle_options[_i]));
}
END_TEST

START_TEST(a_pack_for_the_lesson_is_said_to_do_nothing)
{
    struct result result = shell("9\n", "overscan bricks --rules lesson --levels bricks");
    ck_assert_contains(result.err, "--levels does nothing");
}
END_TEST

static int64_t number_after(const char *text, const char *label)
{
    ck_assert_contains(text, label);
    return strtoll(strstr(text, label) + strlen(label), NULL, 10);
}

START_TEST(explain_budget_agrees_with_the_report)
{
    const char *script = format("game %s\n1000 auto\n", catalog_names[_i]);
    const char *report = run_script(script);
    const char *study = shell(script, "overscan explain budget").out;
    int64_t total = 0;
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        total += number_after(study, format("\n%s ", phase_names[phase]));
    ck_assert_int_eq(total / 1000, report_int(report, "cycles.mean"));
    ck_assert_int_eq(number_after(study, "Worst frame:"), report_int(report, "cycles.worst"));
    ck_assert_int_eq(number_after(study, "Overruns:"), report_int(report, "cycles.overruns"));
    ck_assert_contains(study, "tick 1 to 1000\n");
}
END_TEST

START_TEST(explain_budget_takes_empty_games_and_passes_failures_on)
{
    struct result result =
        shell("game bricks\ngame flyer\nexpect score 1\n", "overscan explain budget");
    ck_assert_int_eq(result.status, 1);
    ck_assert_contains(result.out, "0 ticks");
    ck_assert_contains(result.err, "<stdin>:3: ");
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("commands");
    tcase_add_loop_test(tests, misuse_gets_one_line_and_status_2, 0, COUNT_OF(misuses));
    tcase_add_test(tests, the_version_and_the_help_go_to_stdout);
    tcase_add_loop_test(tests, a_line_matches_its_option_and_overrides_it, 0, COUNT_OF(choices));
    tcase_add_test(tests, run_takes_files_in_turn_and_stops_at_the_first_failure);
    tcase_add_test(tests, a_trace_has_a_report_for_every_tick_and_no_other);
    tcase_add_test(tests, a_bot_gets_each_answer_before_it_sends_more);
    tcase_add_loop_test(tests, a_script_on_stdin_runs_exactly_as_run_and_needs_no_game_line, 0,
                        GAME_COUNT);
    tcase_add_test(tests, a_silent_stdin_brings_a_hint_about_ssh);
    tcase_add_test(tests, record_replaces_a_file_only_if_forced_and_never_its_own_script);
    tcase_add_loop_test(tests, a_cast_is_asciicast_2_at_the_pace_of_play, 0, GAME_COUNT);
    tcase_add_loop_test(tests, explain_budget_agrees_with_the_report, 0, GAME_COUNT);
    tcase_add_test(tests, explain_budget_takes_empty_games_and_passes_failures_on);
    tcase_add_test(tests, a_cast_fills_the_size_that_it_is_given);
    tcase_add_loop_test(tests, a_cast_leaves_the_terminal_as_it_found_it, 0, 2 * GAME_COUNT);
    tcase_add_loop_test(tests, an_option_that_a_script_has_no_use_for_is_named_and_does_no_harm, 0,
                        COUNT_OF(idle_options));
    tcase_add_test(tests, a_pack_for_the_lesson_is_said_to_do_nothing);
    return suite_run();
}
