#include "term/terminal.h"

#include "term/features.h"
#include "term/input.h"
#include "term/pacing.h"
#include "term/presenter.h"
#include "term/signals.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define FIRST_ANSWER_WAIT (500 * MILLISECOND)
#define LAST_ANSWER_WAIT (1200 * MILLISECOND)

static struct {
    int preferences[PREFERENCE_COUNT];
    struct features features;
    struct look look;
    struct frame frame;
    struct input input;
    struct pacing pacing;
    nanos opened;
    enum { STOP_NOTHING, STOP_PROCESS, STOP_JOB } stopping;
    bool is_open, quitting, hung_up, idled;
    int fatal_signal;
} terminal;

static int grade(void)
{
    return terminal.preferences[PREFER_PICTURE]
               ? GRADE_ECONOMY
               : quality_grade(&terminal.pacing.quality, presenter_window_scale());
}

/* Makes the picture what the window and the link allow. Returns whether it has a new size. */
static bool adapt_picture(void)
{
    struct look *look = &terminal.look;
    int scale = max_int(grade(), STANDARD_SCALE);
    look->smooth = grade() != GRADE_ECONOMY;
    look->lavish = look->smooth && !terminal.pacing.quality.lacks_effects;
    if (scale == terminal.frame.scale)
        return false;
    presenter_fit_frame(&terminal.frame, scale);
    terminal.pacing.unpainted = false; /* the old picture stays until the new one is drawn */
    return true;
}

/* Returns whether the screen must be painted afresh. */
static bool apply_preferences(void)
{
    const int *prefer = terminal.preferences;
    struct look *look = &terminal.look;
    struct look was = *look;
    *look = look_preferred(prefer, terminal.features.look);
    look->lean = was.lean;
    look->colour &= presenter_has_colour();
    features_switch_releases(&terminal.features, !prefer[PREFER_KEY_RELEASES]);
    bool changed = look->glyphs != was.glyphs || look->colour != was.colour ||
                   look->light != was.light || look->calm != was.calm;
    if (changed)
        presenter_forget();
    return adapt_picture() || changed;
}

void terminal_prefer(const int preferences[PREFERENCE_COUNT])
{
    memcpy(terminal.preferences, preferences, sizeof terminal.preferences);
    apply_preferences();
}

/* Running out of memory ends the program from anywhere. */
static void close_if_open(void)
{
    if (terminal.is_open)
        terminal_close();
}

bool terminal_open(const int preferences[PREFERENCE_COUNT], nanos idle_limit,
                   struct problems *problems)
{
    const char *type = getenv("TERM");
    terminal.features = features_guess(type);
    terminal.input.fd = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY);
    signals_catch();
    if (!presenter_open(type, preferences[PREFER_COLOUR] == COLOUR_ALWAYS, stdout))
        return problem(problems, 0, "a '%.60s' terminal lacks ANSI cursor moves; try TERM=xterm",
                       type ? type : "");
    terminal.is_open = true;
    atexit(close_if_open);
    terminal.opened = clock_now();
    terminal.pacing = (struct pacing){.can_ask = terminal.input.fd >= 0,
                                      .unfocused_at = NEVER,
                                      .last_key = terminal.opened,
                                      .idle_limit = idle_limit};
    presenter_fit_window();
    terminal_prefer(preferences);
    if (terminal.pacing.can_ask) {
        pacing_probe(&terminal.pacing, clock_now());
        features_switch_reports(&terminal.features, true);
        features_ask(&terminal.features, !preferences[PREFER_GLYPHS]);
    }
    return true;
}

/* An answer that came after this would land in the shell. */
static void await_last_answer(void)
{
    struct link *link = &terminal.pacing.link;
    nanos now = clock_now();
    nanos deadline = link->answers ? now + LAST_ANSWER_WAIT : terminal.opened + FIRST_ANSWER_WAIT;
    if (now >= deadline)
        return;
    pacing_probe(&terminal.pacing, now);
    while (link->unanswered && now < deadline && !signals_have_cut_output()) {
        struct event event = input_take(&terminal.input);
        if (event.kind == EVENT_STATUS) {
            link_note_answer(link, now);
            deadline = now + LAST_ANSWER_WAIT;
        } else if (event.kind == EVENT_NONE && signals_wait(terminal.input.fd, deadline - now) &&
                   !input_read(&terminal.input, now)) {
            return;
        }
        now = clock_now();
    }
}

static void switch_modes_off(void)
{
    if (!terminal.pacing.can_ask || terminal.hung_up)
        return;
    features_switch_releases(&terminal.features, false);
    features_switch_reports(&terminal.features, false);
    await_last_answer();
    link_forget(&terminal.pacing.link);
}

bool terminal_close(void)
{
    terminal.is_open = false;
    switch_modes_off();
    presenter_close();
    if (terminal.fatal_signal)
        signals_die_of(terminal.fatal_signal);
    return !terminal.idled;
}

static struct event quit(int fatal_signal)
{
    terminal.quitting = true;
    terminal.fatal_signal = fatal_signal;
    return event_of(EVENT_QUIT);
}

static struct event repaint(enum event_kind cause)
{
    presenter_fit_window();
    adapt_picture();
    presenter_fit_frame(&terminal.frame, terminal.frame.scale); /* 23 rows, or 24 */
    terminal.pacing.unpainted = true;
    return event_of(cause);
}

/* The screen hears of it first, so that it can save its game. */
static struct event announce_stop(bool whole_job)
{
    terminal.stopping = whole_job ? STOP_JOB : STOP_PROCESS;
    return event_of(EVENT_SUSPENDING);
}

static struct event suspend(void)
{
    bool whole_job = terminal.stopping == STOP_JOB;
    terminal.stopping = STOP_NOTHING;
    switch_modes_off();
    presenter_leave();
    signals_stop(whole_job);
    presenter_return();
    if (terminal.pacing.can_ask)
        features_switch_reports(&terminal.features, true);
    apply_preferences();
    terminal.pacing.last_key = clock_now();
    return repaint(EVENT_CONTINUED);
}

static struct event on_signal(int signal_number)
{
    switch (signal_number) {
    case SIGWINCH:
        return repaint(EVENT_RESIZED);
    case SIGCONT:
        return repaint(EVENT_CONTINUED);
    case SIGTSTP:
        return announce_stop(false);
    default:
        return quit(signal_number);
    }
}

/* These arrive as keys in raw mode, and under the kitty protocol in any mode. */
static struct event on_key(struct event event)
{
    switch (event.key) {
    case KEYCODE_CONTROL('c'):
        return quit(SIGINT);
    case KEYCODE_CONTROL('z'):
        return announce_stop(true);
    case KEYCODE_CONTROL('l'):
        return repaint(EVENT_REDRAW);
    default:
        return event;
    }
}

/* Returns what is left of the event for the screens, which may be nothing. */
static struct event on_input(struct event event, nanos now)
{
    event = pacing_note(&terminal.pacing, event, now);
    if (event.kind == EVENT_POINTER || event.kind == EVENT_CLICK)
        presenter_locate(&event.column, &event.row);
    event.will_release &= terminal.features.keys_on != KEYS_PLAIN;
    if (event.kind < EVENT_STATUS)
        return event.kind == EVENT_KEY ? on_key(event) : event;
    features_note(&terminal.features, event);
    return apply_preferences() ? repaint(EVENT_REDRAW) : event_of(EVENT_NONE);
}

static struct event next_queued(nanos now)
{
    for (struct event event; (event = input_take(&terminal.input)).kind != EVENT_NONE;)
        if ((event = on_input(event, now)).kind != EVENT_NONE)
            return event;
    int signal_number = signals_take();
    return signal_number ? on_signal(signal_number) : event_of(EVENT_NONE);
}

static struct event next_timed(nanos now)
{
    if (now >= decoder_deadline(&terminal.input.decoder))
        return on_input(decoder_expire(&terminal.input.decoder), now);
    struct event event = pacing_due(&terminal.pacing, now);
    terminal.idled = event.kind == EVENT_QUIT;
    return terminal.idled ? quit(0) : event;
}

struct event terminal_wait(nanos deadline)
{
    if (terminal.stopping)
        return suspend();
    nanos now = clock_now();
    for (bool waited = false; !terminal.quitting; waited = true) {
        struct event event = next_queued(now);
        if (event.kind == EVENT_NONE && waited)
            event = next_timed(now);
        if (event.kind != EVENT_NONE ||
            (waited && now >= pacing_defer(&terminal.pacing, deadline, now)))
            return event;
        pacing_paint(&terminal.pacing, &terminal.frame, &terminal.look, now);
        if (adapt_picture())
            return event_of(EVENT_REDRAW);
        now = clock_now();
        nanos wake = pacing_defer(&terminal.pacing, deadline, now);
        wake = earlier_of(wake, decoder_deadline(&terminal.input.decoder));
        wake = earlier_of(wake, pacing_next_wake(&terminal.pacing, now));
        bool readable =
            signals_wait(terminal.input.fd, wake == NEVER ? NEVER : later_of(wake - now, 0));
        nanos slept_from = now;
        now = clock_now();
        if (now >= wake)
            pacing_note_wake(&terminal.pacing, now - later_of(wake, slept_from));
        terminal.hung_up = readable && !input_read(&terminal.input, now);
        terminal.quitting = terminal.hung_up;
    }
    return event_of(EVENT_QUIT);
}

const struct look *terminal_look(void)
{
    return &terminal.look;
}

bool terminal_is_visible(void)
{
    return presenter_fits() && !terminal.pacing.stalled;
}

struct frame *terminal_frame(void)
{
    return &terminal.frame;
}

void terminal_show(int bytes_per_second)
{
    pacing_show(&terminal.pacing, &terminal.look, bytes_per_second);
}
