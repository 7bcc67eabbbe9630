/* The game behind the play screen: beginning it, playing it, and saving and filing it. */
#include "format/daily.h"
#include "format/loader.h"
#include "store/filing.h"
#include "ui/panel.h"
#include "ui/play_state.h"

#include <stdlib.h>

void play_run(struct play *play, nanos now)
{
    const struct setup *setup = &play->match.setup;
    play->mode = PLAY_RUNNING;
    play->next_flush = now + FLUSH_INTERVAL;
    play->last_input = now;
    scheduler_start(&play->scheduler, setup_tick_period(setup),
                    arcade_frame_rate(terminal_look(), setup->game), now);
}

void play_finish(struct play *play)
{
    journal_sign(&play->journal, &play->match, play->arcade->config.player);
    play->mode = PLAY_ENDING;
}

void play_file_result(struct play *play)
{
    struct problems problems = {0};
    const struct home *home = play->arcade->home;
    const struct match *match = &play->match;
    if (play->mode != PLAY_RESULT) { /* the pilot may have moved it to another table */
        play->before = scores_standing(home, &match->setup, match->now->piloted);
        play->result_since = clock_now();
    }
    play->place = filing_enter_score(&play->journal, &play->match, &problems);
    play->places = scores_standing(home, &match->setup, match->now->piloted).count;
    play->fails_to_replay = problems.errors;
    play->mode = PLAY_RESULT;
}

bool play_is_unsaved(const struct play *play)
{
    return play->journal.error && !play->journal.is_hopeless;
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

void play_put_away(struct play *play)
{
    if (play->mode == PLAY_ENDING || (play->mode == PLAY_RESULT && play_is_unsaved(play)))
        play_file_result(play);
    else if (play->mode != PLAY_RESULT)
        journal_pause(&play->journal, &play->match);
}

void play_tick(struct play *play, struct control_run one)
{
    scheduler_set_frame_rate(&play->scheduler,
                             arcade_frame_rate(terminal_look(), play->match.setup.game));
    bool was_ready = play->match.progress->status == STATUS_READY;
    match_play(&play->match, one);
    if (play->request.ghost && !(was_ready && play->match.progress->status == STATUS_READY))
        rival_keep_pace(play->request.ghost);
    race_keep_pace(&play->race);
    journal_tick(&play->journal, &play->match);
    budget_note_tick(&play->budget, &play->match);
    if (progress_finished(play->match.progress))
        play_finish(play);
}

void play_begin(struct play *play, struct setup setup)
{
    struct match last = play->match;
    if (!setup.seed_is_chosen)
        setup.seed = arcade_fresh_seed();
    setup.is_daily &= setup.seed == daily_day_at(time(NULL)) && setup.first_level == 1;
    setup.piloted = setup.is_takeover = false;
    if (play->request.ghost)
        timeline_seek(&play->request.ghost->timeline, 0);
    memcpy(setup.player, play->arcade->config.player, sizeof setup.player);
    match_start(&play->match, &setup);
    match_free(&last);
    journal_start(&play->journal, play->arcade->home, &play->match, play->request.record_fd);
    keyboard_reset(&play->keyboard, setup.rules);
    play->before = scores_standing(play->arcade->home, &setup, play->request.autopilot);
    play->budget = (struct budget){0};
    play->ticks_after_end = play->place = 0;
    play->fails_to_replay = false;
    play_run(play, clock_now());
}

/* Nothing is lost with a game that has not begun, or that is over and saved. */
static bool may_drop(const struct play *play, const char *question)
{
    bool is_over = progress_finished(play->match.progress);
    return !play->journal.begun || (is_over && !play_is_unsaved(play)) || panel_confirm(question);
}

/* The game that is given up stays among the replays, but `resume` should not offer it. */
static void begin_again(struct play *play, struct setup setup)
{
    if (!progress_finished(play->match.progress))
        filing_give_up(&play->journal, &play->match);
    else if (play->mode == PLAY_PAUSED || play_is_unsaved(play))
        play_file_result(play);
    journal_close(&play->journal);
    play_begin(play, setup);
}

void play_retry(struct play *play)
{
    struct setup setup = play->match.setup;
    if (play->retry_row)
        setup.first_row = play->retry_row;
    if (may_drop(play, "Give this game up, and start again?"))
        begin_again(play, setup);
}

/* Starting again still goes to the row that was asked for, so an author has a key for each. */
static void return_to_row(struct play *play, struct setup *setup)
{
    const struct match *last = &play->match;
    int asked = play->retry_row ? play->retry_row : last->setup.first_row;
    int rows = setup_last_row(setup);
    play->retry_row = setup->first_level == last->setup.first_level ? min_int(asked, rows) : 1;
    setup->first_row = 1;
    if (setup->first_level == last->progress->level_number)
        setup->first_row = min_int(setup->game->midway->row_to_return_to(last->progress), rows);
}

void play_reload(struct play *play)
{
    struct setup setup;
    struct problems problems = {0};
    if (!play->request.choices || !may_drop(play, "Give this game up, and reload its pack?"))
        return;
    struct choices choices = *play->request.choices;
    choices.typed[CHOICE_LEVEL] = choices.typed[CHOICE_ROW] = NULL;
    choices.day = choices.day ? daily_day_at(time(NULL)) : 0;
    if (!loader_make_setup(&setup, &choices, &problems)) {
        panel_tell(problems.first);
        return;
    }
    setup.first_level = clamp_int(setup.pack->count, 1, play->match.progress->level_number);
    if (setup.game->midway && !choices.day)
        return_to_row(play, &setup);
    begin_again(play, setup);
    pack_release(setup.pack);
}

void play_skip(struct play *play, nanos now)
{
    if (play->match.setup.rules->is_practice || progress_finished(play->match.progress) ||
        !may_drop(play, "Skip this level? The game will not be ranked.") ||
        !journal_continue(&play->journal, &play->match))
        return;
    play_run(play, now);
    play_tick(play, (struct control_run){1, {.held = HELD_SKIP}, false});
}

bool play_can_sign(const struct play *play)
{
    return play->place && !home_is_guest(play->arcade->home);
}

void play_sign(struct play *play)
{
    struct config *config = &play->arcade->config;
    struct config before = *config;
    if (!panel_ask_name("YOUR NAME", "It goes on this score, and on your later ones.",
                        config->player))
        return;
    journal_sign(&play->journal, &play->match, config->player);
    play_file_result(play);
    arcade_save_config(play->arcade, &before);
}

bool play_offers(const struct play *play, int key)
{
    const struct progress *progress = play->match.progress;
    if (play->mode != PLAY_RESULT || play_is_unsaved(play) ||
        config_action(&play->arcade->config, key) != ACTION_NONE)
        return false;
    if (key == KEY_BESIDE_BEST)
        return play->place;
    if (key != KEY_GO_ON || play->match.setup.is_daily)
        return false;
    return setup_starts_midway(&play->match.setup) ||
           (progress->status == STATUS_OVER &&
            progress->level_number > play->match.setup.first_level);
}

void play_beside_best(struct play *play)
{
    struct problems problems = {0};
    struct rival rival;
    struct choices choices = arcade_choices(play->arcade, NULL);
    char *best = scores_best_game(play->arcade->home, &play->match.setup, play->match.now->piloted);
    if (best && rival_open(&rival, best, &choices, &problems)) {
        if (play->own_ghost.timeline.runner)
            rival_close(&play->own_ghost);
        play->own_ghost = rival;
        play->request.ghost = &play->own_ghost;
        play->request.choices = NULL;
        play->retry_row = 0;
        begin_again(play, rival_setup(&rival));
    } else {
        panel_tell(best ? problems.first : "That game is no longer in its table.");
    }
    free(best);
}

void play_from_last_level(struct play *play)
{
    struct setup setup = play->match.setup;
    setup.first_level = play->match.progress->level_number;
    setup.first_row = 1;
    play->retry_row = 0;
    play->request.ghost = NULL;
    begin_again(play, setup);
}
