#include "ui/lettering.h"
#include "ui/panel.h"
#include "ui/play_state.h"
#include "ui/race_picture.h"

enum { PAUSE_COLUMNS = 44 };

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
    bool has_levels = !play->match.setup.rules->is_practice && !play_is_race(play);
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
    struct hint hints[] = {{keys[ACTION_RETRY], "start again"}, {keys[ACTION_HELP], "help"}, {0}};
    panel_hints(row + step, hints + play_is_race(play));
    if (has_levels)
        panel_hints(row + 2 * step,
                    (struct hint[]){{keys[ACTION_SKIP], "skip level"},
                                    {reloads ? keys[ACTION_RELOAD] : NULL, "reload pack"},
                                    {0}});
}

/* Small, and at the edge: the player is looking for the ball. */
static void draw_count(const struct play *play)
{
    if (play_is_race(play) && !play->match.progress->ticks) {
        char number[] = {(char)('0' + play->count), '\0'};
        int rows = lettering_heading_rows();
        lettering_heading(panel_centred(4 * rows + 8, rows + 2, "READY").row + 1, 4 * rows,
                          BRIGHT | YELLOW, number);
    }
    frame_centred(terminal_frame(), game_note_row(play->match.setup.game, terminal_frame()),
                  PEN_CHOSEN, "    GO IN %d    ", play->count);
}

void play_draw_game(const void *context)
{
    const struct play *play = context;
    struct view view = arcade_view(play->arcade);
    bool starts_itself = play_is_race(play) && !play->match.progress->ticks;
    view.keys = starts_itself ? NULL : &play->arcade->key_names;
    view.best_score = play->before.best;
    struct ghost ghosts[GHOSTS_LIMIT];
    view.ghosts = ghosts;
    view.ghost_count = race_ghosts(&play->race, ghosts);
    if (play->request.ghost)
        ghosts[view.ghost_count++] = rival_ghost(play->request.ghost, BRIGHT | CYAN);
    view.ticks_after_end = play->ticks_after_end;
    match_draw(&play->match, view, terminal_frame());
    if (play->arcade->shows_budget)
        budget_draw(&play->budget, &play->match, view.calm, terminal_frame());
}

void play_show(const struct play *play)
{
    play_draw_game(play);
    race_draw_news(&play->race, game_note_row(play->match.setup.game, terminal_frame()),
                   clock_now());
    char trouble[TROUBLE_SIZE];
    if (play->mode != PLAY_RESULT && play_has_trouble(play, trouble))
        frame_centred(terminal_frame(), game_note_row(play->match.setup.game, terminal_frame()),
                      PEN_ALERT, " %s ", trouble);
    if (play->mode == PLAY_PAUSED)
        draw_pause(play);
    else if (play->mode == PLAY_COUNTING)
        draw_count(play);
    else if (play->mode == PLAY_RESULT)
        play_draw_result(play);
    terminal_show(play->match.setup.game->bytes_per_second);
}
