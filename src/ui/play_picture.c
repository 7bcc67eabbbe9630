#include "store/scores.h"
#include "ui/lettering.h"
#include "ui/panel.h"
#include "ui/play_state.h"

static void draw_pause(const struct play *play)
{
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    bool has_levels = !play->match.setup.rules->is_practice;
    bool reloads = has_levels && play->request.choices && !home_is_guest(play->arcade->home);
    int rows = 4 + has_levels + (play->why_paused ? 2 : 0);
    int row = panel_centred(44, rows, "PAUSED").row + 1;
    if (play->why_paused) {
        frame_centred(terminal_frame(), row, PEN_TEXT, "%s", play->why_paused);
        row += 2;
    }
    panel_hints(row++,
                (struct hint[]){{keys[ACTION_FIRE], "go on"}, {keys[ACTION_QUIT], "leave"}, {0}});
    panel_hints(row++, (struct hint[]){
                           {keys[ACTION_RETRY], "start again"}, {keys[ACTION_HELP], "help"}, {0}});
    if (has_levels)
        panel_hints(row, (struct hint[]){{keys[ACTION_SKIP], "skip level"},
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
        frame_centred(frame, row, PEN_ALERT, "%.50s", trouble);
    else if (!play->place)
        frame_centred(frame, row, PEN_TEXT, "Unranked, as a level was skipped");
    else if (play->place == 1)
        frame_centred(frame, row, PEN_KEY, "★ Top of the %s ★", table);
    else
        frame_centred(frame, row, play->place <= TOP_PLACES ? PEN_KEY : PEN_TEXT,
                      "Place %d in the %s", play->place, table);
    if (play->place && *player)
        frame_centred(frame, row + 1, PEN_TEXT, "%.*s", 2 * PLAYER_NAME_COLUMNS, player);
}

static void draw_result(const struct play *play)
{
    struct frame *frame = terminal_frame();
    const struct progress *progress = play->match.progress;
    const char(*keys)[KEY_NAME_SIZE] = ((const struct arcade *)play->arcade)->key_labels;
    bool won = progress->status == STATUS_WON;
    int row = panel_centred(NAME_PANEL_COLUMNS, NAME_PANEL_ROWS, won ? "YOU WON" : "GAME OVER").row;
    char score[24];
    snprintf(score, sizeof score, "%lld", (long long)progress->score);
    lettering_digits(frame, row + 1, won ? BRIGHT | GREEN : BRIGHT | YELLOW, score);
    frame_centred(frame, row + 5, PEN_TEXT, "%lld points, level %d of %d",
                  (long long)progress->score, progress->level_number, progress->pack->count);
    draw_standing(play, row + 7);
    const char *naming = play->arcade->config.player[0] ? "change name" : "add your name";
    struct hint hints[] = {
        {"Enter", naming}, {keys[ACTION_RETRY], "play again"}, {keys[ACTION_QUIT], "leave"}, {0}};
    panel_hints(row + 10, hints + !play_can_sign(play));
}

void play_show(const struct play *play)
{
    struct view view = arcade_view(play->arcade);
    view.keys = &play->arcade->key_names;
    view.best_score = play->best_score;
    view.ticks_after_end = play->ticks_after_end;
    match_draw(&play->match, view, terminal_frame());
    if (play->arcade->shows_budget)
        budget_draw(&play->budget, &play->match, view.calm, terminal_frame());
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
    terminal_show(play->match.setup.game->bytes_per_second);
}
