#include "hands.h"

enum { TAP_TICKS = 6, REPEAT_GAP_TICKS = 2 };

static nanos now_of(const struct hands *hands)
{
    return SECOND + hands->tick * SECOND / 60;
}

struct hands hands_on(struct match *match, int terminal_kind)
{
    struct hands hands = {.match = match, .has_releases = terminal_kind == WITH_RELEASES};
    keyboard_reset(&hands.keyboard, match->setup.rules);
    return hands;
}

static void send_key(struct hands *hands, enum event_kind kind, uint32_t key, bool repeated)
{
    struct event event = {.kind = kind,
                          .base_key = (int)key,
                          .will_release = hands->has_releases,
                          .repeated = repeated && hands->has_releases};
    if (kind == EVENT_KEY)
        keyboard_press(&hands->keyboard, key, event, now_of(hands));
    else if (hands->has_releases)
        keyboard_notice(&hands->keyboard, event, standard_frame(), now_of(hands));
}

void hands_hold(struct hands *hands, uint32_t keys, int ticks)
{
    for (uint32_t key = HELD_LEFT; key <= HELD_FIRE; key <<= 1) {
        if ((keys ^ hands->down) & key)
            send_key(hands, keys & key ? EVENT_KEY : EVENT_RELEASE, key, false);
        if (keys & ~hands->down & key) {
            hands->repeating = key;
            hands->repeats_at = hands->tick + REPEAT_DELAY_TICKS;
        }
    }
    hands->down = keys;
    for (; ticks > 0; ticks--, hands->tick++) {
        if (keys & hands->repeating && hands->tick == hands->repeats_at) {
            send_key(hands, EVENT_KEY, hands->repeating, true);
            hands->repeats_at += REPEAT_GAP_TICKS;
        }
        struct controls controls =
            keyboard_tick(&hands->keyboard, hands->match->progress, now_of(hands) + SECOND / 120);
        match_play(hands->match, (struct control_run){.ticks = 1, .controls = controls});
    }
}

void hands_tap(struct hands *hands, uint32_t key, int ticks)
{
    hands_hold(hands, key, TAP_TICKS);
    hands_hold(hands, 0, ticks - TAP_TICKS);
}

void hands_point(struct hands *hands, int column, int row, int ticks)
{
    struct event event = {.kind = EVENT_POINTER, .column = column, .row = row};
    keyboard_notice(&hands->keyboard, event, standard_frame(), now_of(hands));
    hands_hold(hands, hands->down, ticks);
}
