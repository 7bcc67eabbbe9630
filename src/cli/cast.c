#include "base/json.h"
#include "cli/command.h"
#include "match/timeline.h"
#include "term/offscreen.h"
#include "ui/arcade.h"
#include "ui/budget.h"

#include <errno.h>
#include <unistd.h>

enum { FLUSH_BYTES = 60000 };

struct cast {
    int columns, rows; /* of the window */
    struct look look;
    bool shows_budget;
    struct budget budget;
    struct scheduler scheduler;
    nanos clock;
    struct frame frame;
    struct text painted, out;
    bool failed; /* errno says why */
};

static void add_painted(struct cast *cast)
{
    if (!cast->painted.length)
        return;
    text_addf(&cast->out, "[%lld.%06lld,\"o\"", (long long)(cast->clock / SECOND),
              (long long)(cast->clock % SECOND / 1000));
    json_string(&cast->out, NULL, text_string(&cast->painted));
    text_add(&cast->out, "]\n");
    cast->painted.length = 0;
    if (cast->out.length > FLUSH_BYTES)
        cast->failed |= !text_flush(&cast->out, STDOUT_FILENO);
}

static void add_frame(struct cast *cast, const struct match *match, int ticks_after_end)
{
    const struct look *look = &cast->look;
    match_draw(match,
               (struct view){.glyphs = look->glyphs,
                             .colour = look->colour,
                             .smooth = look->smooth,
                             .lavish = look->lavish,
                             .calm = look->calm,
                             .ticks_after_end = ticks_after_end},
               &cast->frame);
    if (cast->shows_budget)
        budget_draw(&cast->budget, match, look->calm, &cast->frame);
    cast->failed |= !offscreen_frame(&cast->frame, look, &cast->painted);
    add_painted(cast);
}

static void add_tick(struct cast *cast, const struct match *match, int ticks_after_end)
{
    cast->clock += cast->scheduler.period;
    if (scheduler_take_frame(&cast->scheduler, cast->clock))
        add_frame(cast, match, ticks_after_end);
}

static void add_game(struct cast *cast, struct timeline *timeline)
{
    const struct match *match = &timeline->shown;
    scheduler_start(&cast->scheduler, setup_tick_period(&match->setup),
                    arcade_frame_rate(&cast->look, match->setup.game), cast->clock);
    add_frame(cast, match, 0);
    while (!cast->failed && timeline_step(timeline)) {
        budget_note_tick(&cast->budget, match);
        add_tick(cast, match, 0);
    }
    if (timeline->stopped != STEP_END)
        return;
    add_frame(cast, match, 0);
    for (int after = 1;
         progress_finished(match->progress) && after * cast->scheduler.period < ENDING_TIME;
         after++)
        add_tick(cast, match, after);
}

static void add_header(struct cast *cast, const struct setup *setup)
{
    struct text *out = &cast->out;
    text_addf(out, "{\"version\":2,\"width\":%d,\"height\":%d", cast->columns, cast->rows);
    json_string(out, "title", setup->game->title);
    text_add(out, ",\"env\":{\"TERM\":\"" OFFSCREEN_TERMINAL "\"}}\n");
}

static enum outcome cast_script(struct cast *cast, struct timeline *timeline)
{
    struct runner *runner = timeline->runner;
    if (!timeline_next_game(timeline)) {
        if (timeline->stopped == STEP_DONE)
            problem(&runner->problems, 0, "there is no game in it");
        return command_fail(&runner->problems);
    }
    if (!offscreen_open(cast->columns, cast->rows))
        return command_error("cannot paint for " OFFSCREEN_TERMINAL ": %s", strerror(errno));
    add_header(cast, &runner->match.setup);
    do
        add_game(cast, timeline);
    while (!cast->failed && timeline_next_game(timeline));
    cast->clock += cast->scheduler.period; /* or the last picture would never be seen */
    cast->failed |= !offscreen_close(&cast->painted);
    add_painted(cast);
    if (cast->failed)
        command_error("cannot write: %s", strerror(errno));
    else if (timeline->stopped != STEP_DONE)
        command_fail(&runner->problems);
    return cast->failed ? OUTCOME_ERROR : runner_outcome(timeline->stopped);
}

static bool read_size(struct cast *cast, const char *size, struct problems *problems)
{
    char columns[8];
    char rows[8];
    char extra;
    struct words words = {.problems = problems};
    if (sscanf(size, "%7[0-9]%*1[xX]%7[0-9]%c", columns, rows, &extra) != 2)
        return problem(problems, 0, "--size needs columns and rows, such as 160x48, not '%.40s'",
                       size);
    return words_int(&words, columns, "the width", (struct range){STANDARD_COLUMNS, MOST_COLUMNS},
                     &cast->columns) &&
           words_int(&words, rows, "the height", (struct range){LEAST_ROWS, MOST_ROWS},
                     &cast->rows);
}

static enum outcome cast(const struct options *options)
{
    int prefer[PREFERENCE_COUNT] = {0};
    struct problems problems = {0};
    if (!options_prefer(options, prefer, &problems))
        return command_fail(&problems);
    struct cast cast = {.columns = STANDARD_COLUMNS,
                        .rows = STANDARD_ROWS,
                        .look = look_preferred(prefer, (struct look){.colour = true}),
                        .shows_budget = options->given[OPTION_BUDGET]};
    const char *size = options->given[OPTION_SIZE];
    if (size && !read_size(&cast, size, &problems))
        return command_fail(&problems);
    frame_fit(&cast.frame, cast.look.smooth ? cast.columns : STANDARD_COLUMNS, cast.rows);
    struct choices choices = command_choices(options);
    struct timeline timeline = {.runner = runner_open(options->operands[0], &choices)};
    enum outcome outcome = cast_script(&cast, &timeline);
    timeline_close(&timeline);
    text_free(&cast.painted);
    return command_finish(&cast.out, outcome);
}

const struct command cast_command = {
    .name = "cast",
    .operands = "FILE",
    .summary = "Write a recording as asciicast v2, for asciinema",
    .takes =
        (TAKES_DISPLAY & ~TAKES(OPTION_KEY_RELEASES)) | TAKES(OPTION_SIZE) | TAKES(OPTION_DATA),
    .least_operands = 1,
    .most_operands = 1,
    .run = cast,
};
