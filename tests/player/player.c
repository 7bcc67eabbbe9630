/* The player's hands, their terminal and the link, and a game played through them. */
#include "player/player.h"

#include "games/bricks/state.h"
#include "term/decoder.h"
#include "ui/keyboard.h"

#include <math.h>
#include <stdlib.h>

#define TICK (SECOND / 60)

enum { MOST_TICKS = 400 * 60, KEY_COUNT = 5, SIGHT_TICKS = 32, LINK_TICKS = 32 };

double player_gauss(struct player *player, double mean, double deviation)
{
    enum { TERMS = 12, STEPS = 10000 };
    double sum = 0;
    for (int i = 0; i < TERMS; i++)
        sum += (rng_below(&player->dice, STEPS) + 0.5) / STEPS;
    return mean + deviation * (sum - TERMS / 2.0);
}

void player_hold(struct player *player, uint32_t key, int after, int ticks)
{
    for (int tick = after; tick < min_int(after + ticks, PLAN_TICKS - SIGHT_TICKS); tick++)
        player->fingers[(player->now + tick) % PLAN_TICKS] |= key;
}

int player_tap(struct player *player, uint32_t key, int taps)
{
    int after = 0;
    player_hold(player, key, after, TAP_TICKS);
    while (--taps > 0) {
        after += max_int(7, (int)lround(player_gauss(player, 8.7, 0.9)));
        player_hold(player, key, after, TAP_TICKS);
    }
    return after;
}

void player_fire(struct player *player, int interval_ticks)
{
    if (player->now < player->fires_at)
        return;
    player_hold(player, HELD_FIRE, 0, TAP_TICKS);
    player->fires_at = player->now + interval_ticks;
}

static void press_at_random(struct player *player, int keys)
{
    if (player->now < player->free_at)
        return;
    int ticks = rng_between(&player->dice, 3, 20);
    player_hold(player, 1U << rng_below(&player->dice, keys), 0, ticks);
    player->free_at = player->now + ticks + rng_between(&player->dice, 2, 20);
}

/* A keyboard repeats only the key that went down last, and only while that is down. */
struct terminal {
    struct trial trial;
    uint32_t down;
    int repeating;
    nanos repeats_at;
    struct text in_flight[LINK_TICKS];
    struct decoder decoder;
};

enum { PRESS = 1, REPEAT, RELEASE };

static void send_key(const struct terminal *terminal, struct text *link, int key, int action)
{
    const char final = "DCABu"[key];
    if (!terminal->trial.repeat_delay_ms)
        text_addf(link, "\033[%d;1:%d%c", final == 'u' ? ' ' : 1, action, final);
    else if (action != RELEASE)
        text_addf(link, final == 'u' ? " " : "\033[%c", final);
}

static void work_keys(struct terminal *terminal, uint32_t down, int tick)
{
    int delay_ms = terminal->trial.repeat_delay_ms ? terminal->trial.repeat_delay_ms : 500;
    int one_way = terminal->trial.round_trip_ms * 60 / 2000;
    struct text *link = &terminal->in_flight[(tick + one_way) % LINK_TICKS];
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!((down ^ terminal->down) >> key & 1))
            continue;
        send_key(terminal, link, key, down >> key & 1 ? PRESS : RELEASE);
        if (down >> key & 1) {
            terminal->repeating = key;
            terminal->repeats_at = tick * TICK + delay_ms * MILLISECOND;
        }
    }
    terminal->down = down;
    if (down >> terminal->repeating & 1 && tick * TICK >= terminal->repeats_at) {
        send_key(terminal, link, terminal->repeating, REPEAT);
        terminal->repeats_at += SECOND / (delay_ms > 600 ? 25 : 30);
    }
}

static uint32_t held_by(int key)
{
    static const int keys[KEY_COUNT] = {KEYCODE_LEFT, KEYCODE_RIGHT, KEYCODE_UP, KEYCODE_DOWN, ' '};
    int index = 0;
    while (keys[index] != key)
        index++;
    return 1U << index;
}

/* The bytes come between ticks, as real ones do. */
static void receive(struct terminal *terminal, struct keyboard *keyboard, int tick)
{
    struct text *link = &terminal->in_flight[tick % LINK_TICKS];
    nanos now = SECOND + tick * TICK - TICK / 2;
    for (size_t i = 0; i < link->length; i++) {
        struct event events[DECODER_MOST_EVENTS];
        if (!decoder_feed(&terminal->decoder, (unsigned char)link->bytes[i], now, events))
            continue;
        if (events[0].kind == EVENT_KEY)
            keyboard_press(keyboard, held_by(events[0].key), events[0], now);
        else
            keyboard_notice(keyboard, events[0], NULL, now);
    }
    link->length = 0;
}

static void think(struct player *player, const struct game *game)
{
    const struct progress *seen = player->seen;
    if (seen->status == STATUS_READY) {
        player->holding = 0;
        player_fire(player, 60);
    } else if (player->habit == HABIT_RANDOM) {
        press_at_random(player, game == &quantum_game ? 4 : 2);
    } else {
        (game == &bricks_game  ? player_of_bricks
         : game == &flyer_game ? player_of_flyer
                               : player_of_quantum)(player);
    }
}

/* Whether the last tick damaged a brick. Points do not tell: capsules give them, and not all hits.
 */
static bool has_hit_brick(const struct bricks *game, const struct bricks *before)
{
    return memcmp(game->wall.bricks, before->wall.bricks, sizeof game->wall.bricks) != 0 &&
           game->effect_count != before->effect_count;
}

struct trial_result trial_play(const struct setup *setup, struct trial trial)
{
    struct setup alone = *setup;
    alone.pack =
        &(struct pack){.levels = &setup->pack->levels[trial.level - 1], .count = 1, .users = 1};
    alone.seed = trial.seed;
    struct match match;
    match_start(&match, &alone);
    struct player player = {.habit = trial.habit, .dice = {rng_scramble((uint64_t)trial.seed)}};
    struct terminal terminal = {.trial = trial,
                                .decoder.keys.has_released = !trial.repeat_delay_ms};
    struct keyboard keyboard = {0};
    keyboard_reset(&keyboard, setup->rules);
    int round_trip = trial.round_trip_ms * 60 / 1000;
    int sight_lag = rng_between(&player.dice, 12, 15) + round_trip / 2;
    player.lag = sight_lag + round_trip / 2;

    size_t size = setup->rules->state_size;
    char *sights = memory_zeroed(SIGHT_TICKS * size);
    struct trial_result result = {0};
    int wait = 0;
    for (; !progress_finished(match.progress) && player.now < MOST_TICKS; player.now++) {
        int now = player.now;
        memcpy(sights + (size_t)(now % SIGHT_TICKS) * size, match.progress, size);
        player.seen = sights + (size_t)(max_int(now - sight_lag, 0) % SIGHT_TICKS) * size;
        player.seen_before =
            sights + (size_t)(max_int(now - sight_lag - 2, 0) % SIGHT_TICKS) * size;
        think(&player, setup->game);
        work_keys(&terminal, player.fingers[now % PLAN_TICKS], now);
        player.fingers[(now + PLAN_TICKS - SIGHT_TICKS) % PLAN_TICKS] = 0;
        receive(&terminal, &keyboard, now);
        int lives = match.progress->lives;
        int64_t score = match.progress->score;
        match_play(&match, (struct control_run){.ticks = 1,
                                                .controls = keyboard_tick(&keyboard, match.progress,
                                                                          SECOND + now * TICK)});
        result.lives_lost += match.progress->lives < lives;
        bool has_hit =
            setup->game == &bricks_game
                ? has_hit_brick((const void *)match.progress,
                                (const void *)(sights + (size_t)(now % SIGHT_TICKS) * size))
                : match.progress->score > score;
        wait = has_hit ? 0 : wait + (match.progress->status == STATUS_PLAYING);
        result.longest_wait = max_int(result.longest_wait, wait);
    }
    result.cleared = match.progress->status == STATUS_WON;
    result.ticks = player.now;
    result.score = match.progress->score;
    for (int i = 0; i < LINK_TICKS; i++)
        text_free(&terminal.in_flight[i]);
    free(sights);
    match_free(&match);
    return result;
}
