/*
 * Quantum Loop: steer a probe that leaves a trail, and cross the trail to capture what is inside.
 *
 * Scripts, settings and reports use field units: 8 to a column and 16 to a row, from the upper
 * left of the field. The state is 60 times finer, so a speed in units a second is also the step
 * of one tick.
 */
#ifndef GAMES_QUANTUM_QUANTUM_H
#define GAMES_QUANTUM_QUANTUM_H

#include "games/game.h"
#include "games/quantum/settings.h"
#include "games/quantum/trail.h"

enum {
    FIELD_COLUMNS = 78,
    FIELD_ROWS = 21,
    UNITS_PER_COLUMN = 8,
    UNITS_PER_ROW = 16,
    FINE = 60, /* to a unit */
    FIELD_WIDTH = FIELD_COLUMNS * UNITS_PER_COLUMN * FINE,
    FIELD_HEIGHT = FIELD_ROWS * UNITS_PER_ROW * FINE,
    PARTICLES_LIMIT = 64,
    NO_PARTNER = -1,
    BOND_WARNING_TICKS = 45,
    SPLIT_WARNING_TICKS = 60,
};

enum kind {
    KIND_GONE,
    KIND_ELECTRON,
    KIND_PHOTON,
    KIND_NUCLEUS,
    KIND_TRIANGLE,
    KIND_PULSAR,
    KIND_SPLITTER,
    KIND_COUNT
};

/* What is fixed about a kind. A speed is given only to those that are launched. */
struct particle_type {
    int number; /* in hashes, so it never changes */
    const char *name;
    const char *letters; /* that place one in a map; NULL if none does */
    enum quantum_setting points, speed;
};

extern const struct particle_type particle_types[KIND_COUNT];

struct particle {
    enum kind kind;
    struct vector at, velocity; /* an electron has neither: see quantum_forecast */
    int heading;                /* an electron's place in its orbit as the level began */
    int timer;                  /* ticks until it turns, splits or comes back */
    int splits_left;
    int partner; /* an electron's nucleus, or the earlier nucleus that this one is bonded to */
};

struct probe {
    struct vector at;
    struct vector course; /* the direction last pressed; zero while it stands or follows an aim */
    int heading;
    int spin; /* 1 if its last turn was clockwise, or else -1 */
};

/* A particle that was captured, or the probe if the kind is KIND_GONE. */
struct burst {
    int64_t tick;
    enum kind kind;
    struct vector at;
    int points, multiplier;
    const char *stage; /* what caught it */
};

enum ending { ENDED_NEVER, ENDED_IN_DEATH, ENDED_IN_CLEAR };

/* What the picture and `check` need to know of the recent past. The rules never read it. */
struct events {
    struct burst bursts[PARTICLES_LIMIT]; /* a ring */
    int64_t burst_count;
    struct loop loop; /* the last that was closed */
    int64_t loop_tick;
    int loop_catch;
    int64_t extra_life_tick; /* 0 for never */
    enum ending ending;
    int64_t ending_tick;
    const char *killer; /* what took the last life: the name of a kind, or "bond" */
};

struct quantum {
    struct progress progress;
    enum loop_method method;
    int64_t clock; /* ticks of play on this level */
    int64_t loops;
    int shield_ticks;
    struct vector start;
    struct probe probe;
    struct trail trail;
    struct particle particles[PARTICLES_LIMIT];
    int particle_count;
    int nuclei;
    struct events events;
};

static inline int quantum_setting(const struct quantum *game, enum quantum_setting setting)
{
    return game->progress.level->settings[setting];
}

static inline int quantum_length(const struct quantum *game, enum quantum_setting setting)
{
    return quantum_setting(game, setting) * FINE;
}

/* Whether loops are judged and scored as the notes on the machine say. The manual has the list. */
static inline bool quantum_is_faithful(const struct quantum *game)
{
    return game->method == LOOP_ARCADE && quantum_setting(game, SET_FAITHFUL_ARCADE);
}

static inline int quantum_most_multiplier(const struct quantum *game)
{
    return quantum_is_faithful(game) ? 1 : quantum_setting(game, SET_MOST_MULTIPLIER);
}

static inline struct box quantum_field(void)
{
    return (struct box){{0, FIELD_WIDTH - 1}, {0, FIELD_HEIGHT - 1}};
}

static inline bool quantum_is_deadly(enum kind kind)
{
    return kind == KIND_NUCLEUS || kind == KIND_TRIANGLE || kind == KIND_PULSAR ||
           kind == KIND_SPLITTER;
}

/* A photon waits out of sight between its crossings. */
static inline bool quantum_is_present(const struct particle *particle)
{
    return particle->kind == KIND_PHOTON ? particle->timer == 0 : particle->kind != KIND_GONE;
}

static inline bool quantum_is_bonded(const struct particle *particle)
{
    return particle->kind == KIND_NUCLEUS && particle->partner != NO_PARTNER;
}

static inline bool quantum_is_cracking(const struct particle *particle)
{
    return particle->splits_left > 0 && particle->timer < SPLIT_WARNING_TICKS;
}

/* In units. The probe cannot touch what is harmless, so that has none. */
static inline int quantum_radius(const struct quantum *game, enum kind kind)
{
    if (!quantum_is_deadly(kind))
        return 0;
    return quantum_setting(game, kind == KIND_NUCLEUS ? SET_NUCLEUS_RADIUS : SET_HAZARD_RADIUS);
}

/* How near the probe's centre may not come to a deadly particle's. */
static inline int quantum_reach(const struct quantum *game, enum kind kind)
{
    return quantum_length(game, SET_PROBE_RADIUS) + quantum_radius(game, kind) * FINE;
}

/* levels.c */
bool quantum_read_row(const char *word, struct map_row *row, struct problems *problems);
bool quantum_accept_level(const struct level *level, struct problems *problems);
void quantum_audit_level(const struct level *level, struct problems *problems);
void quantum_lay_out(struct quantum *game);

/* daily.c */
void quantum_write_daily(struct rng *dice, struct text *pack);

/* probe.c. A pilot looks ahead with the rules' own motion, several ticks to a step. */
void quantum_press(struct probe *probe, struct vector direction);
void quantum_fly_probe(const struct quantum *game, struct probe *probe, int ticks,
                       struct account *cost);
void quantum_move_probe(struct quantum *game, struct controls held, struct cycles *cost);
void quantum_restart_probe(struct quantum *game, struct account *cost);

/* aid.c */
struct controls quantum_steer(const void *state, struct move *move, const struct keys *keys);

/* particles.c */
struct box quantum_room(const struct quantum *game);
void quantum_launch(struct quantum *game, struct particle *particle, int heading);
void quantum_move_particles(struct quantum *game, struct account *cost);
/* Its place `ticks` from now, which may be negative, if only the walls turn it. */
struct vector quantum_forecast(const struct quantum *game, const struct particle *particle,
                               int ticks);
bool quantum_bonds_live(const struct quantum *game, int ticks_ahead);
bool quantum_pulsars_chase(const struct quantum *game);

/* dodge.c: the keys that come nearest to the wish without running into anything. */
struct vector quantum_safe_keys(const struct quantum *game, struct vector wish, struct vector held,
                                struct account *cost);

/* capture.c */
void quantum_capture(struct quantum *game, struct loop *loop, struct account *cost);
void quantum_note_burst(struct quantum *game, struct burst burst);

/* rules.c */
void quantum_begin_standard(void *state);
void quantum_begin_arcade(void *state);
void quantum_tick(void *state, struct controls held, struct cycles *cost);
int quantum_trail_period(const struct quantum *game);

/* report.c */
void quantum_hash(const void *state, uint64_t *hash);
void quantum_report(const void *state, const char *wanted, struct text *json);
int quantum_explain(const void *state, struct text *out);

#endif
