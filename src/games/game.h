/*
 * The game interface. A game is a pure function from a state and one tick's controls to the next
 * state: integers only, no clock, no I/O, no globals, no allocation.
 *
 * The state is a plain struct that starts with a struct progress. The caller owns it, and a
 * snapshot is a copy, so it may point into the pack but never into itself.
 */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "base/lines.h"
#include "framebuffer/frame.h"
#include "framebuffer/glyphs.h"
#include "games/aid.h"
#include "games/progress.h"
#include "timing/cycles.h"

/* What the player's keys are called, at most five columns each. */
struct key_names {
    const char *left, *right, *up, *down, *fire;
    const char *autopilot, *pause, *overlay, *help, *quit;
};

enum { GHOSTS_LIMIT = 3 };

/* Another game of the same rules, pack and seed, shown beside this one. */
struct ghost {
    const struct progress *progress; /* the start of its state; it may be on another level */
    const char *name;
    int colour;
    bool has_left; /* before its game was over */
};

/* All that a picture depends on besides the state. */
struct view {
    enum glyphs glyphs;
    bool colour;
    bool smooth;  /* move by parts of a cell. If not, it is the 80x24 picture of few bytes */
    bool lavish;  /* there are bytes to spare for effects */
    bool lean;    /* the link is thin: draw only what play needs */
    bool calm;    /* nothing may flash */
    bool overlay; /* show the scanners or the boxes */
    const struct key_names *keys; /* NULL when nobody is at the controls: draw no key hints */
    const struct pilot *pilot;    /* the one that is flying, or NULL */
    const struct ghost *ghosts;
    int ghost_count;
    int64_t best_score;
    int ticks_after_end; /* a finished game takes no ticks, but its last effects still run */
};

/* The ticks since an event. Nothing is shown for long, so old events may all be the same age. */
static inline int view_age(const struct view *view, const struct progress *progress, int64_t tick)
{
    return (int)earlier_of(progress->ticks + view->ticks_after_end - tick, INT16_MAX);
}

struct pilot {
    const char *name;
    /*
     * Chooses this tick's controls, holding fire if the game is ready. The mind is the pilot's own
     * memory, zeroed whenever it takes over.
     */
    struct controls (*choose)(const void *state, void *mind, struct cycles *cost);
};

struct rules {
    const char *name;
    const char *const *help; /* at most 10 lines of 56 columns; NULL ends them */
    size_t state_size, mind_size;
    const struct pilot *pilots; /* the first is the default; a NULL name ends them */
    int tick_milliseconds;      /* 0 for one tick to a television frame */
    bool is_practice;           /* no levels, no score table, and a retry at any time */

    /*
     * Lays out progress.level. It is called on a zeroed state to start a game, and on a live one
     * when the player skips a level.
     */
    void (*begin_level)(void *state);
    /* A ready game starts on the tick that holds fire, and that tick is its first of play. */
    void (*tick)(void *state, struct controls held, struct cycles *cost);
    /* Adds every field that the rules read, in an order that never changes. Not the progress. */
    void (*hash)(const void *state, uint64_t *hash);
    /* Writes the members of the report's "state": all that a player sees. See json_is_wanted. */
    void (*report)(const void *state, const char *wanted, struct text *json);
    /* Draws on a cleared frame, of any size. */
    void (*draw)(const void *state, const struct view *view, struct frame *frame);

    /* Optional: where a pointer over this cell of the frame aims. */
    struct controls (*aim_at)(const struct frame *frame, int column, int row);
    /* Optional: the steering aid, for live play. Without one, a key holds while it is down. */
    struct controls (*steer)(const void *state, struct move *move, const struct keys *keys);
    uint32_t steering_keys; /* those that take over from the pointer */
};

/* Another program's level files, read as they are. */
struct foreign_format {
    const char *const *folders; /* where its sets are installed, with ~ for home; NULL ends them */
    bool (*recognises)(const char *first_line);
    /* Reads from the first line on. `settings` are the game's standard ones. */
    bool (*read)(struct lines *lines, const int *settings, struct pack *pack,
                 struct problems *problems);
};

/* For a game whose levels go by row after row, so that an author can start in the middle of one. */
struct midway {
    int (*rows)(const struct level *level);
    /* Moves a game that has only just been laid out to a safe place at this row, from 1. */
    void (*begin_at)(void *state, int row);
    /* The row to begin at, to see again the place where the player last was. */
    int (*row_to_return_to)(const void *state);
};

struct game {
    const char *name; /* of its command and of its default pack */
    const char *title;
    const char *summary;              /* one line of at most 44 columns */
    const struct rules *const *rules; /* the first is the default; NULL ends them */
    const struct setting *settings;
    int setting_count;
    int frames_per_second; /* of the economy picture; the smooth one is drawn on every tick */
    int bytes_per_second;  /* what the economy picture needs; a slower link gets the lean one */
    bool notes_go_on_top;  /* the row that a note, such as the budget, may cover is the first */

    /* Fills in row->cells and row->code from one word of a map, or reports at row->line. */
    bool (*read_row)(const char *word, struct map_row *row, struct problems *problems);
    /* Reports whatever would stop the rules from running a level. Cheap: every load calls it. */
    bool (*accept_level)(const struct level *level, struct problems *problems);
    /* The deeper look of `overscan check`: errors if it cannot be won, or warnings. */
    void (*audit_level)(const struct level *level, struct problems *problems);
    /*
     * Says what ended a lost game, and how far it or an unfinished one has come, in words that
     * follow "the pilot". Returns the line of the pack to look at.
     */
    int (*explain)(const void *state, struct text *out);
    const struct midway *midway; /* optional */
    /* Writes the settings and maps of a day's short game, as the lines of a pack. */
    void (*write_daily)(struct rng *dice, struct text *pack);
    const struct foreign_format *foreign; /* optional */
};

static inline int game_note_row(const struct game *game, const struct frame *frame)
{
    return game->notes_go_on_top ? 0 : frame->rows - 1;
}

#endif
