#include "term/link.h"

#include <string.h>

#define QUERY_INTERVAL (200 * MILLISECOND)
#define BUSY_QUERY_INTERVAL (100 * MILLISECOND)
#define PROBE_INTERVAL (2 * SECOND)
#define FRAME_TIME (60 * MILLISECOND)    /* of the link's, for one frame at most */
#define TRUSTED_TIME (200 * MILLISECOND) /* of a link with no known limit, to be queued at most */
#define SILENCE (300 * MILLISECOND)      /* after which a terminal is taken never to answer */
#define CLOCK_DOUBT (5 * MILLISECOND)
#define JITTER (100 * MILLISECOND)
#define THIN_JITTER (40 * MILLISECOND) /* on a link that is known to queue, suspect it sooner */
#define OVERDUE (120 * MILLISECOND)
#define STALLED (600 * MILLISECOND)
#define FIRST_PAINT_STALLED (15 * SECOND)

enum {
    QUERY_BYTES = 4,
    QUERY_AFTER_BYTES = 400,
    LARGE_FRAME_BYTES = 800,
    OPENING_BYTES = 2400, /* a second of a thin link, and most of an 80x24 screen */
    LEAST_RATE = 300,
    THIN_RATE = 10000,
    MOST_RATE = 10000000,
    LEAST_ALLOWANCE = 100,
    OPENING_QUERIES = 2, /* one before the first paint and one after it */
};

static bool is_thin(const struct link *link)
{
    return link->rate && link->rate < THIN_RATE;
}

static nanos time_to_send(const struct link *link, int bytes)
{
    return link->rate ? bytes * SECOND / link->rate : 0;
}

static nanos drained_before(const struct link *link, int age)
{
    return age ? link->writes[age - 1].drained : link->drained;
}

static void predict(struct link *link, int age)
{
    struct link_write *write = &link->writes[age];
    write->drained =
        later_of(write->sent, drained_before(link, age)) + time_to_send(link, write->bytes);
}

/* The age of the oldest write that awaits an answer. There must be one. */
static int oldest_queried(const struct link *link)
{
    int age = 0;
    while (!link->writes[age].queried)
        age++;
    return age;
}

static nanos answer_expected_at(const struct link *link)
{
    return link->writes[oldest_queried(link)].drained + link->round_trip;
}

/* The opening probe queued behind the terminal's set-up, which on a thin link inflates it. */
static bool needs_calibrating(const struct link *link)
{
    return is_thin(link) && link->probes < 2;
}

/* While the link has shown no limit: the bytes that may be added to those on their way. */
static int64_t room_left(const struct link *link)
{
    int64_t room =
        later_of(link->best_rate * (link->round_trip + TRUSTED_TIME) / SECOND, OPENING_BYTES);
    for (int age = 0; age < link->count; age++)
        room -= link->writes[age].bytes;
    return room;
}

static bool is_silent(const struct link *link, nanos now)
{
    return !link->answers && (!link->probes || now >= link->last_probe + SILENCE);
}

bool link_wants_probe(const struct link *link, nanos now)
{
    bool is_due = is_thin(link) && now - link->last_probe > PROBE_INTERVAL;
    return !link->unanswered && (is_due || needs_calibrating(link));
}

bool link_wants_query(const struct link *link, int bytes, nanos now)
{
    if (!link->answers)
        return link->unanswered < OPENING_QUERIES;
    int unqueried = link->unqueried_bytes + bytes;
    nanos interval = unqueried >= QUERY_AFTER_BYTES ? BUSY_QUERY_INTERVAL : QUERY_INTERVAL;
    return bytes >= min_int(link_allowance(link, now), OPENING_BYTES) ||
           time_to_send(link, unqueried) >= THIN_JITTER || now - link->last_query >= interval;
}

void link_note_write(struct link *link, int bytes, bool queried, nanos now)
{
    if (link->count == LINK_MEMORY) /* only when nobody answers, or nobody paces */
        link->unanswered -= link->writes[--link->count].queried;
    link->writes[link->count] = (struct link_write){.sent = now,
                                                    .bytes = bytes + (queried ? QUERY_BYTES : 0),
                                                    .queried = queried,
                                                    .is_probe = bytes == 0};
    predict(link, link->count++);
    link->unanswered += queried;
    link->unqueried_bytes = queried ? 0 : min_int(link->unqueried_bytes + bytes, MOST_RATE);
    if (queried)
        link->last_query = now;
    if (bytes == 0) {
        link->last_probe = now;
        link->probes = min_int(link->probes + 1, 2);
    }
}

/* The slowest link that could have delivered the writes up to this one by `drained`. */
static int proven_rate(const struct link *link, int last_age, nanos drained)
{
    int64_t bytes = 0;
    int64_t rate = LEAST_RATE;
    for (int age = last_age; age >= 0; age--) {
        const struct link_write *write = &link->writes[age];
        nanos took = later_of(drained - later_of(write->sent, link->drained), 0) + CLOCK_DOUBT;
        bytes += write->bytes;
        rate = later_of(rate, bytes * SECOND / took);
    }
    return (int)earlier_of(rate, MOST_RATE);
}

void link_note_answer(struct link *link, nanos now)
{
    if (!link->unanswered)
        return;
    int age = oldest_queried(link);
    const struct link_write *write = &link->writes[age];
    if (write->is_probe || now - write->sent < link->round_trip)
        link->round_trip = now - write->sent;

    /* One late answer to a small frame is jitter. Any proof of a faster link counts at once. */
    nanos drained = now - link->round_trip;
    int proven = proven_rate(link, age, drained);
    bool queues = is_thin(link) || time_to_send(link, write->bytes) >= THIN_JITTER;
    bool late = drained - write->drained > (queues ? THIN_JITTER : JITTER);
    if (late && (link->was_late || write->bytes >= LARGE_FRAME_BYTES))
        link->rate = proven;
    else if (link->rate)
        link->rate = max_int(link->rate, proven);
    link->was_late = late;
    link->best_rate = max_int(link->best_rate, proven);

    link->drained = drained;
    link->count -= age + 1;
    memmove(link->writes, write + 1, (size_t)link->count * sizeof *write);
    link->unanswered--;
    link->answers = min_int(link->answers + 1, OPENING_QUERIES);
    for (age = 0; age < link->count; age++)
        predict(link, age);
}

nanos link_ready_at(const struct link *link, nanos now)
{
    if (link->answers && link->unanswered &&
        (needs_calibrating(link) || now > answer_expected_at(link) + OVERDUE))
        return NEVER;
    if (link->rate)
        return drained_before(link, link->count);
    if (!link->unanswered || is_silent(link, now) || room_left(link) > 0)
        return 0;
    return link->answers ? NEVER : link->last_probe + SILENCE;
}

nanos link_stalls_at(const struct link *link)
{
    if (!link->answers || !link->unanswered)
        return NEVER;
    return answer_expected_at(link) +
           (link->answers < OPENING_QUERIES ? FIRST_PAINT_STALLED : STALLED);
}

int link_allowance(const struct link *link, nanos now)
{
    if (is_silent(link, now) && !link->rate)
        return INT32_MAX;
    int64_t bytes = link->rate ? link->rate * FRAME_TIME / SECOND : room_left(link);
    return (int)later_of(earlier_of(bytes, INT32_MAX), LEAST_ALLOWANCE);
}

void link_forget(struct link *link)
{
    link->count = 0;
    link->unanswered = 0;
}
