#include "framebuffer/fireworks.h"
#include "store/scores.h"
#include "ui/lettering.h"
#include "ui/panel.h"
#include "ui/play_state.h"

#define FIREWORKS_TICK (SECOND / 60)

enum { PAUSE_COLUMNS = 44, RESULT_COLUMNS = 54, VOLLEYS = 3, VOLLEY_TICKS = FIREWORKS_TICKS / 2 };

/* The two bars of a pause button. */
static void draw_pause_sign(int row, int rows)
{
    struct frame *frame = terminal_frame();
    int middle = frame->columns / 2;
    int width = rows - 1;
    frame_fill(frame, (struct area){middle - 1 - width, row, width, rows}, ' ', PEN_CHOSEN);
    frame_fill(frame, (struct area){middle + 1, row, width, rows}, ' ', PEN_CHOSEN);
}

static void draw_pause(const struct play *play)
{
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    bool has_levels = !play->match.setup.rules->is_practice;
    bool reloads = has_levels && play->request.choices && !home_is_guest(play->arcade->home);
    bool is_roomy = terminal_frame()->scale >= ROOMY_SCALE;
    int step = is_roomy ? 2 : 1;
    int sign_rows = is_roomy ? lettering_heading_rows() + 2 : 0;
    int rows = sign_rows + (3 + has_levels) * step + 1 + (play->why_paused ? 2 : 0) - is_roomy;
    int row = panel_centred(PAUSE_COLUMNS + 2 * sign_rows, rows, "PAUSED").row + step;
    if (is_roomy)
        draw_pause_sign(row, sign_rows - 2);
    row += sign_rows - is_roomy;
    if (play->why_paused) {
        frame_centred(terminal_frame(), row, PEN_TEXT, "%s", play->why_paused);
        row += 2;
    }
    panel_hints(row,
                (struct hint[]){{keys[ACTION_FIRE], "go on"}, {keys[ACTION_QUIT], "leave"}, {0}});
    panel_hints(
        row + step,
        (struct hint[]){{keys[ACTION_RETRY], "start again"}, {keys[ACTION_HELP], "help"}, {0}});
    if (has_levels)
        panel_hints(row + 2 * step,
                    (struct hint[]){{keys[ACTION_SKIP], "skip level"},
                                    {reloads ? keys[ACTION_RELOAD] : NULL, "reload pack"},
                                    {0}});
}

/* Small, and at the edge: the player is looking for the ball. */
static void draw_count(const struct play *play)
{
    frame_centred(terminal_frame(), game_note_row(play->match.setup.game, terminal_frame()),
                  PEN_CHOSEN, "    GO IN %d    ", play->count);
}

bool play_can_sign(const struct play *play)
{
    return play->place && !home_is_guest(play->arcade->home);
}

bool play_has_trouble(const struct play *play, char trouble[TROUBLE_SIZE])
{
    const struct journal *journal = &play->journal;
    trouble[0] = '\0';
    if (journal->error && journal->begun)
        snprintf(trouble, TROUBLE_SIZE, "Not saved: %s",
                 play->arcade->home->own ? strerror(journal->error)
                                         : "there is no folder to save in");
    else if (play->fails_to_replay)
        snprintf(trouble, TROUBLE_SIZE, "Not ranked: the recording does not replay");
    else if (journal->copy_error)
        snprintf(trouble, TROUBLE_SIZE, "--record is incomplete: %s",
                 strerror(journal->copy_error));
    return trouble[0];
}

static void draw_standing(const struct play *play, int row)
{
    struct frame *frame = terminal_frame();
    const char *player = play->arcade->config.player;
    char table[32];
    char trouble[TROUBLE_SIZE];
    snprintf(table, sizeof table, "%stable%s", play->match.now->piloted ? "AUTO " : "",
             play->match.setup.seed_is_chosen ? " of chosen seeds" : "");
    if (play_has_trouble(play, trouble))
        panel_line(row, RESULT_COLUMNS - 2, PEN_ALERT, trouble);
    else if (!play->place)
        frame_centred(frame, row, PEN_TEXT, "Unranked, as a level was skipped");
    else if (play->place == 1 && play->is_new_best)
        frame_centred(frame, row, PEN_KEY, "★ New best! Top of the %s ★", table);
    else if (play->place == 1)
        frame_centred(frame, row, PEN_KEY, "★ Top of the %s ★", table);
    else
        frame_centred(frame, row, play->place <= TOP_PLACES ? PEN_KEY : PEN_TEXT,
                      "Place %d in the %s", play->place, table);
    if (play->place && *player)
        panel_line(row + 1, RESULT_COLUMNS - 2, PEN_TEXT, player);
}

static void draw_result(const struct play *play)
{
    struct frame *frame = terminal_frame();
    const struct progress *progress = play->match.progress;
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    bool won = progress->status == STATUS_WON;
    const char *title = won ? "YOU WON" : "GAME OVER";
    int score_rows = lettering_heading_rows();
    int margin = frame->scale / 3;
    int banner_rows = play->is_new_best && frame->scale >= ROOMY_SCALE ? score_rows + 1 : 0;
    struct area inside = panel_centred((RESULT_COLUMNS + frame_scaled(frame, RESULT_COLUMNS)) / 2,
                                       banner_rows + score_rows + 7 + 2 * margin, title);
    int row = inside.row + margin;
    if (banner_rows)
        lettering_heading(row, inside.columns - 2, BRIGHT | MAGENTA, "NEW BEST!");
    char score[24];
    snprintf(score, sizeof score, "%lld", (long long)progress->score);
    lettering_heading(row + banner_rows, inside.columns - 2, BRIGHT | (won ? GREEN : YELLOW),
                      score);
    row += banner_rows + score_rows;
    frame_centred(frame, row + 1, PEN_TEXT, "%s points, level %d of %d", score,
                  progress->level_number, progress->pack->count);
    draw_standing(play, row + 3);
    const char *naming = play->arcade->config.player[0] ? "change name" : "add your name";
    struct hint hints[] = {
        {"Enter", naming}, {keys[ACTION_RETRY], "play again"}, {keys[ACTION_QUIT], "leave"}, {0}};
    panel_hints(row + 6, hints + !play_can_sign(play));
}

static int fireworks_age(const struct play *play, nanos now)
{
    return (int)earlier_of((now - play->result_since) / FIREWORKS_TICK, INT16_MAX);
}

bool play_is_celebrating(const struct play *play, nanos now)
{
    const struct look *look = terminal_look();
    return play->mode == PLAY_RESULT && play->is_new_best && look->lavish && !look->calm &&
           fireworks_age(play, now) < (VOLLEYS - 1) * VOLLEY_TICKS + FIREWORKS_TICKS;
}

static void draw_fireworks(const struct play *play, nanos now)
{
    struct canvas canvas = canvas_of(terminal_frame(), terminal_look()->glyphs);
    for (int volley = 0; volley < VOLLEYS; volley++)
        fireworks_draw(&canvas, (uint64_t)(play->match.setup.seed + volley),
                       fireworks_age(play, now) - volley * VOLLEY_TICKS);
}

void play_draw_game(const void *context)
{
    const struct play *play = context;
    struct view view = arcade_view(play->arcade);
    view.keys = &play->arcade->key_names;
    view.best_score = play->best_score;
    view.ticks_after_end = play->ticks_after_end;
    match_draw(&play->match, view, terminal_frame());
    if (play->arcade->shows_budget)
        budget_draw(&play->budget, &play->match, view.calm, terminal_frame());
}

void play_show(const struct play *play)
{
    play_draw_game(play);
    char trouble[TROUBLE_SIZE];
    if (play->mode != PLAY_RESULT && play_has_trouble(play, trouble))
        frame_centred(terminal_frame(), game_note_row(play->match.setup.game, terminal_frame()),
                      PEN_ALERT, " %s ", trouble);
    if (play->mode == PLAY_PAUSED)
        draw_pause(play);
    else if (play->mode == PLAY_COUNTING)
        draw_count(play);
    else if (play->mode == PLAY_RESULT)
        draw_result(play);
    if (play->mode == PLAY_RESULT && play_is_celebrating(play, clock_now()))
        draw_fireworks(play, clock_now());
    terminal_show(play->match.setup.game->bytes_per_second);
}
