#include "ui/race_picture.h"

#include "store/config.h"
#include "ui/panel.h"

#define NEWS_TIME (3 * SECOND)

void race_draw_news(const struct race *race, int row, nanos now)
{
    const struct racer *racer = race->news_of;
    if (!racer || now > race->news_at + NEWS_TIME)
        return;
    if (racer->state == RACER_LEFT)
        frame_centred(terminal_frame(), row, PEN_CHOSEN, "  %s has left  ", racer->name);
    else
        frame_centred(terminal_frame(), row, PEN_CHOSEN, "  %s has finished on %lld  ", racer->name,
                      (long long)racer_score(racer));
}

static bool are_level(const struct racer *a, const struct racer *b)
{
    return racer_score(a) == racer_score(b) && (a->state == RACER_LEFT) == (b->state == RACER_LEFT);
}

static void draw_verdict(const struct race *race, const struct racer *const *order, int row)
{
    struct frame *frame = terminal_frame();
    bool is_tied = are_level(order[0], order[1]);
    if (race_is_decided(race) && is_tied)
        frame_centred(frame, row, PEN_KEY, "A dead heat");
    else if (race_is_decided(race))
        frame_centred(frame, row, PEN_KEY, "★ %s wins ★", order[0]->name);
    else if (is_tied)
        frame_centred(frame, row, PEN_HEADING, "It is level, and not over yet");
    else
        frame_centred(frame, row, PEN_HEADING, "%s leads, but it is not over yet", order[0]->name);
}

static void draw_racer(const struct race *race, const struct racer *racer, int place, int row)
{
    static const char *const states[] = {[RACER_PLAYING] = "playing",
                                         [RACER_STILL] = "paused",
                                         [RACER_FINISHED] = "finished",
                                         [RACER_LEFT] = "left"};
    struct frame *frame = terminal_frame();
    const struct match *match = racer->match;
    int column = (frame->columns - RACE_RESULT_COLUMNS) / 2 + 2;
    frame_printf(frame, column, row, PEN_TEXT, "%d", place);
    frame_clipped(frame, column + 3, row, PLAYER_NAME_COLUMNS, ink(race_colour(race, racer)),
                  racer->name);
    frame_printf(frame, column + 3 + PLAYER_NAME_COLUMNS, row, PEN_TEXT, "%9lld  level %-3d %s%s",
                 (long long)racer_score(racer), match ? match->progress->level_number : 0,
                 states[racer->state], match && match->now->piloted ? ", AUTO" : "");
}

int race_draw_result(const struct race *race, int spare_rows)
{
    const struct racer *order[RACERS];
    race_order(race, order);
    int row = panel_headed(RACE_RESULT_COLUMNS, race->count + 4 + spare_rows, "THE RACE").row + 1;
    draw_verdict(race, order, row);
    for (int i = 0, place = 1; i < race->count; i++) {
        if (i && !are_level(order[i], order[i - 1]))
            place = i + 1;
        draw_racer(race, order[i], place, row + 2 + i);
    }
    return row + race->count + 3;
}
