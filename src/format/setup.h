/* All that is fixed before a game's first tick, and the choices that lead to it. */
#ifndef FORMAT_SETUP_H
#define FORMAT_SETUP_H

#include "base/words.h"
#include "games/catalog.h"
#include "timing/scheduler.h"

/* Each is both an option and a line of a script. */
enum choice {
    CHOICE_RULES,
    CHOICE_PILOT,
    CHOICE_SEED,
    CHOICE_LEVEL,
    CHOICE_ROW,
    CHOICE_SPEED,
    CHOICE_TV,
    CHOICE_LEVELS,
    CHOICE_COUNT
};

extern const char *const choice_names[CHOICE_COUNT];

/* What holds for every game of a script, unless its lines say otherwise. */
struct choices {
    const struct game *game;         /* NULL if the script must name one */
    const char *typed[CHOICE_COUNT]; /* NULL where nothing was chosen */
    const char *data_folder;         /* its levels/ holds the user's packs; may be NULL */
    int day;                         /* of the daily game, if that is the pack; else 0 */
    bool names_only;                 /* a guest may name packs but not files */
    int depth;                       /* of packs that name other packs */
};

enum { FULL_SPEED = 100, DATE_SIZE = sizeof "2027-01-02T17:00:00Z" };

struct setup {
    const struct game *game;
    const struct rules *rules;
    const struct pilot *pilot;
    int64_t seed;
    bool seed_is_chosen; /* if not, live play picks a fresh one */
    bool is_daily;       /* it was begun on the day that its seed spells */
    bool is_takeover;    /* its first part was copied from another game */
    int first_level;
    int first_row; /* of that level, from 1; see struct midway */
    int speed;     /* percent */
    enum tv tv;
    struct pack *pack; /* it has no levels under practice rules */
    char pack_name[NAME_SIZE];
    char player[NAME_SIZE];
    char recorded[DATE_SIZE]; /* empty unless the program wrote this game */
    bool piloted;
};

void setup_standard(struct setup *setup, const struct game *game);

/* Applies any choice but CHOICE_LEVELS, or complains. */
bool setup_choose(struct setup *setup, enum choice choice, const char *typed, struct words *where);

/* Writes the choice as setup_choose reads it. */
void setup_write_choice(const struct setup *setup, enum choice choice, struct text *out);

static inline bool setup_starts_midway(const struct setup *setup)
{
    return setup->first_row > 1;
}

/* The last row that the first level can be started at. */
int setup_last_row(const struct setup *setup);

uint64_t setup_pack_hash(const struct setup *setup);
nanos setup_tick_period(const struct setup *setup);

#endif
