/* Tab in real shells. */
#include "support/pty.h"

#define COMPLETION SOURCE_FOLDER "/completion"
#define LEVELS ".local/share/overscan/levels"

static const char *const shells[] = {"bash --rcfile .bashrc -i", "ZDOTDIR=. zsh -d -i"};

static const char *const completions[][2] = {
    {"qua", "quantum"},
    {"expl\tbu", "explain budget"},
    {"explain sp", "explain span"},
    {"explain m", "explain masks"},
    {"explain budget --res", "--reserve"},
    {"--vers", "--version"},
    {"run --tr", "run --trace"},
    {"explain budget --see", "--seed"},
    {"flyer --auto --tv p", "--tv pal"},
    {"flyer --glyphs=bl", "--glyphs=blocks"},
    {"bricks --levels sam", "--levels sample.txt"},
    {"bricks --data sa", "--data saved/"},
    {"watch sam", "watch sample.txt"},
    {"flyer --levels en", "--levels endless"},
    {"flyer --levels de", "--levels deep\\ \\(cave\\)"},
    {"bricks --levels=de", "--levels=demolition"},
    {"flyer --data saved --levels ot", "--levels other"},
    {"check --play end", "--play endless"},
    {"check sam", "check sample.txt"},
    {"flyer --ghost be", "--ghost best"},
    {"flyer --ghost sam", "--ghost sample.txt"},
    {"guests ren", "guests rename"},
    {"guests add Ann sam", "Ann sample.txt"},
    {"scores fl", "scores flyer"},
};

START_TEST(tab_completes_commands_options_values_and_files)
{
    shell("", "mkdir -p saved/levels " LEVELS " && touch sample.txt");
    write_file(LEVELS "/deep (cave).txt", "game flyer\nlevels endless\n");
    write_file(LEVELS "/demolition", "game bricks\n");
    write_file("saved/levels/other.txt", "game flyer\n");
    write_file(".bashrc", "PS1='ready> '; . '" COMPLETION "/overscan'\n");
    write_file(".zshrc", "PS1='ready> '; bindkey -e; fpath=('" COMPLETION "' $fpath)\n"
                         "autoload compinit; compinit -u\n");
    struct pty *pty = pty_start(shells[_i]);
    pty_await(pty, "ready>");
    for (int i = 0; i < COUNT_OF(completions); i++) {
        pty_type(pty, format("overscan %s\t", completions[i][0]));
        pty_await(pty, completions[i][1]);
        pty_type(pty, "\025\014"); /* Ctrl-U, Ctrl-L */
        pty_await_gone(pty, "overscan ");
    }
    pty_type(pty, "exit 0\r");
    ck_assert_int_eq(pty_finish(pty), 0);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("completion");
    tcase_add_loop_test(tests, tab_completes_commands_options_values_and_files, 0,
                        COUNT_OF(shells));
    return suite_run();
}
