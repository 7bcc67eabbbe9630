#include "support/support.h"

#include "term/decoder.h"

static struct decoder decoder;
static nanos now = SECOND;

static void describe(struct text *out, struct event event)
{
    static const char *const kinds[] = {[EVENT_RELEASE] = "-",
                                        [EVENT_POINTER] = "at",
                                        [EVENT_CLICK] = "click",
                                        [EVENT_FOCUS_LOST] = "blur",
                                        [EVENT_FOCUS_GAINED] = "focus",
                                        [EVENT_STATUS] = "ok",
                                        [EVENT_CURSOR] = "cursor",
                                        [EVENT_HAS_KITTY_KEYS] = "kitty",
                                        [EVENT_HAS_WIN32_KEYS] = "win32",
                                        [EVENT_HAS_SYNCHRONIZED_OUTPUT] = "synchronized",
                                        [EVENT_IDENTITY] = "model",
                                        [EVENT_WHEEL] = "wheel",
                                        [EVENT_DARK_BACKGROUND] = "dark",
                                        [EVENT_LIGHT_BACKGROUND] = "light",
                                        [EVENT_KEY] = ""};
    char name[KEY_NAME_SIZE];
    text_addf(out, "%s%s%s", out->length ? " " : "", kinds[event.kind], event.repeated ? "+" : "");
    if (event.kind == EVENT_KEY || event.kind == EVENT_RELEASE || event.kind == EVENT_WHEEL)
        text_add(out, key_label(event.key, name) ? name : format("^%c", event.key + '@'));
    else if (event.kind == EVENT_POINTER || event.kind == EVENT_CLICK || event.kind == EVENT_CURSOR)
        text_addf(out, "(%d,%d)", event.column, event.row);
    if (event.place)
        text_addf(out, "@%c", event.place);
}

/* Feeds the bytes this far apart, letting the deadline pass as a terminal's wait would. */
static const char *decode(const char *bytes, nanos gap)
{
    struct text out = {0};
    for (; *bytes; bytes++, now += gap) {
        struct event events[DECODER_MOST_EVENTS];
        if (now >= decoder_deadline(&decoder))
            describe(&out, decoder_expire(&decoder));
        int count = decoder_feed(&decoder, (unsigned char)*bytes, now, events);
        for (int i = 0; i < count; i++)
            describe(&out, events[i]);
    }
    const char *described = format("%s", text_string(&out));
    text_free(&out);
    return described;
}

static const char *const cases[][2] = {
    {"a \r\t\177é€", "a Space Enter Tab Bksp é €"},
    {"\033[A\033OB\033[1;5C\033OD", "Up Down Right Left"},
    {"\033[5~\033[6~\033[H\033[4~\033[15~", "PgUp PgDn Home End"},
    {"\033q\033\033[A", "Esc q Esc Up"},
    {"\033[97u\033[97;1:2u\033[97;1:3u", "a +a -a"},
    {"\033[1;1:1D\033[1;1:3D\033[27u", "Left -Left Esc"},
    {"\033[57441;2u\033[223;2;63u\033[47;2u", "? ?"},
    {"\033[99;5u\033[122;133u", "^C ^Z"},
    {"\033[57417u\033[57414u", "Left Enter"},
    {"\033[<0;9;5M\033[<0;9;5m\033[<35;80;24M\033[<64;1;1M",
     "click(8,4) at(8,4) at(79,23) wheelUp"},
    {"\033[<65;1;1M\033[<66;1;1M\033[Ma!!", "wheelDown wheelDown"},
    {"\033Ox\033Ot\033Or\033Ov\033OM\033[57407;129;56u", "8 4 2 6 Enter 8"},
    /* Russian, Greek, AZERTY and Dvorak, then with no protocol. */
    {"\033[1089::99;5u\033[1092::97;;1092u\033[1092:1060:97;2;1060u", "^C ф@a Ф@a"},
    {"\033[945::97;;945u\033[59::113;;59u", "α@a ;@q"},
    {"\033[97::113;;97u\033[233::50;;233u\033[122::119;5u", "a é ^Z"},
    {"\033[39::113;;39u\033[106::99;5u", "' ^J"},
    {"йЦδ", "й@q Ц@w δ@d"},
    /* win32-input-mode: an arrow, Shift-A, Ctrl-C, Russian, AltGr-E and the keypad. */
    {"\033[37;75;0;1;256;1_\033[37;75;0;1;256;1_\033[37;75;0;0;256;1_", "Left +Left -Left"},
    {"\033[16;42;0;1;16;1_\033[65;30;65;1;16;1_\033[65;30;97;0;0;1_", "A -a"},
    {"\033[17;29;0;1;8;1_\033[67;46;3;1;8;1_\033[27;1;27;1_\033[8;14;8;1_", "^C Esc Bksp"},
    {"\033[81;16;1081;1;0;1_\033[87;17;119;1_\033[69;18;8364;1;9;1_", "й@q w €"},
    {"\033[100;75;52;1;32;1_\033[13;28;13;1_", "4 Enter"},
    {"\033[?9001;2$y\033[?9001;0$y\033[?2026;2$y\033[>83;40900;0c", "win32 synchronized model"},
    {"\033[M q!x", "click(80,0) x"},
    {"\033[I\033[O", "focus blur"},
    {"\033[0n\033[3;2R\033[?0u\033[?62;22c", "ok cursor(1,2) kitty"},
    {"\033]11;rgb:ffff/ffff/dddd\033\\x\033]11;rgb:00/2b/36\ay", "light x dark y"},
    {"\033[[Ax", "x"},
    {"\033[99999999999;\003", "^C"},
    {"\xff\xe2\x82x", "x"},
};

START_TEST(sequences_mean_the_same_however_they_are_split)
{
    ck_assert_str_eq(decode(cases[_i][0], 0), cases[_i][1]);
    ck_assert_str_eq(decode(cases[_i][0], 20 * MILLISECOND), cases[_i][1]);
}
END_TEST

static bool promises_release(const char *bytes)
{
    struct event events[DECODER_MOST_EVENTS] = {0};
    for (; *bytes; bytes++)
        decoder_feed(&decoder, (unsigned char)*bytes, now, events);
    return events[0].will_release;
}

START_TEST(releases_are_trusted_only_once_one_has_come)
{
    ck_assert(!promises_release("\033[?31u\033[D"));
    ck_assert(promises_release("\033[57441;1:3u\033[D"));
    ck_assert(!promises_release("a"));
}
END_TEST

START_TEST(a_lone_escape_acts_within_100_ms)
{
    ck_assert_str_eq(decode("\033", 0), "");
    ck_assert_int_le(decoder_deadline(&decoder) - now, 100 * MILLISECOND);
    ck_assert_int_eq(decoder_expire(&decoder).key, KEYCODE_ESCAPE);
    ck_assert_int_eq(decoder_deadline(&decoder), NEVER);
}
END_TEST

START_TEST(the_rest_of_a_slow_answer_is_not_typed_as_keys)
{
    ck_assert_str_eq(decode("\033[0n", 150 * MILLISECOND), "Esc ok");
}
END_TEST

START_TEST(an_abandoned_sequence_does_not_eat_a_later_key)
{
    decode("\033[12;", 0);
    now += SECOND;
    ck_assert_str_eq(decode("q", 0), "q");
}
END_TEST

START_TEST(every_named_key_reads_back)
{
    char name[KEY_NAME_SIZE];
    for (int key = 1; key < 0x3000; key++)
        if (key_label(key, name) && key_named(name) != key_fold(key))
            ck_abort_msg("U+%04X is written as '%s'", key, name);
    ck_assert_int_eq(key_named("pgdn"), KEYCODE_PAGE_DOWN);
    ck_assert_int_eq(key_named("Lefty"), KEYCODE_NONE);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("decoder");
    tcase_add_loop_test(tests, sequences_mean_the_same_however_they_are_split, 0, COUNT_OF(cases));
    tcase_add_test(tests, releases_are_trusted_only_once_one_has_come);
    tcase_add_test(tests, a_lone_escape_acts_within_100_ms);
    tcase_add_test(tests, the_rest_of_a_slow_answer_is_not_typed_as_keys);
    tcase_add_test(tests, an_abandoned_sequence_does_not_eat_a_later_key);
    tcase_add_test(tests, every_named_key_reads_back);
    return suite_run();
}
