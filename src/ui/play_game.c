/* The game behind the play screen: beginning it, playing it, and saving and filing it. */
#include "format/loader.h"
#include "store/filing.h"
#include "store/scores.h"
#include "ui/panel.h"
#include "ui/play_state.h"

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
    play->place = filing_enter_score(&play->journal, &play->match, &problems);
    play->fails_to_replay = problems.errors;
    play->mode = PLAY_RESULT;
}

bool play_is_unsaved(const struct play *play)
{
    return play->journal.error && !play->journal.is_hopeless;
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
    match_play(&play->match, one);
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
    setup.piloted = false;
    memcpy(setup.player, play->arcade->config.player, sizeof setup.player);
    match_start(&play->match, &setup);
    match_free(&last);
    journal_start(&play->journal, play->arcade->home, &play->match, play->request.record_fd);
    keyboard_reset(&play->keyboard, setup.rules);
    play->best_score = scores_best(play->arcade->home, &play->match, play->request.autopilot);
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
    if (may_drop(play, "Give this game up, and start again?"))
        begin_again(play, play->match.setup);
}

void play_reload(struct play *play)
{
    struct setup setup;
    struct problems problems = {0};
    if (!play->request.choices || !may_drop(play, "Give this game up, and reload its pack?"))
        return;
    struct choices choices = *play->request.choices;
    choices.typed[CHOICE_LEVEL] = NULL;
    if (!loader_make_setup(&setup, &choices, &problems)) {
        panel_tell(problems.first);
        return;
    }
    setup.first_level = clamp_int(setup.pack->count, 1, play->match.progress->level_number);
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
