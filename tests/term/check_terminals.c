/* Terminals of other kinds, and the faults that players report in other terminal programs. */
#include "games/catalog.h"
#include "support/pty_games.h"

#include <regex.h>

#define CSI "\033\\["
#define SETS_ANY(codes) CSI "([0-9;]*;)?(" codes ")(;[0-9;]*)?m"
#define SETS_COLOUR SETS_ANY("3[0-8]|4[0-8]|9[0-7]|10[0-7]")

static bool has_sent(struct pty *pty, const char *pattern)
{
    regex_t compiled;
    ck_assert(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) == 0);
    bool found = regexec(&compiled, pty_output(pty), 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static bool has_character(const char *text, wchar_t first, wchar_t last)
{
    while (*text) {
        wchar_t character = text_next_character(&text);
        if (character >= first && character <= last)
            return true;
    }
    return false;
}

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text <= '~')
        text++;
    return !*text;
}

static bool has_braille(const char *text)
{
    return has_character(text, 0x2800, 0x28ff);
}

/* Enough to have drawn the game, its movers and a panel. */
static void play_a_little(struct pty *pty)
{
    enum { FRAMES = 4 };
    pty_await(pty, "SCORE");
    for (int frame = 0; frame < FRAMES; frame++) {
        size_t sent = strlen(pty_output(pty));
        PTY_AWAIT(pty, strlen(pty_output(pty)) > sent);
    }
    pause_game(pty);
    pty_await(pty, "start again");
}

static struct pty *played(const char *variables, const char *game_and_options)
{
    struct pty *pty = pty_start(format("%s overscan %s --auto " FAST, variables, game_and_options));
    play_a_little(pty);
    pty_quit(pty);
    return pty;
}

START_TEST(an_unknown_terminal_plays_in_colour)
{
    ck_assert(has_sent(played("TERM=xterm-not-installed", catalog_names[_i]), SETS_COLOUR));
}
END_TEST

START_TEST(a_terminal_that_cannot_move_its_cursor_is_refused_with_a_fix)
{
    struct pty *pty = pty_start("TERM=dumb overscan bricks");
    ck_assert_int_eq(pty_finish(pty), 2);
    ck_assert_contains(pty_output(pty), "TERM=xterm");
    pty_assert_as_found(pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_plays)
{
    struct pty *pty = pty_start(long_flight());
    pty->withholds_answers = true;
    await_flight(launch(pty));
    pty_quit(pty);
}
END_TEST

START_TEST(the_linux_console_gets_blocks_but_no_braille)
{
    struct pty *usual = pty_start("overscan quantum --auto " FAST);
    PTY_AWAIT(usual, has_braille(pty_output(usual)));
    struct pty *console = pty_start("TERM=linux overscan quantum --auto " FAST);
    PTY_AWAIT(console, shown_score(console) > 0);
    pty_quit(console);
    ck_assert(!has_braille(pty_output(console)));
    ck_assert(has_character(pty_output(console), L'─', L'▒'));
    ck_assert(!has_character(pty_output(console), L'▀', L'▇'));
}
END_TEST

static const char *const locales[] = {"LANG=C.UTF-8", "LANG=C", "LC_ALL=POSIX"};

START_TEST(no_locale_brings_line_drawing_mode_or_rep_or_a_new_palette)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        struct pty *pty = played(locales[_i], catalog_names[game]);
        ck_assert(!has_sent(pty, "\033[()]0|\016"));
        ck_assert(!has_sent(pty, CSI "[0-9]*b"));
        ck_assert(!has_sent(pty, "\033\\](4;|P|104|1[01];[^?])"));
        ck_assert_int_eq(is_ascii(pty_output(pty)), _i > 0);
        ck_assert_int_eq(has_sent(pty, CSI "6n"), _i == 0);
    }
}
END_TEST

static const char *const unsure[] = {"LANG=", "LANG=xx_XX.ISO-8859-1", "LANG= TERM=vte-256color"};

START_TEST(a_utf8_terminal_is_found_out_after_the_first_screen)
{
    struct pty *pty = pty_start(format("%s overscan bricks", unsure[_i]));
    pty->withholds_answers = true;
    pty_await(pty, "q quit");
    ck_assert(is_ascii(pty_screen(pty)));
    pty->withholds_answers = false;
    PTY_AWAIT(pty, has_character(pty_screen(pty), L'▀', L'▟'));
    pty_quit(pty);
}
END_TEST

START_TEST(a_latin1_terminal_gets_ascii_whatever_the_locale_says)
{
    struct pty *pty = pty_start_as((struct pose){.latin1 = true}, "overscan bricks");
    pty_await(pty, "### ###");
    pty_quit(pty);
    ck_assert(has_sent(pty, CSI "0\"q.*" CSI "2J")); /* or xterm keeps the first screen's bytes */
}
END_TEST

START_TEST(double_width_blocks_bring_ascii)
{
    struct pty *pty = pty_start_as((struct pose){.wide_blocks = true}, "overscan bricks");
    PTY_AWAIT(pty,
              pty_shows(pty, "SCORE") && pty_shows(pty, "q quit") && is_ascii(pty_screen(pty)));
    pty_quit(pty);
}
END_TEST

START_TEST(a_vt100_gets_ascii_and_no_colour)
{
    struct pty *pty = played("TERM=vt100", catalog_names[_i]);
    ck_assert(is_ascii(pty_output(pty)));
    ck_assert(!has_sent(pty, SETS_COLOUR));
}
END_TEST

START_TEST(no_color_is_obeyed_unless_an_option_overrules_it)
{
    ck_assert(!has_sent(played("NO_COLOR=1", catalog_names[_i]), SETS_COLOUR));
    ck_assert(has_sent(played("NO_COLOR=1", format("%s --color always", catalog_names[_i])),
                       SETS_COLOUR));
}
END_TEST

static bool has_text_too_pale_for_white(struct pty *pty)
{
    enum { PALE = 190 };
    for (int row = 0; row < STANDARD_ROWS; row++) {
        for (int column = 0; column < STANDARD_COLUMNS; column++) {
            VTermScreenCell cell = emulator_cell(&pty->emulator, column, row);
            if (cell.chars[0] <= ' ' || VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ||
                !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
                continue;
            vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->emulator.vterm), &cell.fg);
            if ((3 * cell.fg.rgb.red + 6 * cell.fg.rgb.green + cell.fg.rgb.blue) / 10 > PALE)
                return true;
        }
    }
    return false;
}

START_TEST(a_light_background_gets_darker_inks)
{
    struct pty *dark = pty_start("overscan bricks");
    struct pty *light =
        pty_start_as((struct pose){.light = true}, format("overscan %s", catalog_names[_i]));
    PTY_AWAIT(dark, has_text_too_pale_for_white(dark));
    PTY_AWAIT(light, pty_shows(light, "q quit") && !has_text_too_pale_for_white(light));
    ck_assert(has_sent(light, SETS_COLOUR));
}
END_TEST

static bool has_rolled(struct pty *pty)
{
    const char *screen = pty_screen(pty);
    const char *heading = strstr(screen, "SCORE");
    return heading && heading > strchr(screen, '\n');
}

/* This pilot overruns its frames, which rolls the picture. */
START_TEST(with_flash_off_the_picture_holds_still)
{
    const char *command = "overscan flyer --auto --pilot lanes --budget --level 4 " FAST;
    struct pty *usual = pty_start(command);
    PTY_AWAIT(usual, has_rolled(usual));
    pty_quit(usual);
    int64_t score = report_int(replay(last_file(DATA "/unfinished/*")), "score");
    struct pty *calm = pty_start(format("%s --flash off", command));
    PTY_AWAIT(calm, has_rolled(calm) || shown_score(calm) > score + 10);
    ck_assert(!has_rolled(calm));
}
END_TEST

static const char *const screens[] = {"overscan", "overscan bricks", "overscan flyer --auto"};

START_TEST(the_program_ends_after_a_hang_up_even_with_no_signal)
{
    struct pty *pty = pty_start(screens[_i]);
    PTY_AWAIT(pty, pty_shows(pty, "SCORE") || pty_shows(pty, "Settings"));
    pty_hang_up(pty);
    ck_assert_int_eq(pty_finish(pty), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("terminals");
    tcase_add_loop_test(tests, an_unknown_terminal_plays_in_colour, 0, GAME_COUNT);
    tcase_add_test(tests, a_terminal_that_cannot_move_its_cursor_is_refused_with_a_fix);
    tcase_add_test(tests, a_terminal_that_never_answers_plays);
    tcase_add_test(tests, the_linux_console_gets_blocks_but_no_braille);
    tcase_add_loop_test(tests, no_locale_brings_line_drawing_mode_or_rep_or_a_new_palette, 0,
                        COUNT_OF(locales));
    tcase_add_loop_test(tests, a_utf8_terminal_is_found_out_after_the_first_screen, 0,
                        COUNT_OF(unsure));
    tcase_add_test(tests, a_latin1_terminal_gets_ascii_whatever_the_locale_says);
    tcase_add_test(tests, double_width_blocks_bring_ascii);
    tcase_add_loop_test(tests, a_vt100_gets_ascii_and_no_colour, 0, GAME_COUNT);
    tcase_add_loop_test(tests, no_color_is_obeyed_unless_an_option_overrules_it, 0, GAME_COUNT);
    tcase_add_loop_test(tests, a_light_background_gets_darker_inks, 0, GAME_COUNT);
    tcase_add_test(tests, with_flash_off_the_picture_holds_still);
    tcase_add_loop_test(tests, the_program_ends_after_a_hang_up_even_with_no_signal, 0,
                        COUNT_OF(screens));
    return suite_run();
}
