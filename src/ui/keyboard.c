#include "ui/keyboard.h"

#define LONGEST_DELAY (680 * MILLISECOND) /* X's own is 660 ms, the longest in common use */
#define SHORTEST_DELAY (200 * MILLISECOND)
#define USUAL_GAP (40 * MILLISECOND)
#define LONGEST_GAP (100 * MILLISECOND) /* no finger taps faster */
#define LINK_SLACK (15 * MILLISECOND)

#define DIRECTIONS (HELD_LEFT | HELD_RIGHT | HELD_UP | HELD_DOWN)

static uint32_t opposite_of(uint32_t direction)
{
    return direction & (HELD_LEFT | HELD_UP) ? direction << 1 : direction >> 1;
}

void keyboard_reset(struct keyboard *keyboard, const struct rules *rules)
{
    *keyboard = (struct keyboard){
        .rules = rules,
        .repeat_delay = keyboard->repeat_delay ? keyboard->repeat_delay : LONGEST_DELAY,
        .repeat_gap = keyboard->repeat_gap ? keyboard->repeat_gap : USUAL_GAP,
        .pointer = rules == keyboard->rules ? keyboard->pointer : (struct controls){0}};
}

static void note_repeat(struct keyboard *keyboard, nanos gap, nanos now)
{
    /* The press before this one was the first repeat, so the gap before that was the delay. */
    if (keyboard->gap_before >= SHORTEST_DELAY && keyboard->gap_before <= LONGEST_DELAY)
        keyboard->repeat_delay = keyboard->gap_before + keyboard->repeat_gap;
    keyboard->repeat_gap = later_of((3 * keyboard->repeat_gap + gap) / 4, LINK_SLACK);
    keyboard->runs_until = now + keyboard->repeat_gap * 3 / 2 + LINK_SLACK;
    keyboard->creeps_until = 0;
}

static void begin_step(struct keyboard *keyboard, uint32_t direction)
{
    if (keyboard->queued < KEYBOARD_QUEUE &&
        (!keyboard->queued || keyboard->queue[keyboard->queued - 1] != direction))
        keyboard->queue[keyboard->queued++] = direction;
    keyboard->direction = direction;
    keyboard->step_ticks_left = keyboard->rules->tap_ticks;
    keyboard->creep_ticks_done = 0;
    keyboard->runs_until = keyboard->creeps_until = 0;
    keyboard->latched = false;
}

static void press_unreleased(struct keyboard *keyboard, uint32_t direction, nanos now)
{
    bool again = direction == keyboard->direction;
    bool against = direction == opposite_of(keyboard->direction);
    bool stops_creep = against && now < keyboard->creeps_until;
    nanos gap = again ? now - keyboard->last_press : NEVER;
    if (against && keyboard->latched && now < keyboard->runs_until) {
        keyboard->runs_until = 0;
        keyboard->direction = 0;
    } else if (gap <= LONGEST_GAP) {
        note_repeat(keyboard, gap, now);
    } else {
        begin_step(keyboard, direction);
        keyboard->creeps_until = stops_creep ? 0 : now + keyboard->repeat_delay;
    }
    keyboard->last_press = now;
    keyboard->gap_before = gap;
}

void keyboard_press(struct keyboard *keyboard, uint32_t held, struct event event, nanos now)
{
    for (int i = 0; i < KEYBOARD_HELD_KEYS; i++)
        if (event.will_release && held == 1U << i)
            keyboard->down[i] = event.base_key;

    if (!(held & DIRECTIONS)) {
        keyboard->once |= held;
        /* This key ends a held direction's repeats, though the player has not let go of it. */
        keyboard->latched = now < keyboard->runs_until;
        if (keyboard->latched)
            keyboard->runs_until = now + keyboard->repeat_delay;
        return;
    }
    keyboard->pointer = (struct controls){0};
    if (!event.will_release)
        press_unreleased(keyboard, held, now);
    else if (!event.repeated)
        begin_step(keyboard, held);
}

void keyboard_notice(struct keyboard *keyboard, struct event event)
{
    for (int i = 0; i < KEYBOARD_HELD_KEYS; i++)
        if (event.kind == EVENT_RELEASE && keyboard->down[i] == event.base_key)
            keyboard->down[i] = KEYCODE_NONE;
    if (event.kind == EVENT_CLICK)
        keyboard->once |= HELD_FIRE;
    bool aims =
        event.kind == EVENT_CLICK || (event.kind == EVENT_POINTER && keyboard->pointer.held);
    if (aims && keyboard->rules->aim_at) {
        keyboard->pointer = keyboard->rules->aim_at(event.column, event.row);
        keyboard->pointer.held = HELD_AIM;
    }
}

static uint32_t direction_now(struct keyboard *keyboard, nanos now)
{
    uint32_t direction = keyboard->direction;
    keyboard->creep = 0;
    if (keyboard->queued) {
        direction = keyboard->queue[0];
        memmove(keyboard->queue, keyboard->queue + 1,
                (size_t)--keyboard->queued * sizeof direction);
        keyboard->step_ticks_left -= !keyboard->queued;
        return direction;
    }
    if (keyboard->step_ticks_left > 0) {
        keyboard->step_ticks_left--;
        return direction;
    }
    int creep_ticks = keyboard->rules->creep_ticks;
    if (!creep_ticks || now >= keyboard->creeps_until)
        return now < keyboard->runs_until ? direction : 0;
    keyboard->creep = controls_across((struct controls){.held = direction});
    return ++keyboard->creep_ticks_done % creep_ticks == 0 ? direction : 0;
}

struct controls keyboard_tick(struct keyboard *keyboard, nanos now)
{
    struct controls controls = keyboard->pointer;
    uint32_t direction = direction_now(keyboard, now);
    controls.held |= direction | keyboard->once;
    keyboard->once = 0;
    for (int i = 0; i < KEYBOARD_HELD_KEYS; i++)
        if (keyboard->down[i])
            controls.held |= 1U << i;
    /* Fingers overlap when they change direction, so the later key wins. */
    uint32_t later = direction ? direction : keyboard->direction;
    if (controls.held & later)
        controls.held &= ~opposite_of(later);
    return controls;
}
