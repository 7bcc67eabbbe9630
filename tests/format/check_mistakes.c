/* A malformed script gets FILE:LINE, the cause and status 2. */
#include "support/support.h"

#define BRICKS "game bricks\n"
#define ROW "......d.......\n"
#define WALL "map\n" ROW "end\n"

static const struct {
    const char *script;
    int line;
    const char *cause;
} mistakes[] = {
    {"1 left\n", 1, "no game yet"},
    {"\nseed 3\n" BRICKS, 2, "no game yet"},
    {"gmae bricks\n", 1, "did you mean 'game'"},
    {"hello\n", 1, "starts with a line such as 'game bricks'"},
    {"game\n", 1, "bricks, flyer or quantum"},
    {"game pong\n", 1, "unknown game 'pong'"},
    {"game bricks lesson\n", 1, "unexpected 'lesson'"},
    {"overscan 2\n", 1, "needs a newer overscan"},
    {"overscan 1.0\n", 1, "whole number"},
    {"\xff\xfeg", 1, "UTF-16"},

    {BRICKS "30 rigth\n", 2, "did you mean 'right'"},
    {BRICKS "30right\n", 2, "needs a space: '30 right'"},
    {BRICKS "right 30\n", 2, "number of ticks before it"},
    {BRICKS "30\n", 2, "'30 -' holds nothing"},
    {BRICKS "30 left, fire\n", 2, "did you mean 'left'"},
    {BRICKS "30 jump\n", 2, "use left, right"},
    {BRICKS "-1 left\n", 2, "limits are 0 to"},
    {BRICKS "1.5 left\n", 2, "whole number"},
    {BRICKS "1,00 left\n", 2, "whole number"},
    {BRICKS "1 auto fire\n", 2, "'auto' stands alone"},
    {BRICKS "1 left -\n", 2, "'-' stands alone"},
    {BRICKS "1 aim 5\n", 2, "aim's Y needs a number"},
    {BRICKS "1 aim 5,6\n", 2, "whole number"},
    {BRICKS "1 aim 5 10000\n", 2, "-9,999 to 9,999"},
    {BRICKS "1 aim 1 2 aim 3 4\n", 2, "two aims"},

    {BRICKS "expect\n", 2, "needs a key of the report and a value"},
    {BRICKS "expect score # 5\n", 2, "needs a key of the report and a value"},
    {BRICKS "expect state.paddle # 5\n", 2, "needs a key of the report and a value"},
    {BRICKS "expect state.nothing 1\n", 2, "the report has no 'state.nothing'"},
    {BRICKS "screen score\n", 2, "unexpected 'score'"},
    {BRICKS "screen 2\n", 2, "unexpected '2'"},
    {BRICKS "pirnt\n", 2, "did you mean 'print'"},
    {BRICKS "\033[2Jprint\n", 2, "'?[2Jprint'"},

    {BRICKS "seed\n", 2, "seed needs a number"},
    {BRICKS "seed 9223372036854775808\n", 2, "9,223,372,036,854,775,807"},
    {BRICKS "seed =\n", 2, "not '='"},
    {BRICKS "rules arcade\n", 2, "use standard or lesson"},
    {BRICKS "pilot far\n", 2, "unknown pilot"},
    {BRICKS "tv secam\n", 2, "use ntsc or pal"},
    {BRICKS "speed 0\n", 2, "25 to 400"},
    {BRICKS "level 2\n" WALL "print\n", 2, "no level 2; the last is 1"},
    {BRICKS "lives 0\n", 2, "1 to 99"},
    {BRICKS "lives 3 4\n", 2, "unexpected '4'"},
    {BRICKS "paddlewidth 30\n", 2, "did you mean 'paddle-width'"},
    {BRICKS "frames-per-row 4\n", 2, "unknown keyword"},
    {BRICKS "1 -\nlives 3\n", 3, "must come before the game's first control"},
    {BRICKS "print\n" WALL, 3, "must come before the game's first control"},
    {BRICKS WALL "lives 3\n1 -\n", 5, "no map follows this setting"},
    {BRICKS WALL "author Ada\n", 5, "no map follows this author"},
    {BRICKS "rules lesson\nlives 3\n", 3, "no levels or settings"},
    {BRICKS "rules lesson\n" WALL, 3, "no levels or settings"},
    {BRICKS "levels\n", 2, "needs a pack's name or file"},
    {BRICKS "levels brikcs\n", 2, "did you mean 'bricks'"},
    {BRICKS "levels nowhere.txt\n", 2, "no pack or file 'nowhere.txt'"},
    {BRICKS "levels flyer\n", 2, "has no levels for bricks"},
    {BRICKS "levels bricks\n" WALL, 2, "maps of its own"},
    {BRICKS "recording\n", 2, "needs its date"},

    {BRICKS "map\n" ROW, 2, "has no 'end'"},
    {BRICKS "map\n" ROW "30 left\n", 4, "starts on line 2 has no 'end'"},
    {BRICKS "map\n" ROW WALL, 4, "starts on line 2 has no 'end'"},
    {BRICKS "map\n" ROW BRICKS, 4, "starts on line 2 has no 'end'"},
    {BRICKS "map\n" ROW "lives 3\n", 4, "the 'end' that is missing"},
    {BRICKS "map\n" ROW "edn\n", 4, "did you mean 'end'"},
    {BRICKS "map\n" ROW "end map\n", 4, "unexpected 'map'"},
    {BRICKS "end\n", 2, "no 'map' before it"},
    {BRICKS ROW, 2, "a map row outside a map"},
    {BRICKS "map\n# a note\nend\n", 3, "no comments"},
    {BRICKS "map\n...... d.......\nend\n", 3, "no spaces in its rows"},
    {BRICKS "map\n......d....... 0\nend\n", 3, "1 to 1,000,000"},
    {BRICKS "map\n......d....... 19\nend\n", 3, "at most 18"},
    {"game flyer\nmap\n.......................................\nend\n", 3, "39"},
    {"game flyer\nmap\nend\n", 2, "no rows"},
    {"game quantum\nmap\n1..1 2 junk\nend\n", 3, "only a count may follow a row"},
};

START_TEST(a_mistake_is_named_with_its_line)
{
    assert_refused(mistakes[_i].script, mistakes[_i].line, mistakes[_i].cause);
}
END_TEST

START_TEST(what_came_before_a_mistake_is_still_written)
{
    write_file("two.txt", BRICKS "1 -\n" BRICKS "print\n1 lfet\nprint\n");
    struct result result = shell("", "overscan run two.txt 2>&1");
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(from_line(result.out, 3),
                     "two.txt:5: unknown control 'lfet'; did you mean 'left'?\n");
}
END_TEST

START_TEST(no_line_of_a_script_can_be_garbled_unnoticed)
{
    const char *script = read_file(SOURCE_FOLDER "/tests/fuzz/seeds/script/bricks.txt");
    run_script(script);
    for (int line = 1; line <= count_lines(script); line++) {
        const char *rest = from_line(script, line);
        assert_refused(format("%.*s~%s", (int)(rest - script), script, rest), line, "");
    }
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("mistakes");
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_line, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, what_came_before_a_mistake_is_still_written);
    tcase_add_test(tests, no_line_of_a_script_can_be_garbled_unnoticed);
    return suite_run();
}
