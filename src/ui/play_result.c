/* The result screen: the score, how it compares, and what to try next. */
#include "framebuffer/fireworks.h"
#include "ui/lettering.h"
#include "ui/panel.h"
#include "ui/play_state.h"
#include "ui/race_picture.h"

#define FIREWORKS_TICK (SECOND / 60)

enum { COLUMNS = 58, TEXT_ROWS = 10, VOLLEYS = 3, VOLLEY_TICKS = FIREWORKS_TICKS / 2 };

/* A tie goes to the earlier score. */
static bool is_new_best(const struct play *play)
{
    return !play_is_race(play) && play->place && play->before.has_own &&
           play->match.progress->score > play->before.own_best;
}

static void draw_ghost_result(const struct play *play, int row)
{
    int64_t lead = play->match.progress->score - rival_last_score(play->request.ghost);
    if (lead > 0)
        frame_centred(terminal_frame(), row, PEN_KEY, "★ You beat the ghost by %lld ★",
                      (long long)lead);
    else if (lead < 0)
        frame_centred(terminal_frame(), row, PEN_TEXT, "The ghost won by %lld", (long long)-lead);
    else
        frame_centred(terminal_frame(), row, PEN_TEXT, "A dead heat with the ghost");
}

static void draw_comparison(const struct play *play, int row)
{
    struct frame *frame = terminal_frame();
    long long best = play->before.own_best;
    long long gain = play->match.progress->score - best;
    if (play->request.ghost)
        draw_ghost_result(play, row);
    else if (!play->place)
        return;
    else if (!play->before.has_own)
        frame_centred(frame, row, PEN_TEXT, "Your first score here, and the one to beat");
    else if (gain > 0)
        frame_centred(frame, row, PEN_KEY, "★ New best! %lld more than before ★", gain);
    else if (gain < 0)
        frame_centred(frame, row, PEN_TEXT, "%lld short of your best, %lld", -gain, best);
    else
        frame_centred(frame, row, PEN_TEXT, "Equal to your best");
}

static void draw_place(const struct play *play, int row)
{
    const struct setup *setup = &play->match.setup;
    const char *player = play->arcade->config.player;
    char trouble[TROUBLE_SIZE];
    if (play_has_trouble(play, trouble)) {
        panel_line(row, COLUMNS - 2, PEN_ALERT, trouble);
    } else if (setup_starts_midway(setup)) {
        frame_centred(terminal_frame(), row, PEN_TEXT, "Unranked, as the game began at row %d",
                      setup->first_row);
    } else if (!play->place) {
        frame_centred(terminal_frame(), row, PEN_TEXT, "Unranked, as %s",
                      setup->is_takeover ? "the game was taken over" : "a level was skipped");
    } else {
        frame_centred(terminal_frame(), row, PEN_TEXT, "Place %d of %d in the %s%stable%s",
                      play->place, play->places, setup->is_daily ? "day's " : "",
                      play->match.now->piloted ? "AUTO " : "",
                      setup->seed_is_chosen && !setup->is_daily ? " of chosen seeds" : "");
        panel_line(row + 1, COLUMNS - 2, PEN_TEXT, player);
    }
}

static const char *advice(const struct play *play)
{
    const struct setup *setup = &play->match.setup;
    const struct progress *progress = play->match.progress;
    bool won = progress->status == STATUS_WON;
    if (setup->is_daily)
        return "Try as often as you like. Tomorrow's is a new one.";
    if (setup_starts_midway(setup))
        return "A game from the top of the cave is ranked.";
    if (won && setup->speed < FULL_SPEED)
        return "You are ready for full speed.";
    if (won)
        return "Next, try the daily game, or a higher speed.";
    if (progress->level_number > setup->first_level || !setup->pack->count)
        return "Go on from where you fell, or try the daily game.";
    return setup->speed < FULL_SPEED ? "Tab lets the pilot show you how it is done."
                                     : "Too fast? Choose Play slowly in the game's menu.";
}

static void draw_offers(const struct play *play, int row)
{
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    char go_on[32];
    snprintf(go_on, sizeof go_on,
             setup_starts_midway(&play->match.setup) ? "fly level %d from its top"
                                                     : "go on from level %d",
             play->match.progress->level_number);
    struct hint offers[3] = {0};
    int count = 0;
    if (play_offers(play, KEY_GO_ON))
        offers[count++] = (struct hint){"c", go_on};
    if (play_offers(play, KEY_BESIDE_BEST))
        offers[count] = (struct hint){"g", "race the best game"};
    panel_hints(row, offers);
    const char *naming = play->arcade->config.player[0] ? "change name" : "add your name";
    struct hint hints[] = {
        {"Enter", naming}, {keys[ACTION_RETRY], "play again"}, {keys[ACTION_QUIT], "leave"}, {0}};
    panel_hints(row + 1, hints + !play_can_sign(play));
}

static int fireworks_age(const struct play *play, nanos now)
{
    return (int)earlier_of((now - play->result_since) / FIREWORKS_TICK, INT16_MAX);
}

bool play_is_celebrating(const struct play *play, nanos now)
{
    const struct look *look = terminal_look();
    return play->mode == PLAY_RESULT && is_new_best(play) && look->lavish && !look->calm &&
           fireworks_age(play, now) < (VOLLEYS - 1) * VOLLEY_TICKS + FIREWORKS_TICKS;
}

static void draw_fireworks(const struct play *play, nanos now)
{
    struct canvas canvas = canvas_of(terminal_frame(), terminal_look()->glyphs);
    for (int volley = 0; volley < VOLLEYS; volley++)
        fireworks_draw(&canvas, (uint64_t)(play->match.setup.seed + volley),
                       fireworks_age(play, now) - volley * VOLLEY_TICKS);
}

static void draw_joint_result(const struct play *play)
{
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    int row = race_draw_result(&play->race, 4);
    draw_place(play, row);
    struct hint hints[] = {
        {"w", "watch"}, {keys[ACTION_RETRY], "race again"}, {keys[ACTION_QUIT], "leave"}, {0}};
    panel_hints(row + 3, hints + !play_race_to_watch(play));
}

void play_draw_result(const struct play *play)
{
    if (play_is_race(play)) {
        draw_joint_result(play);
        return;
    }
    struct frame *frame = terminal_frame();
    const struct progress *progress = play->match.progress;
    bool won = progress->status == STATUS_WON;
    int score_rows = lettering_heading_rows();
    int margin = frame->scale / 3;
    int banner_rows = is_new_best(play) && frame->scale >= ROOMY_SCALE ? score_rows + 1 : 0;
    struct area inside = panel_centred((COLUMNS + frame_scaled(frame, COLUMNS)) / 2,
                                       banner_rows + score_rows + 1 + TEXT_ROWS + 2 * margin,
                                       won ? "YOU WON" : "GAME OVER");
    int row = inside.row + margin;
    if (banner_rows)
        lettering_heading(row, inside.columns - 2, BRIGHT | MAGENTA, "NEW BEST!");
    char score[24];
    snprintf(score, sizeof score, "%lld", (long long)progress->score);
    lettering_heading(row + banner_rows, inside.columns - 2, BRIGHT | (won ? GREEN : YELLOW),
                      score);
    row += banner_rows + score_rows + 1;
    frame_centred(frame, row, PEN_TEXT, "%s points, level %d of %d", score, progress->level_number,
                  progress->pack->count);
    draw_comparison(play, row + 2);
    draw_place(play, row + 3);
    frame_centred(frame, row + 6, PEN_HEADING, "%s", advice(play));
    draw_offers(play, row + 8);
    if (play_is_celebrating(play, clock_now()))
        draw_fireworks(play, clock_now());
}
