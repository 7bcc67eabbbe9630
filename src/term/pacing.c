#include "term/pacing.h"

#include "term/features.h"
#include "term/presenter.h"

/* Window managers take the focus away and give it straight back. */
#define FOCUS_FLICKER (80 * MILLISECOND)
#define LONGEST_DEFERRAL (60 * MILLISECOND) /* well short of what a game takes for a stall */
#define LATE_WAKE (6 * MILLISECOND)
#define MORE_REST (10 * MILLISECOND)
#define LESS_REST (MILLISECOND / 2)
#define LONGEST_REST (150 * MILLISECOND) /* with less, a full machine queues for longer instead */
#define ANSWER_LOST (2 * SECOND)

enum { REST_TO_QUERY_DELAY = 5 };

void pacing_show(struct pacing *pacing, struct look *look, int bytes_per_second)
{
    /* It takes more to leave the lean picture than to enter it, so that it does not flicker. */
    int needed = look->lean ? bytes_per_second * 3 / 2 : bytes_per_second;
    bool lean = !look->smooth && pacing->link.rate && pacing->link.rate < needed;
    if (look->lean && !lean)
        presenter_restore_colours(look);
    look->lean = lean;
    pacing->economy_rate = bytes_per_second;
    pacing->unpainted = true;
}

void pacing_probe(struct pacing *pacing, nanos now)
{
    features_ask_status();
    link_note_write(&pacing->link, 0, true, now);
}

static nanos paints_at(const struct pacing *pacing, nanos now)
{
    return pacing->unpainted ? link_ready_at(&pacing->link, now) : NEVER;
}

void pacing_paint(struct pacing *pacing, struct frame *frame, const struct look *look, nanos now)
{
    if (now < paints_at(pacing, now))
        return;
    struct link *link = &pacing->link;
    bool probed = link_wants_probe(link, now);
    if (probed)
        pacing_probe(pacing, now);
    struct painted painted = presenter_paint(frame, look, link_allowance(link, now));
    pacing->unpainted = !painted.complete;
    quality_note(&pacing->quality,
                 (struct paint_report){painted.bytes, painted.complete, link->rate,
                                       pacing->economy_rate, presenter_window_scale()},
                 now);
    if (!painted.bytes || !pacing->can_ask)
        return;
    /* An answer costs a busy machine as much as a frame does. */
    nanos asked_as_of = now - REST_TO_QUERY_DELAY * pacing->rest;
    bool queried = !probed && link_wants_query(link, painted.bytes, asked_as_of);
    if (queried)
        features_ask_status();
    link_note_write(link, painted.bytes, queried, now);
}

void pacing_note_wake(struct pacing *pacing, nanos lateness)
{
    pacing->rest = lateness > LATE_WAKE ? earlier_of(pacing->rest + MORE_REST, LONGEST_REST)
                                        : later_of(pacing->rest - LESS_REST, 0);
    pacing->has_new_key = false;
}

nanos pacing_defer(const struct pacing *pacing, nanos deadline, nanos now)
{
    if (deadline == NEVER)
        return NEVER;
    nanos ready = link_ready_at(&pacing->link, now);
    nanos rested = deadline + (pacing->has_new_key ? 0 : pacing->rest);
    return later_of(rested, earlier_of(ready, deadline + LONGEST_DEFERRAL));
}

struct event pacing_note(struct pacing *pacing, struct event event, nanos now)
{
    if (event.kind == EVENT_KEY || event.kind == EVENT_POINTER || event.kind == EVENT_CLICK ||
        event.kind == EVENT_WHEEL)
        pacing->last_key = now;
    pacing->has_new_key |=
        (event.kind == EVENT_KEY && !event.repeated) || event.kind == EVENT_CLICK;
    if (event.kind == EVENT_KEY && now - ANSWER_LOST > link_stalls_at(&pacing->link))
        link_forget(&pacing->link); /* keys get through, so the answer will not come */
    if (event.kind == EVENT_STATUS)
        link_note_answer(&pacing->link, now);
    if (event.kind == EVENT_FOCUS_LOST)
        pacing->unfocused_at = now + FOCUS_FLICKER;
    if (event.kind == EVENT_FOCUS_GAINED)
        pacing->unfocused_at = NEVER;
    return event.kind == EVENT_STATUS || event.kind == EVENT_FOCUS_LOST ? event_of(EVENT_NONE)
                                                                        : event;
}

static nanos idles_at(const struct pacing *pacing)
{
    return pacing->idle_limit == NEVER ? NEVER : pacing->last_key + pacing->idle_limit;
}

struct event pacing_due(struct pacing *pacing, nanos now)
{
    if (now >= pacing->unfocused_at) {
        pacing->unfocused_at = NEVER;
        return event_of(EVENT_FOCUS_LOST);
    }
    if (pacing->stalled != (now >= link_stalls_at(&pacing->link))) {
        pacing->stalled = !pacing->stalled;
        return event_of(pacing->stalled ? EVENT_LINK_STALLED : EVENT_REDRAW);
    }
    return event_of(now >= idles_at(pacing) ? EVENT_QUIT : EVENT_NONE);
}

nanos pacing_next_wake(const struct pacing *pacing, nanos now)
{
    nanos wake = earlier_of(pacing->unfocused_at, idles_at(pacing));
    wake = earlier_of(wake, paints_at(pacing, now));
    return pacing->stalled ? wake : earlier_of(wake, link_stalls_at(&pacing->link));
}
