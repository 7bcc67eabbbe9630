#include "ui/demo.h"

#include "format/loader.h"

enum { PREVIEW_FRAMES_PER_SECOND = 15 };

void demo_set_pace(struct demo *demo, bool full_screen)
{
    const struct setup *setup = &demo->match.setup;
    if (demo->match.now)
        scheduler_start(&demo->scheduler, setup_tick_period(setup),
                        full_screen ? arcade_frame_rate(terminal_look(), setup->game)
                                    : PREVIEW_FRAMES_PER_SECOND,
                        clock_now());
}

static void begin(struct demo *demo, struct setup setup)
{
    struct match last = demo->match;
    setup.seed = arcade_fresh_seed();
    match_start(&demo->match, &setup);
    match_free(&last);
}

void demo_start(struct demo *demo, const struct choices *choices)
{
    struct setup setup;
    match_free(&demo->match);
    if (loader_make_setup(&setup, choices, &(struct problems){0}))
        begin(demo, setup);
    pack_release(setup.pack);
    demo_set_pace(demo, false);
}

void demo_start_anywhere(struct demo *demo, const struct arcade *arcade, const struct game *game)
{
    enum { OPENING_TICKS = 240 };
    struct choices choices = arcade_choices(arcade, game);
    char level[] = {(char)('2' + arcade_fresh_seed() % 8), '\0'};
    choices.typed[CHOICE_LEVEL] = level;
    demo_start(demo, &choices);
    if (demo->match.now)
        match_play(&demo->match, (struct control_run){.ticks = OPENING_TICKS, .by_pilot = true});
}

void demo_run(struct demo *demo, nanos now)
{
    if (!demo->match.now)
        return;
    if (scheduler_stalled(&demo->scheduler, now))
        demo->scheduler.next_tick = now;
    while (scheduler_take(&demo->scheduler, now))
        match_play(&demo->match, (struct control_run){.ticks = 1, .by_pilot = true});
    scheduler_take_frame(&demo->scheduler, now);
    if (progress_finished(demo->match.progress))
        begin(demo, demo->match.setup);
}
