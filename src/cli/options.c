#include "cli/options.h"

static const struct {
    const char *name;
    const char *value; /* NULL if it takes none; lower-case values are a complete list */
    const char *help;
} table[OPTION_COUNT] = {
    [CHOICE_RULES] = {"rules", "NAME", "standard, lesson (bricks) or arcade (quantum)"},
    [CHOICE_PILOT] = {"pilot", "NAME", "which autopilot to use: far, near or lanes (flyer)"},
    [CHOICE_SEED] = {"seed", "N", "seed of the random numbers"},
    [CHOICE_LEVEL] = {"level", "N", "level to start on"},
    [CHOICE_ROW] = {"row", "N", "row of the cave to start at, unranked (flyer)"},
    [CHOICE_SPEED] = {"speed", "PERCENT", "speed of play, 25 to 400"},
    [CHOICE_TV] = {"tv", "ntsc|pal", "60 or 50 ticks a second, and the cycle budget"},
    [CHOICE_LEVELS] = {"levels", "NAME|FILE", "pack of levels, or LBreakout2 set"},
    [OPTION_DAILY] = {"daily", NULL, "today's short game, the same for everybody"},
    [OPTION_GHOST] = {"ghost", "FILE|best", "play beside a recording, on its pack, level and seed"},
    [OPTION_TICK] = {"tick", "N", "start after N ticks, or with -N that many before the end"},
    [OPTION_AUTO] = {"auto", NULL, "let the pilot play, starting at once"},
    [OPTION_RECORD] = {"record", "FILE", "write a recording to this file"},
    [OPTION_FORCE] = {"force", NULL, "let --record replace a file"},
    [OPTION_BUDGET] = {"budget", NULL, "show what each tick would cost an Atari 2600"},
    [OPTION_PICTURE] = {"picture", "full|economy",
                        "fill the window, or keep to 80x24 and few bytes"},
    [OPTION_SIZE] = {"size", "COLUMNSxROWS", "size of the window to record, such as 160x48"},
    [OPTION_GLYPHS] = {"glyphs", "auto|unicode|blocks|ascii", "characters to draw with"},
    [OPTION_COLOR] = {"color", "auto|always|never", "whether to use colour"},
    [OPTION_FLASH] = {"flash", "on|off", "whether anything may flash"},
    [OPTION_KEY_RELEASES] = {"key-releases", "auto|off", "whether to ask for key releases"},
    [OPTION_DATA] = {"data", "DIR", "folder of recordings, scores and packs"},
    [OPTION_TRACE] = {"trace", NULL, "for a script: write a report after every tick"},
    [OPTION_RESERVE] = {"reserve", "CYCLES", "add this much of your own code to every frame"},
    [OPTION_JSON] = {"json", NULL, "write JSON"},
    [OPTION_VERIFY] = {"verify", NULL, "replay every game to check its score"},
    [OPTION_PLAY] = {"play", NULL, "also let the pilot try each level, or only that of --level"},
    [OPTION_PLAYER] = {"player", "NAME", "treat every connection as the guest NAME"},
    [OPTION_OPEN] = {"open", NULL, "let any public key enter"},
    [OPTION_CONNECTIONS] = {"connections", "N", "most connections at once; with --open, 640"},
    [OPTION_SCRIPTS] = {"scripts", "N", "most scripts at once; with --open, 4"},
    [OPTION_NEW_GUESTS] = {"new-guests", "N", "most who may walk in each hour; 60"},
    [OPTION_DISK] = {"disk", "MIB", "most that all who walked in may store; 12288"},
    [OPTION_SSHD_CONFIG] = {"sshd-config", NULL, "print the block for sshd_config, and stop"},
    [OPTION_ACCOUNT] = {"account", "NAME", "the account in that block, if not arcade"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, "show the version"},
};

const char *options_invoked_as;

const char *options_name(enum option option)
{
    return table[option].name;
}

/* Not getopt_long: it takes abbreviations, which a later option would break. */
static int find_option(const char *word, size_t length, uint64_t taken, struct problems *problems)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)length, word);
    struct guess guess = {.typed = name + strspn(name, "-")};
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (strncmp(name, "--", 2) == 0 && strcmp(name + 2, table[option].name) == 0) {
            if (taken & TAKES(option))
                return option;
            problem(problems, 0, "this command has no %s; --help lists its options", name);
            return -1;
        }
        if (taken & TAKES(option))
            guess_offer(&guess, table[option].name);
    }
    if (strcmp(name, "-h") == 0)
        return OPTION_HELP;
    if (guess.best)
        problem(problems, 0, "unknown option '%s'; did you mean '--%s'?", name, guess.best);
    else
        problem(problems, 0, "unknown option '%s'; --help lists the options", name);
    return -1;
}

bool options_parse(struct options *options, uint64_t taken, int argc, char **argv,
                   struct problems *problems)
{
    *options = (struct options){.operands = argv + 1};
    bool only_operands = false;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (only_operands || word[0] != '-' || !word[1]) {
            options->operands[options->operand_count++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            only_operands = true;
            continue;
        }
        size_t length = strcspn(word, "=");
        int option = find_option(word, length, taken, problems);
        if (option < 0)
            return false;
        const char *value = word[length] ? word + length + 1 : NULL;
        if (value && !table[option].value)
            return problem(problems, 0, "--%s takes no value", table[option].name);
        if (!value && table[option].value && i + 1 < argc)
            value = argv[++i];
        if (table[option].value && (!value || !*value))
            return problem(problems, 0, "--%s needs %s", table[option].name, table[option].value);
        options->given[option] = value ? value : "";
    }
    return true;
}

bool options_lack(const struct options *options, uint64_t unwanted, const char *purpose,
                  struct problems *problems)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        if (unwanted & TAKES(option) && options->given[option])
            return problem(problems, 0, "--%s is for %s", table[option].name, purpose);
    return true;
}

void options_warn_unused(const struct options *options, uint64_t unused, const char *missing)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        if (unused & TAKES(option) && options->given[option])
            fprintf(stderr, "overscan: warning: --%s does nothing without %s\n", table[option].name,
                    missing);
}

bool options_prefer(const struct options *options, int preferences[PREFERENCE_COUNT],
                    struct problems *problems)
{
    problems->file = NULL;
    for (enum preference preference = 0; preference < PREFERENCE_COUNT; preference++)
        for (int option = 0; option < OPTION_COUNT; option++)
            if (options->given[option] &&
                word_is(table[option].name, preference_infos[preference].name))
                config_prefer(preferences, preference, options->given[option],
                              &(struct words){.problems = problems});
    return !problems->errors;
}

void options_print_help(uint64_t taken, FILE *out)
{
    enum { HELP_COLUMN = 28 };
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (!(taken & TAKES(option)))
            continue;
        const char *value = table[option].value;
        int used =
            fprintf(out, "  --%s%s%s", table[option].name, value ? " " : "", value ? value : "");
        fprintf(out, "%*s%s\n", max_int(HELP_COLUMN - used, 2), "", table[option].help);
    }
}
