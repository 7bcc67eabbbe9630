#include "term/terminal.h"

#include "term/features.h"
#include "term/input.h"
#include "term/link.h"
#include "term/presenter.h"
#include "term/signals.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define FIRST_ANSWER_WAIT (500 * MILLISECOND)
#define LAST_ANSWER_WAIT (1200 * MILLISECOND)
/* Window managers take the focus away and give it straight back. */
#define FOCUS_FLICKER (80 * MILLISECOND)
#define ANSWER_LOST (2 * SECOND)

static struct {
    int preferences[PREFERENCE_COUNT];
    struct features features;
    struct look look;
    struct frame frame;
    bool unpainted;
    struct input input;
    struct link link;
    bool stalled;
    nanos unfocused_at;

    nanos opened, last_key, idle_limit;
    enum { STOP_NOTHING, STOP_PROCESS, STOP_JOB } stopping;
    bool quitting, hung_up, idled;
    int fatal_signal;
} terminal;

static bool has_keyboard(void)
{
    return terminal.input.fd >= 0;
}

static void send_probe(void)
{
    features_ask_status();
    link_note_write(&terminal.link, 0, true, clock_now());
}

static void set_releases(bool on)
{
    features_switch_releases(&terminal.features, on);
    terminal.input.decoder.kitty = terminal.features.releases_on;
}

/* Returns whether the look changed. */
static bool apply_preferences(void)
{
    const int *prefer = terminal.preferences;
    struct look *look = &terminal.look;
    struct look was = *look;
    *look = look_preferred(prefer, terminal.features.look);
    look->lean = was.lean;
    look->colour &= presenter_has_colour();
    set_releases(!prefer[PREFER_KEY_RELEASES]);
    bool changed = look->glyphs != was.glyphs || look->colour != was.colour ||
                   look->light != was.light || look->calm != was.calm;
    if (changed)
        presenter_forget();
    return changed;
}

void terminal_prefer(const int preferences[PREFERENCE_COUNT])
{
    memcpy(terminal.preferences, preferences, sizeof terminal.preferences);
    apply_preferences();
}

static void fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row)
        presenter_resize(min_int(size.ws_col, 1000), min_int(size.ws_row, 500));
    presenter_forget();
}

bool terminal_open(const int preferences[PREFERENCE_COUNT], nanos idle_limit,
                   struct problems *problems)
{
    const char *type = getenv("TERM");
    terminal.features = features_guess(type);
    terminal.input.fd = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY);
    signals_catch();
    if (!presenter_open(type, preferences[PREFER_COLOUR] == COLOUR_ALWAYS, stdout))
        return problem(problems, 0, "a '%.60s' terminal cannot move its cursor; try TERM=xterm",
                       type ? type : "");
    terminal.opened = terminal.last_key = clock_now();
    terminal.idle_limit = idle_limit;
    terminal.unfocused_at = NEVER;
    fit_window();
    terminal_prefer(preferences);
    frame_clear(&terminal.frame);
    if (has_keyboard()) {
        send_probe();
        features_switch_reports(true);
        features_ask(&terminal.features, !preferences[PREFER_GLYPHS]);
    }
    return true;
}

/* An answer that came after this would land in the shell. */
static void await_last_answer(void)
{
    struct link *link = &terminal.link;
    nanos now = clock_now();
    nanos deadline = link->answers ? now + LAST_ANSWER_WAIT : terminal.opened + FIRST_ANSWER_WAIT;
    if (now >= deadline)
        return;
    send_probe();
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
    if (!has_keyboard() || terminal.hung_up)
        return;
    set_releases(false);
    features_switch_reports(false);
    await_last_answer();
    link_forget(&terminal.link);
}

bool terminal_close(void)
{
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
    return (struct event){.kind = EVENT_QUIT};
}

static struct event repaint(enum event_kind cause)
{
    fit_window();
    terminal.unpainted = true;
    return (struct event){.kind = cause};
}

/* The screen hears of it first, so that it can save its game. */
static struct event announce_stop(bool whole_job)
{
    terminal.stopping = whole_job ? STOP_JOB : STOP_PROCESS;
    return (struct event){.kind = EVENT_SUSPENDING};
}

static struct event suspend(void)
{
    bool whole_job = terminal.stopping == STOP_JOB;
    terminal.stopping = STOP_NOTHING;
    switch_modes_off();
    presenter_leave();
    signals_stop(whole_job);
    presenter_return();
    if (has_keyboard())
        features_switch_reports(true);
    apply_preferences();
    terminal.last_key = clock_now();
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
static struct event on_key(struct event event, nanos now)
{
    terminal.last_key = now;
    if (now - ANSWER_LOST >
        link_stalls_at(&terminal.link)) /* keys get through, so it will not come */
        link_forget(&terminal.link);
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

static struct event on_answer(struct event event, nanos now)
{
    if (event.kind == EVENT_STATUS) {
        link_note_answer(&terminal.link, now);
        return (struct event){.kind = EVENT_NONE};
    }
    features_note(&terminal.features, event);
    return apply_preferences() ? repaint(EVENT_REDRAW) : (struct event){.kind = EVENT_NONE};
}

/* Returns what is left of the event for the screens, which may be nothing. */
static struct event on_input(struct event event, nanos now)
{
    switch (event.kind) {
    case EVENT_KEY:
        return on_key(event, now);
    case EVENT_POINTER:
    case EVENT_CLICK:
        terminal.last_key = now;
        presenter_locate(&event.column, &event.row);
        return event;
    case EVENT_FOCUS_LOST:
        terminal.unfocused_at = now + FOCUS_FLICKER;
        return (struct event){.kind = EVENT_NONE};
    case EVENT_FOCUS_GAINED:
        terminal.unfocused_at = NEVER;
        return event;
    default:
        return event.kind >= EVENT_STATUS ? on_answer(event, now) : event;
    }
}

static struct event next_queued(nanos now)
{
    for (struct event event; (event = input_take(&terminal.input)).kind != EVENT_NONE;)
        if ((event = on_input(event, now)).kind != EVENT_NONE)
            return event;
    int signal_number = signals_take();
    return signal_number ? on_signal(signal_number) : (struct event){.kind = EVENT_NONE};
}

/* Only once the input has been read: an answer that is merely unread is not late. */
static struct event next_timed(nanos now)
{
    if (now >= decoder_deadline(&terminal.input.decoder))
        return on_key(decoder_expire(&terminal.input.decoder), now);
    if (now >= terminal.unfocused_at) {
        terminal.unfocused_at = NEVER;
        return (struct event){.kind = EVENT_FOCUS_LOST};
    }
    if (terminal.stalled != (now >= link_stalls_at(&terminal.link))) {
        terminal.stalled = !terminal.stalled;
        return (struct event){.kind = terminal.stalled ? EVENT_LINK_STALLED : EVENT_REDRAW};
    }
    terminal.idled = now - terminal.last_key >= terminal.idle_limit;
    return terminal.idled ? quit(0) : (struct event){.kind = EVENT_NONE};
}

static void paint(nanos now)
{
    struct link *link = &terminal.link;
    bool probed = link_wants_probe(link, now);
    if (probed)
        send_probe();
    struct painted painted = presenter_paint(&terminal.frame, &terminal.look, link_allowance(link));
    terminal.unpainted = !painted.complete;
    if (!painted.bytes || !has_keyboard())
        return;
    bool queried = !probed && link_wants_query(link, painted.bytes, now);
    if (queried)
        features_ask_status();
    link_note_write(link, painted.bytes, queried, now);
}

static nanos next_wake(nanos deadline, nanos now)
{
    nanos wake = earlier_of(deadline, decoder_deadline(&terminal.input.decoder));
    wake = earlier_of(wake, terminal.unfocused_at);
    if (terminal.unpainted)
        wake = earlier_of(wake, link_ready_at(&terminal.link, now));
    if (!terminal.stalled)
        wake = earlier_of(wake, link_stalls_at(&terminal.link));
    if (terminal.idle_limit != NEVER)
        wake = earlier_of(wake, terminal.last_key + terminal.idle_limit);
    return wake;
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
        if (event.kind != EVENT_NONE || (waited && now >= deadline))
            return event;
        if (terminal.unpainted && now >= link_ready_at(&terminal.link, now)) {
            paint(now);
            now = clock_now();
        }
        nanos wake = next_wake(deadline, now);
        bool readable =
            signals_wait(terminal.input.fd, wake == NEVER ? NEVER : later_of(wake - now, 0));
        now = clock_now();
        terminal.hung_up = readable && !input_read(&terminal.input, now);
        terminal.quitting = terminal.hung_up;
    }
    return (struct event){.kind = EVENT_QUIT};
}

const struct look *terminal_look(void)
{
    return &terminal.look;
}

bool terminal_is_visible(void)
{
    return presenter_fits() && !terminal.stalled;
}

struct frame *terminal_frame(void)
{
    return &terminal.frame;
}

void terminal_show(int bytes_per_second)
{
    /* It takes more to leave the lean picture than to enter it, so that it does not flicker. */
    int needed = terminal.look.lean ? bytes_per_second * 3 / 2 : bytes_per_second;
    bool lean = terminal.link.rate && terminal.link.rate < needed;
    if (terminal.look.lean && !lean)
        presenter_restore_colours();
    terminal.look.lean = lean;
    terminal.unpainted = true;
}
