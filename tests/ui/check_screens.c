/* The screens at every size of window, and names in other scripts. */
#include "games/catalog.h"
#include "support/pty_games.h"

static const struct pose windows[] = {{.columns = 80, .rows = 23},  {.columns = 80, .rows = 24},
                                      {.columns = 120, .rows = 30}, {.columns = 120, .rows = 36},
                                      {.columns = 140, .rows = 42}, {.columns = 200, .rows = 50},
                                      {.columns = 400, .rows = 120}};

struct place {
    int column, row;
};

/* Where the terminal has some ASCII text, by its cells and not by its bytes; or -1, -1. */
static struct place place_of(struct pty *pty, const char *text)
{
    int columns;
    int rows;
    pty_screen(pty);
    vterm_get_size(pty->emulator.vterm, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column + (int)strlen(text) <= columns; column++) {
            int i = 0;
            while (text[i] &&
                   emulator_cell(&pty->emulator, column + i, row).chars[0] == (uint32_t)text[i])
                i++;
            if (!text[i])
                return (struct place){column, row};
        }
    }
    return (struct place){-1, -1};
}

static void click_on(struct pty *pty, const char *word)
{
    pty_await(pty, word);
    struct place place = place_of(pty, word);
    pty_type(pty, format("\033[<0;%d;%dM", place.column + 1, place.row + 1));
}

START_TEST(clicks_hit_the_rows_of_menus_and_lists)
{
    struct pty *pty = pty_start_as(windows[_i], "overscan");
    pty_await(pty, "q quit");
    click_on(pty, "Settings");
    click_on(pty, "Name");
    pty_await(pty, "It goes on your scores.");
    pty_type(pty, PRESS_ESCAPE PRESS_ESCAPE);
    click_on(pty, "Quit");
    ck_assert_int_eq(pty_finish(pty), 0);
}
END_TEST

START_TEST(the_help_of_each_game_fits_the_shortest_window)
{
    struct pty *pty = pty_start_as(windows[0], format("overscan %s", catalog_names[_i]));
    PTY_TYPE_UNTIL(pty, "?", pty_shows(pty, "Any key goes on"));
    PTY_AWAIT(pty, pty_shows(pty, "╭") && pty_shows(pty, "╯"));
    pty_quit(pty);
}
END_TEST

/* The text is in the middle of each window, so in a larger one it must have been drawn anew. */
static void assert_follows_resizing(struct pty *pty, const char *word)
{
    pty_await(pty, word);
    struct place small = place_of(pty, word);
    pty_resize(pty, 200, 60);
    PTY_AWAIT(pty, place_of(pty, word).column == small.column + 60);
    pty_resize(pty, 80, 24);
    PTY_AWAIT(pty, place_of(pty, word).column == small.column);
}

START_TEST(panels_are_drawn_again_after_a_resize_over_what_was_behind)
{
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Resume");
    assert_follows_resizing(pty, "Any");
    pty_await(pty, "q quit");
    pty_type(pty, " ");
    choose_row(pty, "Help");
    assert_follows_resizing(pty, "recorded");
    pty_type(pty, " ");
    choose_row(pty, "Settings");
    choose_row(pty, "Name");
    assert_follows_resizing(pty, "scores.");
    pty_await(pty, "SETTINGS");
    pty_type(pty, PRESS_ESCAPE);
    pty_quit(pty);

    pty = launch(pty_start(long_flight()));
    pause_game(pty);
    pty_type(pty, "r");
    assert_follows_resizing(pty, "Give");
    PTY_AWAIT(pty, shown_score(pty) > 0);
    pty_quit(pty);
}
END_TEST

START_TEST(a_list_shows_more_rows_in_a_taller_window)
{
    const char *entry = set_a_score();
    must_run(format("for n in $(seq 10 49); do cp %s $(echo %s | sed \"s/.txt$/$n.txt/\"); done",
                    entry, entry));
    struct pty *pty = pty_start("overscan");
    choose_row(pty, "Scores");
    choose_row(pty, "Auto Flight, pack short");
    pty_await(pty, " 1 of 41 ");
    pty_type(pty, "\033[F");
    pty_await(pty, " 41 of 41 ");
    pty_resize(pty, 160, 48);
    PTY_AWAIT(pty, pty_shows(pty, "   1   ") && pty_shows(pty, "  41   "));
    pty_quit(pty);
}
END_TEST

/* Unlike pty_shows, this sees the combining marks in each cell. */
static bool spells(struct pty *pty, const char *name)
{
    struct text screen = {0};
    pty_screen(pty);
    for (int row = 0; row < pty->emulator.pose.rows; row++) {
        for (int column = 0; column < pty->emulator.pose.columns;) {
            VTermScreenCell cell = emulator_cell(&pty->emulator, column, row);
            for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
                text_addf(&screen, "%lc", (wint_t)cell.chars[i]);
            column += cell.width;
        }
    }
    bool is_there = strstr(text_string(&screen), name);
    text_free(&screen);
    return is_there;
}

/* What is typed, and the name that results. */
static const char *const names[][2] = {
    {"山田x\177", "山田"},
    {"山田山田山田山a田b", "山田山田山田山ab"},
    {"น้ำผึ้ง", "น้ำผึ้ง"},
    {"अर्जुन", "अर्जुन"},
    {"\u0301Zoe\u0308e\u0301\177", "Zoe\u0308"},
    {"abcdefghijklmnoe\u0301x", "abcdefghijklmnoe\u0301"},
    {"🚀a\xe2\x80\x8b🚀\177", "🚀a"},
};

START_TEST(a_name_in_any_script_is_kept_and_its_columns_line_up)
{
    const char *name = names[_i][1];
    struct pty *pty = launch(pty_start(short_flight()));
    pty_await(pty, "Place 1 of 1 in the table");
    pty_type(pty, PRESS_ENTER);
    pty_await(pty, "YOUR NAME");
    pty_type(pty, format("%s" PRESS_ENTER, names[_i][0]));
    PTY_AWAIT(pty, pty_shows(pty, "change name") && spells(pty, name));
    pty_quit(pty);
    ck_assert_contains(must_run("overscan scores"), format("UTC  %s\n", name));

    pty = pty_start("overscan");
    choose_row(pty, "Scores");
    choose_row(pty, "Auto Flight, pack short");
    PTY_AWAIT(pty, spells(pty, name) && pty_shows(pty, "won"));
    ck_assert_int_eq(place_of(pty, "won").column, place_of(pty, "Level").column + 7);
    pty_quit(pty);
}
END_TEST

START_TEST(only_a_beaten_score_is_a_new_best_and_the_screen_then_goes_quiet)
{
    struct pty *pty = launch(pty_start(short_flight()));
    pty_await(pty, "Place 1 of 1 in the table");
    ck_assert(!pty_shows(pty, "New best"));
    pty_quit(pty);
    /* A table goes by the names of its files, and this one now says 1 point. */
    const char *entry = last_file(DATA "/scores/*/*");
    must_run(format("mv %s $(echo %s | sed -E 's|/(0*)7([^/]*)$|/\\11\\2|')", entry, entry));

    bool is_calm = _i;
    pty = launch(pty_start(format("%s --flash %s", short_flight(), is_calm ? "off" : "on")));
    pty_await(pty, "New best!");
    pty_await(pty, "play again");
    int moving_spells = -1;
    for (size_t seen = 0; seen != strlen(pty_output(pty)); moving_spells++) {
        ck_assert_int_lt(moving_spells, 20);
        seen = strlen(pty_output(pty));
        pty_pass_time(400 * MILLISECOND);
    }
    ck_assert(is_calm ? moving_spells <= 1 : moving_spells > 1);
    pty_quit(pty);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("screens");
    tcase_add_loop_test(tests, clicks_hit_the_rows_of_menus_and_lists, 0, COUNT_OF(windows));
    tcase_add_loop_test(tests, the_help_of_each_game_fits_the_shortest_window, 0, GAME_COUNT);
    tcase_add_test(tests, panels_are_drawn_again_after_a_resize_over_what_was_behind);
    tcase_add_test(tests, a_list_shows_more_rows_in_a_taller_window);
    tcase_add_loop_test(tests, a_name_in_any_script_is_kept_and_its_columns_line_up, 0,
                        COUNT_OF(names));
    tcase_add_loop_test(tests, only_a_beaten_score_is_a_new_best_and_the_screen_then_goes_quiet, 0,
                        2);
    return suite_run();
}
