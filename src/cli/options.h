/* The one option table, from which parsing, --help and shell completion all come. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "format/setup.h"
#include "store/config.h"
#include "store/home.h"

/* The first CHOICE_COUNT are the choices of a setup, in their order. */
enum option {
    OPTION_DAILY = CHOICE_COUNT,
    OPTION_GHOST,
    OPTION_TICK,
    OPTION_AUTO,
    OPTION_RECORD,
    OPTION_FORCE,
    OPTION_BUDGET,
    OPTION_PICTURE,
    OPTION_SIZE,
    OPTION_GLYPHS,
    OPTION_COLOR,
    OPTION_FLASH,
    OPTION_KEY_RELEASES,
    OPTION_DATA,
    OPTION_TRACE,
    OPTION_RESERVE,
    OPTION_JSON,
    OPTION_VERIFY,
    OPTION_PLAY,
    OPTION_PLAYER, /* from here to OPTION_SSHD_CONFIG, they are passed on to the forced command */
    OPTION_OPEN,
    OPTION_CONNECTIONS,
    OPTION_SCRIPTS,
    OPTION_NEW_GUESTS,
    OPTION_DISK,
    OPTION_SSHD_CONFIG,
    OPTION_ACCOUNT,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

/* A set of options is a mask of these. */
#define TAKES(option) ((uint64_t)1 << (option))
#define TAKES_CHOICES ((TAKES(CHOICE_COUNT) - 1) | TAKES(OPTION_DAILY))
#define TAKES_PACK_CHOICES                                                                \
    (TAKES(CHOICE_RULES) | TAKES(CHOICE_SEED) | TAKES(CHOICE_LEVEL) | TAKES(CHOICE_ROW) | \
     TAKES(CHOICE_LEVELS))
#define TAKES_RECORD (TAKES(OPTION_RECORD) | TAKES(OPTION_FORCE))
#define TAKES_DISPLAY                                                                            \
    (TAKES(OPTION_BUDGET) | TAKES(OPTION_PICTURE) | TAKES(OPTION_GLYPHS) | TAKES(OPTION_COLOR) | \
     TAKES(OPTION_FLASH) | TAKES(OPTION_KEY_RELEASES))

struct options {
    const char *given[OPTION_COUNT]; /* NULL if absent; "" for one that takes no value */
    const struct game *game;         /* if the command is a game */
    const struct home *home;
    char **operands;
    int operand_count;
};

/* The argv[0] of main. */
extern const char *options_invoked_as;

/* Without its dashes. */
const char *options_name(enum option option);

/* argv[0] is the command's name. */
bool options_parse(struct options *options, uint64_t taken, int argc, char **argv,
                   struct problems *problems);

/* Complains if any of these was given, saying what it is for. */
bool options_lack(const struct options *options, uint64_t unwanted, const char *purpose,
                  struct problems *problems);

/* For those that do no harm: says on stderr that each one given does nothing without this. */
void options_warn_unused(const struct options *options, uint64_t unused, const char *missing);

/* Applies the display options over the settings. */
bool options_prefer(const struct options *options, int preferences[PREFERENCE_COUNT],
                    struct problems *problems);

void options_print_help(uint64_t taken, FILE *out);

#endif
