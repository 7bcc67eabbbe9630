#include "properties.h"

#include "format/loader.h"
#include "match/recorder.h"
#include "match/runner.h"
#include "term/decoder.h"

#include <stdlib.h>
#include <unistd.h>

/* Enough to use the settings, and few enough that no input is slow. */
enum { MOST_GAMES = 3, MOST_TICKS = 1500, MOST_TICKS_A_LINE = 400, OPENING_TICKS = 150 };
enum { TICKS_PER_PICTURE = 97, MOST_AUDITED_ROWS = 5000 };

static const struct choices no_files = {.names_only = true};

static void require(bool holds, const char *promise, const char *detail)
{
    if (!holds) {
        fprintf(stderr, "broken: %s\n%s\n", promise, detail);
        abort();
    }
}

static struct runner *runner_of(const char *bytes, size_t count)
{
    struct runner *runner = runner_open(NULL, &no_files);
    lines_from_memory(&runner->script.lines, count ? bytes : "", count);
    return runner;
}

static void look_at(const struct match *match)
{
    static struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    struct text out = {0};
    match_draw(match, (struct view){.colour = true, .overlay = true}, &frame);
    match_screen(match, &out);
    match_report(match, &out);
    for (const char *at = text_string(&out); *at; at++)
        require(*at == '\n' || (*at >= ' ' && *at <= '~'), "output is plain ASCII", out.bytes);
    text_free(&out);
}

static void replay(struct recorder *recorder, const struct match *match)
{
    recorder_sign(recorder, match, match->setup.player);
    FILE *file = tmpfile();
    require(file && recorder_write_heading(fileno(file), &match->setup, 0) &&
                text_flush(&recorder->out, fileno(file)),
            "a recording can be written", "");
    rewind(file);
    struct runner *again = runner_open(NULL, &no_files);
    lines_from_fd(&again->script.lines, dup(fileno(file))); /* the runner closes its own */
    require(runner_finish_game(again) == STEP_END, "a recording replays", again->problems.first);
    require(setup_pack_hash(&again->match.setup) == setup_pack_hash(&match->setup),
            "a recording holds the pack", "");
    runner_close(again);
    fclose(file);
}

static void require_line_number(const struct problems *problems)
{
    static const char start[] = "<stdin>:";
    bool numbered = strncmp(problems->first, start, strlen(start)) == 0 &&
                    strtol(problems->first + strlen(start), NULL, 10) > 0;
    require(numbered, "a refusal starts with FILE:LINE", problems->first);
}

/* Returns the games begun. The pilot opens each, so that a pack without controls is played too. */
static int play(struct runner *runner)
{
    struct recorder recorder = {0};
    const struct match *match = &runner->match;
    int games = 0;
    int ticks = 0;
    bool went_back = false; /* which this recorder cannot follow */
    enum step step;
    while (games <= MOST_GAMES && (step = runner_next(runner, 1)) <= STEP_END) {
        if (step == STEP_BEGIN) {
            games++;
            went_back = false;
            recorder.out.length = 0;
            recorder.held_ticks = 0;
            recorder_begin(&recorder, match);
            runner->pending = (struct control_run){.ticks = OPENING_TICKS, .by_pilot = true};
        } else if (step == STEP_CONTROLS) {
            recorder_tick(&recorder, match);
            runner->pending.ticks =
                earlier_of(runner->pending.ticks, ++ticks < MOST_TICKS ? MOST_TICKS_A_LINE : 0);
            if (ticks % TICKS_PER_PICTURE == 0)
                look_at(match);
        } else if (step == STEP_RESTORE) {
            went_back = true;
        } else if (step == STEP_END) {
            look_at(match);
            if (!went_back)
                replay(&recorder, match);
        }
    }
    if (runner->problems.errors)
        require_line_number(&runner->problems);
    text_free(&recorder.out);
    return games;
}

/* As `overscan check` does, which carries on after each problem. */
static void audit(struct runner *runner)
{
    struct problems *problems = &runner->problems;
    const struct setup *setup = &runner->script.heading.setup;
    problems->all = fopen("/dev/null", "w");
    for (enum step step; (step = loader_next(&runner->script)) <= STEP_END;) {
        bool is_own_pack = step == STEP_BEGIN && !setup->pack_name[0];
        for (int i = 0; is_own_pack && i < setup->pack->count; i++)
            if (setup->pack->levels[i].rows <= MOST_AUDITED_ROWS)
                setup->game->audit_level(&setup->pack->levels[i], problems);
    }
    fclose(problems->all);
}

bool try_script(const char *bytes, size_t count)
{
    struct runner *runner = runner_of(bytes, count);
    int games = play(runner);
    runner_close(runner);
    runner = runner_of(bytes, count);
    audit(runner);
    runner_close(runner);
    return games > 0;
}

bool try_lbreakout(const char *bytes, size_t count)
{
    struct text set = {0};
    text_add(&set, "Version: 1.00\n");
    text_add_bytes(&set, bytes, count);
    bool played = try_script(set.bytes, set.length);
    text_free(&set);
    return played;
}

static int wait_a_second(struct decoder *decoder, nanos *now)
{
    *now += SECOND;
    return decoder_deadline(decoder) <= *now && decoder_expire(decoder).kind != EVENT_NONE;
}

bool try_decoder(const char *bytes, size_t count)
{
    enum { PAUSE_BYTE = 0xff };
    struct decoder decoder = {.keys.has_released = count % 2};
    struct event events[DECODER_MOST_EVENTS];
    nanos now = 0;
    int total = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        int made = decoder_feed(&decoder, byte, now += MILLISECOND, events);
        require(made >= 0 && made <= DECODER_MOST_EVENTS, "the events fit", "");
        total += made;
        while (made--) {
            char name[KEY_NAME_SIZE];
            bool is_key = events[made].kind == EVENT_KEY || events[made].kind == EVENT_RELEASE;
            require(events[made].kind != EVENT_NONE, "an event has a kind", "");
            require(!is_key || events[made].key > 0, "a key event has a key", "");
            if (is_key && key_label(key_fold(events[made].key), name))
                require(name[0], "a key's name is not empty", "");
        }
        if (byte == PAUSE_BYTE)
            total += wait_a_second(&decoder, &now);
    }
    total += wait_a_second(&decoder, &now);
    require(decoder_feed(&decoder, 'q', now, events) == 1 && events[0].key == 'q',
            "q is understood after a pause", "");
    return total > 0;
}
