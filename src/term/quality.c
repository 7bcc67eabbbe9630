#include "term/quality.h"

enum {
    BUSY_PERCENT = 85,
    LEAST_FRAMES = 24, /* with fewer, each is so large that it is late when it arrives */
    BAD_SECONDS = 2,   /* a new level may take one of them to paint */
    GOOD_SECONDS = 3,
    MOST_RELAPSES = 5,
    EFFECTS_COST = 2, /* times the bytes of the picture without them */
    SMOOTH_COST = 3,  /* times those of the economy picture */
};

/* What a rise must leave room for. */
static int64_t with_margin(int64_t rate)
{
    return rate * 3 / 2;
}

/* Below this even half of the frames would not fit, so there is no need to try. */
static int64_t least_rate_for(int grade, int economy_rate)
{
    return (int64_t)economy_rate * SMOOTH_COST * grade / STANDARD_SCALE / 2;
}

static int relative_cost(int grade)
{
    return grade == GRADE_ECONOMY ? STANDARD_SCALE * STANDARD_SCALE : SMOOTH_COST * grade * grade;
}

int quality_grade(const struct quality *quality, int window_scale)
{
    return quality->most_grade ? min_int(quality->most_grade, window_scale) : window_scale;
}

static void fall(struct quality *quality, int most_grade)
{
    quality->most_grade = most_grade;
    quality->lacks_effects = true;
    quality->relapses = min_int(quality->relapses + quality->has_risen, MOST_RELAPSES);
    quality->has_risen = false;
    quality->rate_at_fall = quality->second.most_rate;
    quality->good_seconds = 0;
}

/* Goes by the best that the link did in the second. Returns whether it was too little. */
static bool consider_falling(struct quality *quality, struct paint_report paint, int64_t used)
{
    const struct quality_second *second = &quality->second;
    bool is_busy = used * 100 >= (int64_t)second->most_rate * BUSY_PERCENT;
    bool is_starved = second->paints < LEAST_FRAMES && used * 2 >= second->most_rate;
    bool is_behind = is_starved || second->whole_paints * 2 < second->paints;
    quality->bad_seconds = is_behind ? quality->bad_seconds + 1 : 0;

    int grade = quality_grade(quality, paint.window_scale);
    int lower = grade;
    if (quality->bad_seconds >= BAD_SECONDS && grade > STANDARD_SCALE)
        lower = max_int(grade * 3 / 4, STANDARD_SCALE);
    else if (quality->bad_seconds >= BAD_SECONDS)
        lower = GRADE_ECONOMY;
    while (lower > GRADE_ECONOMY && least_rate_for(lower, paint.economy_rate) > second->most_rate)
        lower--;

    if (lower < grade) {
        fall(quality, lower);
        quality->bad_seconds = -1; /* the new size has to be painted first */
    } else if (is_busy && !quality->lacks_effects) {
        fall(quality, quality->most_grade);
    }
    return is_busy || lower < grade;
}

/* Goes by the worst. A still screen says nothing of what a game would take. */
static void consider_rising(struct quality *quality, struct paint_report paint, int64_t used)
{
    int rate = quality->second.least_rate;
    int grade = quality_grade(quality, paint.window_scale);
    int higher = grade;
    while (higher < paint.window_scale &&
           with_margin(least_rate_for(higher + 1, paint.economy_rate)) <= rate &&
           with_margin(used) * relative_cost(higher + 1) / relative_cost(grade) <= rate)
        higher++;
    bool affords_effects = grade == paint.window_scale && quality->lacks_effects &&
                           with_margin(later_of(used, paint.economy_rate)) * EFFECTS_COST <= rate;
    bool is_good = paint.economy_rate && (higher > grade || affords_effects);
    quality->good_seconds = is_good ? quality->good_seconds + 1 : 0;
    if (rate / 2 > quality->rate_at_fall)
        quality->relapses = 0;
    if (quality->good_seconds < GOOD_SECONDS << quality->relapses)
        return;
    quality->most_grade = higher < paint.window_scale ? higher : 0;
    quality->lacks_effects = !affords_effects;
    quality->has_risen = true;
    quality->good_seconds = 0;
}

void quality_note(struct quality *quality, struct paint_report paint, nanos now)
{
    struct quality_second *second = &quality->second;
    if (!paint.rate)
        return;
    nanos length = now - second->began;
    /* A long gap is a still screen or a stall, and neither tells what the link carries. */
    if (!second->paints || length > 2 * SECOND) {
        *second = (struct quality_second){.began = now, .least_rate = paint.rate};
        length = 0;
    }
    second->bytes += paint.bytes;
    second->paints++;
    second->whole_paints += paint.complete;
    second->least_rate = min_int(second->least_rate, paint.rate);
    second->most_rate = max_int(second->most_rate, paint.rate);
    if (length < SECOND)
        return;
    int64_t used = second->bytes * SECOND / length;
    if (consider_falling(quality, paint, used))
        quality->good_seconds = 0;
    else
        consider_rising(quality, paint, used);
    second->paints = 0;
}
