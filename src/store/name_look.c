#include "store/name_look.h"

#include "base/text.h"

#include <wctype.h>

/* A small letter, and its accented forms. In these three tables a space ends each group. */
static const wchar_t accented[] =
    L"aàáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ bḃḅḇ cçćĉċčḉ dďḋḍḏḑḓđð eèéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ fḟ "
    L"gĝğġģǧǵḡ hĥȟḣḥḧḩḫẖħ iìíîïĩīĭįǐȉȋḭḯỉị jĵǰ kķǩḱḳḵ lĺļľḷḹḻḽł mḿṁṃ nñńņňǹṅṇṉṋ "
    L"oòóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợøǿ pṕṗ rŕŗřȑȓṙṛṝṟ sśŝşšșṡṣṥṧṩ tţťțṫṭṯṱẗŧ "
    L"uùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự vṽṿ wŵẁẃẅẇẉẘ xẋẍ yýÿŷȳẏẙỳỵỷỹ zźżžẑẓẕ æǣǽ ſẛ ʒǯ "
    L"αάἀἁἂἃἄἅἆἇὰᾀᾁᾂᾃᾄᾅᾆᾇᾰᾱᾲᾳᾴᾶᾷ εέἐἑἒἓἔἕὲ ηήἠἡἢἣἤἥἦἧὴᾐᾑᾒᾓᾔᾕᾖᾗῂῃῄῆῇ ιΐίϊἰἱἲἳἴἵἶἷὶῐῑῒῖῗ "
    L"οόὀὁὂὃὄὅὸ ρῤῥ υΰϋύὐὑὒὓὔὕὖὗὺῠῡῢῦῧ ωώὠὡὢὣὤὥὦὧὼᾠᾡᾢᾣᾤᾥᾦᾧῲῳῴῶῷ аӑӓ гѓ еѐёӗ жӂӝ зӟ ийѝӣӥ "
    L"кќ оӧ уўӯӱӳ чӵ ыӹ эӭ ії ѵѷ әӛ өӫ ";

/* A letter, and those that are drawn like it: Cyrillic, Greek, Armenian, Cherokee and others. */
/* clang-format off */
static const wchar_t drawn_alike[] =
    L"aАаΑαɑᴀᎪꓮ bВΒЬƄʙᏴꓐ cСсϹϲᴄⅭⅽᏟꓚ dԁᴅⅮⅾᎠꓓ eЕеΕᴇᎬꓰ fϜꓝ gɡɢցԌᏀꓖ hНһҺΗհʜᎻꓧ "
    L"jЈјͿϳȷᎫꓙ kКкΚκᴋᏦꓗ lIi1|İıɪɩǀІіӀӏΙιⅠⅰⅬⅼℓᏞꓲꓡ mМмΜϺᴍⅯⅿᎷꓟ nΝηոռɴꓠ o0ОоΟοσՕօᴏ〇ꓳ "
    L"pРрΡρᴘᏢꓑ qԚԛզ rгʀᎡꓣ sЅѕՏꜱᏚꓢ tТтΤτᴛᎢꓔ uυՍսᴜꓴ vѴѵνᴠⅤⅴᏙꓦ wԜԝᴡᎳꓪ xХхΧχⅩⅹ×ꓫ "
    L"yУуҮүΥγʏꓬ zΖᴢᏃꓜ 3Зз пΠπ гΓ фΦφ -‐‑‒–—− '`´ʻʼ′ ";
/* clang-format on */

/* A character, and then the other way to spell it: Latin, Arabic, Indic and Japanese. */
static const wchar_t spelt_out[] =
    L"\u00dfss \u1e9ess \u0133ij \u0132ij \ufb00ff \ufb01fi \ufb02fl \u0622\u0627\u0653 "
    L"\u0623\u0627\u0654 \u0624\u0648\u0654 \u0625\u0627\u0655 \u0626\u064a\u0654 "
    L"\u0929\u0928\u093c \u0931\u0930\u093c \u0934\u0933\u093c \u0958\u0915\u093c "
    L"\u0959\u0916\u093c \u095a\u0917\u093c \u095b\u091c\u093c \u095c\u0921\u093c "
    L"\u095d\u0922\u093c \u095e\u092b\u093c \u095f\u092f\u093c \u09cb\u09c7\u09be "
    L"\u09cc\u09c7\u09d7 \u09dc\u09a1\u09bc \u09dd\u09a2\u09bc \u09df\u09af\u09bc "
    L"\u0bca\u0bc6\u0bbe \u0bcb\u0bc7\u0bbe \u0bcc\u0bc6\u0bd7 \u0d4a\u0d46\u0d3e "
    L"\u0d4b\u0d47\u0d3e \u0d4c\u0d46\u0d57 \u30f4\u30a6\u3099 \uff9e\u3099 \uff9f\u309a ";

/* Each is one or two places after its plain form. */
static const wchar_t voiced_kana[] = L"がぎぐげござじずぜぞだぢづでどばびぶべぼゞ"
                                     L"ガギグゲゴザジズゼゾダヂヅデドバビブベボヾ";
static const wchar_t half_voiced_kana[] = L"ぱぴぷぺぽパピプペポ";

/* In the order of their half-width forms. */
static const wchar_t katakana[] = L"ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチ"
                                  L"ツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン";

enum {
    VOICED_MARK = 0x3099,
    HALF_VOICED_MARK = 0x309a,
    HALF_WIDTH_KATAKANA = 0xff66,
    FULL_WIDTH_OFFSET = 0xfee0,
    STYLED_LETTERS = 0x1d400, /* bold, italic and so on: alphabets of 52, one after another */
    STYLED_DIGITS = 0x1d7ce,
};

struct look {
    wchar_t letters[NAME_SIZE * 2];
    int count;
    bool in_capitals, owes_space;
};

static bool is_within(wchar_t character, wchar_t first, wchar_t last)
{
    return character >= first && character <= last;
}

static bool is_blank(wchar_t character)
{
    return is_within(character, 0x2000, 0x200a) ||
           wcschr(L" \u00a0\u1680\u202f\u205f\u2800\u3000\u3164\uffa0", character);
}

/* Accents, Hebrew's and Arabic's optional vowels, joiners, variation selectors and tags. */
static bool is_passed_over(wchar_t character)
{
    static const wchar_t ranges[][2] = {
        {0xad, 0xad},     {0x300, 0x36f},   {0x483, 0x489},   {0x591, 0x5bd},   {0x61c, 0x61c},
        {0x640, 0x640},   {0x64b, 0x652},   {0x115f, 0x1160}, {0x17b4, 0x17b5}, {0x180b, 0x180f},
        {0x200b, 0x200f}, {0x2060, 0x206f}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}, {0xe0000, 0xe0fff}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (is_within(character, ranges[i][0], ranges[i][1]))
            return true;
    return false;
}

static wchar_t first_of_group(const wchar_t *table, wchar_t character)
{
    const wchar_t *found = wcschr(table, character);
    while (found && found > table && found[-1] != ' ')
        found--;
    return found ? *found : character;
}

static wchar_t in_plain_style(wchar_t character)
{
    if (is_within(character, '!' + FULL_WIDTH_OFFSET, '~' + FULL_WIDTH_OFFSET))
        return character - FULL_WIDTH_OFFSET;
    if (is_within(character, HALF_WIDTH_KATAKANA, HALF_WIDTH_KATAKANA + COUNT_OF(katakana) - 2))
        return katakana[character - HALF_WIDTH_KATAKANA];
    if (is_within(character, STYLED_LETTERS, STYLED_LETTERS + 13 * 52 - 1))
        return 'a' + (character - STYLED_LETTERS) % 26;
    if (is_within(character, STYLED_DIGITS, STYLED_DIGITS + 5 * 10 - 1))
        return '0' + (character - STYLED_DIGITS) % 10;
    return character;
}

static void append(struct look *look, wchar_t letter)
{
    if (look->owes_space && look->count < COUNT_OF(look->letters))
        look->letters[look->count++] = ' ';
    look->owes_space = false;
    if (look->count < COUNT_OF(look->letters))
        look->letters[look->count++] = letter;
}

/* A mark of no width is drawn on what is before it, and no script puts one of its own on Latin. */
static void add_letter(struct look *look, wchar_t character)
{
    bool follows_latin = !look->count || look->owes_space || look->letters[look->count - 1] < 0x80;
    if (wcwidth(character) == 0 && follows_latin)
        return;
    wint_t small = towlower((wint_t)character);
    wint_t bare = (wint_t)first_of_group(accented, (wchar_t)small);
    if (look->in_capitals || small != (wint_t)character)
        bare = towupper(bare);
    append(look, (wchar_t)towlower((wint_t)first_of_group(drawn_alike, (wchar_t)bare)));
}

/* A syllable is numbered by its initial, vowel and final, each of which is a character too. */
static bool add_hangul(struct look *look, wchar_t character)
{
    enum { SYLLABLES = 0xac00, INITIALS = 0x1100, VOWELS = 0x1161, FINALS = 0x11a7 };
    enum { INITIAL_COUNT = 19, VOWEL_COUNT = 21, FINAL_COUNT = 28 };
    if (!is_within(character, SYLLABLES, SYLLABLES + INITIAL_COUNT * VOWEL_COUNT * FINAL_COUNT - 1))
        return false;
    wchar_t number = character - SYLLABLES;
    append(look, INITIALS + number / FINAL_COUNT / VOWEL_COUNT);
    append(look, VOWELS + number / FINAL_COUNT % VOWEL_COUNT);
    if (number % FINAL_COUNT)
        append(look, FINALS + number % FINAL_COUNT);
    return true;
}

static bool add_spelt_out(struct look *look, wchar_t character)
{
    for (const wchar_t *group = spelt_out; *group; group = wcschr(group, ' ') + 1) {
        if (*group != character)
            continue;
        while (*++group != ' ')
            add_letter(look, *group);
        return true;
    }
    return false;
}

static void add_character(struct look *look, wchar_t character)
{
    if (is_blank(character)) {
        look->owes_space = look->count > 0;
    } else if (wcschr(voiced_kana, character)) {
        append(look, character - 1);
        append(look, VOICED_MARK);
    } else if (wcschr(half_voiced_kana, character)) {
        append(look, character - 2);
        append(look, HALF_VOICED_MARK);
    } else if (!is_passed_over(character) && !add_hangul(look, character) &&
               !add_spelt_out(look, character)) {
        add_letter(look, in_plain_style(character));
    }
}

static bool match(const char *first, const char *second, bool in_capitals)
{
    struct look a = {.in_capitals = in_capitals};
    struct look b = a;
    while (*first)
        add_character(&a, text_next_character(&first));
    while (*second)
        add_character(&b, text_next_character(&second));
    return a.count == b.count && wmemcmp(a.letters, b.letters, (size_t)a.count) == 0;
}

/* A small nu is like v and its capital like N, so one comparison would have to make v like n. */
bool names_look_alike(const char *first, const char *second)
{
    return match(first, second, false) || match(first, second, true);
}
