/* The state of the `standard` rules, and the parts that act on it. */
#ifndef GAMES_BRICKS_STATE_H
#define GAMES_BRICKS_STATE_H

#include "games/bricks/map.h"

enum {
    SPEED_TICKS = 60, /* speeds are in pixels to this many ticks */
    BALL_ANGLES = 8,  /* on each side of straight up */
    BALLS_LIMIT = 6,
    CAPSULES_LIMIT = 6,
    EFFECTS_LIMIT = 32,
};

struct ball {
    struct mover at;
    int angle;         /* 0 is the steepest */
    bool is_held;      /* it rides on the paddle... */
    int held_offset;   /* ...with its centre this many pixels right of the paddle's */
    int64_t useful_at; /* when it last met the paddle or broke a brick */
    int64_t busy_at;   /* it meets nothing until then; this only saves work, and is not hashed */
};

struct capsule {
    struct bonus bonus;
    int x, y; /* of the top left corner; it is the size of a brick */
};

struct wall {
    char bricks[WALL_ROWS + 1][COURT_COLUMNS]; /* by place in the grid, as map letters */
    struct grid solid, reachable;
    struct grid original; /* not yet broken once, so they may still drop a capsule */
    struct grid burning;  /* they break at the next blast */
    struct grid mending;  /* healing bricks that gain a hit at the next healing... */
    struct grid bruised;  /* ...unless they have been hit since the last */
    int to_break, at_start;
    int steel;
    int first_clear_row; /* there is no brick in it or below it */
};

/* Things that happen after a delay. Those that are due on one tick ring in this order. */
enum alarm {
    ALARM_CATCH,
    ALARM_PIERCE,
    ALARM_FLOOR,
    ALARM_RELOAD,
    ALARM_RELEASE,
    ALARM_BLAST,
    ALARM_HEAL,
    ALARM_GIFT,
    ALARM_FUSE,
    ALARMS
};

enum effect_kind {
    EFFECT_NONE,
    EFFECT_HIT,
    EFFECT_BREAK,
    EFFECT_BLAST,
    EFFECT_BEAM,
    EFFECT_SPLASH
};

/* Something to show for a moment. The rules only write these. */
struct effect {
    int64_t tick;
    enum effect_kind kind;
    struct place place;
    int detail; /* the letter of a brick, or the x of a beam or a splash */
};

/* The last stroke of lightning, from a pixel to a brick. The rules only write it. */
struct bolt {
    int64_t tick;
    int x, y;
    struct place target; /* in row 0 until there has been one */
};

enum notice_kind { NOTICE_NONE, NOTICE_CAPSULE, NOTICE_LIFE_LOST, NOTICE_CLEARED, NOTICE_RECALLED };

struct notice {
    int64_t tick;
    enum notice_kind kind;
    struct bonus bonus;
    int points;
};

struct bricks {
    struct progress progress;
    int64_t clock;              /* ticks of play in this level */
    int paddle_x, paddle_width; /* x is its centre */
    int speed;
    int laser_shots;
    int chain;         /* bricks broken since a ball last met the paddle */
    int64_t broken_at; /* when a brick last broke */
    int64_t scored_at; /* when a brick last gave points, or this life began */
    int ball_count, capsule_count;
    struct ball balls[BALLS_LIMIT];
    struct capsule capsules[CAPSULES_LIMIT];
    int64_t alarms[ALARMS]; /* when each rings; 0 if it is not set */
    struct wall wall;

    /* The rest only saves work or feeds the picture, so it is not hashed. */
    int64_t next_alarm; /* no alarm rings before this */
    int64_t busy_at;    /* until then, everything moves in a straight line */
    int capsule_step;
    unsigned changes; /* counts whatever would spoil a pilot's plan */
    unsigned effect_count;
    struct effect effects[EFFECTS_LIMIT];
    struct bolt bolt;
    struct notice notice;
};

static inline int setting(const struct bricks *game, enum bricks_setting which)
{
    return game->progress.level->settings[which];
}

/* Changes a value, but not past the limits. One that is already outside them gets no worse. */
static inline int shift_within(int value, int change, int least, int most)
{
    return clamp_int(value + change, min_int(value, least), max_int(value, most));
}

static inline bool alarm_is_set(const struct bricks *game, enum alarm alarm)
{
    return game->alarms[alarm] != 0;
}

static inline int alarm_ticks_left(const struct bricks *game, enum alarm alarm)
{
    return alarm_is_set(game, alarm) ? (int)(game->alarms[alarm] - game->clock) : 0;
}

static inline void alarm_set(struct bricks *game, enum alarm alarm, enum bricks_setting delay)
{
    game->alarms[alarm] = game->clock + setting(game, delay);
    game->next_alarm = earlier_of(game->next_alarm, game->alarms[alarm]);
}

static inline void effect_add(struct bricks *game, enum effect_kind kind, struct place place,
                              int detail)
{
    game->effects[game->effect_count++ % EFFECTS_LIMIT] =
        (struct effect){game->progress.ticks, kind, place, detail};
}

static inline void notice_post(struct bricks *game, enum notice_kind kind)
{
    game->notice = (struct notice){.tick = game->progress.ticks, .kind = kind};
}

static inline struct span paddle_span(const struct bricks *game)
{
    return span_from(game->paddle_x - game->paddle_width / 2, game->paddle_width);
}

/* Where the paddle's centre can be. */
static inline struct span paddle_room(const struct bricks *game)
{
    int half = game->paddle_width >> 1;
    return (struct span){COURT_LEFT + half, COURT_RIGHT + 1 - game->paddle_width + half};
}

static inline int paddle_fit(const struct bricks *game, int x)
{
    struct span room = paddle_room(game);
    return clamp_int(x, room.first, room.last);
}

/* For when something new may be in their way. */
static inline void balls_distrust_paths(struct bricks *game)
{
    for (int i = 0; i < game->ball_count; i++)
        game->balls[i].busy_at = 0;
}

extern const struct rules bricks_standard_rules;

void bricks_hash(const void *state, uint64_t *hash);
void bricks_report(const void *state, const char *wanted, struct text *json);
int bricks_explain(const void *state, struct text *out);
void bricks_draw(const void *state, const struct view *view, struct frame *frame);

#endif
