#include "ui/keyboard.h"

#include <stdlib.h>

#define LONGEST_DELAY (700 * MILLISECOND) /* X's own is 660 ms, the longest in common use */
#define SHORTEST_DELAY (170 * MILLISECOND)
#define LEAST_DOUBT (320 * MILLISECOND)
#define USUAL_GAP (40 * MILLISECOND)
#define LONGEST_GAP (100 * MILLISECOND) /* no finger taps faster */
#define LONGEST_TAP (125 * MILLISECOND)
#define SHORTEST_TAP (40 * MILLISECOND)
#define RHYTHM (220 * MILLISECOND)
#define CHANGE_OF_MIND (330 * MILLISECOND)
#define LINK_SLACK (6 * MILLISECOND)
#define SHORTEST_GAP (12 * MILLISECOND)
#define MOUSE_REST (500 * MILLISECOND)

enum { NUDGE_COLUMNS = 3 };

static struct held_key *key_of(struct keyboard *keyboard, uint32_t held)
{
    return &keyboard->keys[__builtin_ctz(held)];
}

static uint32_t opposite_of(uint32_t direction)
{
    return direction & (HELD_LEFT | HELD_UP) ? direction << 1 : direction >> 1;
}

void keyboard_reset(struct keyboard *keyboard, const struct rules *rules)
{
    *keyboard = (struct keyboard){
        .rules = rules,
        .last = keyboard->last,
        .last_at = keyboard->last_at,
        .is_repeating = keyboard->is_repeating,
        .repeat_delay = keyboard->repeat_delay ? keyboard->repeat_delay : LONGEST_DELAY,
        .repeat_gap = keyboard->repeat_gap ? keyboard->repeat_gap : USUAL_GAP,
        .pointer = rules == keyboard->rules ? keyboard->pointer : (struct controls){0}};
}

static void note_press(struct keyboard *keyboard, uint32_t held, nanos now)
{
    struct held_key *key = key_of(keyboard, held);
    bool reverses = keyboard->last == opposite_of(held) && now - keyboard->last_at < CHANGE_OF_MIND;
    struct press press = {held, reverses || (key->pressed_at && now - key->pressed_at < RHYTHM)};
    if (!(held & HELD_DIRECTIONS))
        keyboard->once |= held;
    else if (keyboard->queued < KEYBOARD_QUEUE)
        keyboard->queue[keyboard->queued++] = press;
    *key = (struct held_key){.pressed_at = now, .held_from = now + LONGEST_TAP};
}

/* A first repeat looks like another tap. The one after it comes too soon to be one. */
static bool is_repeat(struct keyboard *keyboard, nanos gap)
{
    nanos before = keyboard->gap_before;
    bool follows_delay = before >= SHORTEST_DELAY && before <= LONGEST_DELAY;
    if (gap > LONGEST_GAP || !(keyboard->is_repeating || follows_delay || before <= LONGEST_GAP))
        return false;
    if (follows_delay)
        keyboard->repeat_delay = later_of(before + keyboard->repeat_gap, LEAST_DOUBT);
    keyboard->repeat_gap = later_of((3 * keyboard->repeat_gap + gap) / 4, SHORTEST_GAP);
    return true;
}

/* Another key ends the repeats of a held one, though the player may not have let go of it. */
static void cut_off_repeats(struct keyboard *keyboard, nanos now)
{
    struct held_key *key = key_of(keyboard, keyboard->last);
    if (now < key->unsure_until)
        *key = (struct held_key){.unsure_until = now + LONGEST_DELAY, .is_cut_off = true};
}

static void press_unreleased(struct keyboard *keyboard, uint32_t held, nanos now)
{
    struct held_key *key = key_of(keyboard, held);
    nanos gap = held == keyboard->last ? now - keyboard->last_at : NEVER;
    if (held != keyboard->last && keyboard->is_repeating)
        cut_off_repeats(keyboard, now);
    if (keyboard->last && held != keyboard->last && keyboard->gap_before <= LONGEST_DELAY)
        key_of(keyboard, keyboard->last)->down_until = 0; /* perhaps a repeat, so no chord */
    if (held & HELD_DIRECTIONS)
        *key_of(keyboard, opposite_of(held)) = (struct held_key){0};
    keyboard->is_repeating = is_repeat(keyboard, gap);
    if (keyboard->is_repeating) {
        key->held_from = now;
        key->down_until = now + keyboard->repeat_gap + LINK_SLACK;
        key->unsure_until = now + LONGEST_TAP;
    } else {
        note_press(keyboard, held, now);
        key->down_until = now + (held & HELD_DIRECTIONS ? SHORTEST_TAP : 0);
        key->unsure_until = now + keyboard->repeat_delay;
    }
    keyboard->last = held;
    keyboard->last_at = now;
    keyboard->gap_before = gap;
}

void keyboard_press(struct keyboard *keyboard, uint32_t held, struct event event, nanos now)
{
    struct held_key *key = key_of(keyboard, held);
    if (held & keyboard->rules->steering_keys) {
        keyboard->pointer = (struct controls){0};
        keyboard->anchor = keyboard->sighted;
    }
    keyboard->will_release = event.will_release;
    if (!event.will_release) {
        press_unreleased(keyboard, held, now);
        key->base_key = event.base_key; /* the first release comes unannounced */
        return;
    }
    if (!event.repeated)
        note_press(keyboard, held, now);
    key->base_key = event.base_key;
    key->down_until = NEVER;
}

/* A knock of the desk moves it a cell or two. Many such moves, with rests between, do not add up.
 */
static bool mouse_clearly_moves(struct keyboard *keyboard, struct event event, nanos now)
{
    if (!keyboard->sighted.kind || now - keyboard->anchored_at > MOUSE_REST) {
        keyboard->anchor = keyboard->sighted.kind ? keyboard->sighted : event;
        keyboard->anchored_at = now;
    }
    keyboard->sighted = event;
    return max_int(abs(event.column - keyboard->anchor.column),
                   3 * abs(event.row - keyboard->anchor.row) / 2) > NUDGE_COLUMNS;
}

void keyboard_notice(struct keyboard *keyboard, struct event event, const struct frame *frame,
                     nanos now)
{
    if (event.kind == EVENT_RELEASE) {
        for (int i = 0; i < KEYBOARD_HELD_KEYS; i++)
            if (keyboard->keys[i].base_key == event.base_key)
                keyboard->keys[i].down_until = keyboard->keys[i].unsure_until = 0;
        return;
    }
    if (event.kind == EVENT_CLICK)
        keyboard->once |= HELD_FIRE;
    bool aims = mouse_clearly_moves(keyboard, event, now) || event.kind == EVENT_CLICK ||
                keyboard->pointer.held;
    if (aims && keyboard->rules->aim_at)
        keyboard->pointer = keyboard->rules->aim_at(frame, event.column, event.row);
}

/* Fingers overlap when they change direction, so the later key wins. */
static bool is_overruled(struct keyboard *keyboard, uint32_t held, nanos now)
{
    if (!(held & HELD_DIRECTIONS))
        return false;
    const struct held_key *other = key_of(keyboard, opposite_of(held));
    return now < other->down_until && other->pressed_at >= key_of(keyboard, held)->pressed_at;
}

static struct keys take_keys(struct keyboard *keyboard, nanos now)
{
    struct keys keys = {.pressed = keyboard->once,
                        .will_release = keyboard->will_release,
                        .pointer = keyboard->pointer};
    keyboard->once = 0;
    for (uint32_t held = HELD_LEFT; held <= HELD_FIRE; held <<= 1) {
        const struct held_key *key = key_of(keyboard, held);
        bool is_down = now < key->down_until && !is_overruled(keyboard, held, now);
        keys.down |= is_down ? held : 0;
        keys.held |= is_down && now >= key->held_from ? held : 0;
        keys.unsure |= now < key->unsure_until ? held : 0;
        keys.cut_off |= now < key->unsure_until && key->is_cut_off ? held : 0;
    }
    if (keyboard->queued) {
        struct press press = keyboard->queue[0];
        memmove(keyboard->queue, keyboard->queue + 1, (size_t)--keyboard->queued * sizeof press);
        keys.pressed |= press.direction;
        keys.is_hasty = press.is_hasty;
        keys.down &= ~opposite_of(press.direction);
    }
    return keys;
}

struct controls keyboard_tick(struct keyboard *keyboard, const struct progress *game, nanos now)
{
    struct keys keys = take_keys(keyboard, now);
    if (keys.pressed & HELD_RETRY)
        return (struct controls){.held = HELD_RETRY};
    struct controls controls = keyboard->rules->steer
                                   ? keyboard->rules->steer(game, &keyboard->move, &keys)
                                   : (struct controls){.held = keys.pressed | keys.down};
    /* A trigger that was held through the loss of one life must not spend the next. */
    if (game->status == STATUS_READY && !(keys.pressed & HELD_FIRE))
        controls.held &= ~(uint32_t)HELD_FIRE;
    return controls;
}
