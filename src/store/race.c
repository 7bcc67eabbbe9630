#include "store/race.h"

#include "base/files.h"

#include <stdlib.h>

#define ROLL_CALL_INTERVAL (250 * MILLISECOND)
#define STILL_AFTER (2 * SECOND)

static void line_up(struct race *race, const struct seat *subject)
{
    for (; race->count < RACERS && subject->start.racers[race->count]; race->count++) {
        struct racer *racer = &race->racers[race->count];
        struct seat seat;
        *racer = (struct racer){subject->start.racers[race->count], .moved_at = subject->start.at};
        if (seats_find(race->seats, racer->ticket, &seat) <= SEAT_ABANDONED && seat.name[0])
            text_clean(racer->name, sizeof racer->name, seat.name);
        else
            snprintf(racer->name, sizeof racer->name, "Racer %d", race->count + 1);
        if (racer->ticket == subject->ticket)
            race->subject = race->count;
    }
}

void race_enter(struct race *race, struct seats *seats, const char *data_folder,
                const struct match *own)
{
    *race = (struct race){.seats = seats, .data_folder = data_folder};
    line_up(race, &seats->own);
    race->racers[race->subject].match = own;
}

bool race_watch(struct race *race, struct seats *seats, const char *data_folder,
                const char *recording)
{
    *race = (struct race){.seats = seats, .data_folder = data_folder};
    int count = 0;
    struct seat *others = seats_of_others(seats, true, &count);
    for (int i = 0; i < count && !race->count; i++)
        if (others[i].state == SEAT_RACING &&
            strcmp(files_base_name(others[i].recording), files_base_name(recording)) == 0)
            line_up(race, &others[i]);
    free(others);
    return race->count;
}

static bool is_followed(const struct racer *racer)
{
    return racer->rival.timeline.runner;
}

void race_close(struct race *race)
{
    for (int i = 0; i < race->count; i++)
        if (is_followed(&race->racers[i]))
            rival_close(&race->racers[i].rival);
    race->count = 0;
}

void race_show_recording(const struct race *race, const char *path)
{
    struct seat *own = &race->seats->own;
    const char *within = path ? path + strlen(race->data_folder) : own->recording;
    if (strcmp(own->recording, within) != 0) {
        snprintf(own->recording, sizeof own->recording, "%s", within);
        seats_publish(race->seats);
    }
}

char *race_recording_of(const struct race *race, const struct racer *racer)
{
    struct seat seat;
    bool has_one =
        seats_find(race->seats, racer->ticket, &seat) <= SEAT_ABANDONED && seat.recording[0];
    return has_one ? files_join(race->data_folder, seat.recording) : NULL;
}

static void try_to_follow(const struct race *race, struct racer *racer)
{
    char *path = race_recording_of(race, racer);
    if (path && rival_follow(&racer->rival, path))
        racer->match = &racer->rival.timeline.runner->match;
    free(path);
}

static bool has_gone(const struct race *race, const struct racer *racer)
{
    struct seat seat;
    enum seat_found found = seats_find(race->seats, racer->ticket, &seat);
    return found == SEAT_HELD ? seat.state == SEAT_IDLE : found != SEAT_UNREADABLE;
}

/* The seat is looked at first, so that all that they wrote before they went is then read. */
static enum racer_state read_racer(const struct race *race, struct racer *racer, bool calls_roll,
                                   nanos now)
{
    bool is_gone = calls_roll && has_gone(race, racer);
    if (!racer->match)
        try_to_follow(race, racer);
    if (is_followed(racer)) {
        struct timeline *timeline = &racer->rival.timeline;
        int64_t length = timeline->length;
        timeline_read_game(timeline);
        if (timeline->length > length)
            racer->moved_at = now;
        if (timeline->stopped > STEP_DONE)
            return RACER_LEFT;
    }
    if (racer->match && progress_finished(racer->match->progress))
        return RACER_FINISHED;
    return is_gone ? RACER_LEFT : now - racer->moved_at > STILL_AFTER ? RACER_STILL : RACER_PLAYING;
}

void race_read(struct race *race, nanos now)
{
    bool calls_roll = now >= race->next_roll_call;
    if (calls_roll)
        race->next_roll_call = now + ROLL_CALL_INTERVAL;
    for (struct racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->state >= RACER_FINISHED)
            continue;
        racer->state = read_racer(race, racer, calls_roll, now);
        if (racer->state >= RACER_FINISHED && racer != &race->racers[race->subject]) {
            race->news_of = racer;
            race->news_at = now;
        }
    }
}

void race_keep_pace(struct race *race)
{
    for (int i = 0; i < race->count; i++) {
        struct timeline *timeline = &race->racers[i].rival.timeline;
        if (is_followed(&race->racers[i]))
            timeline_seek(timeline,
                          later_of(timeline->shown.progress->ticks + 1,
                                   timeline->length -
                                       RACE_SLACK / setup_tick_period(&timeline->shown.setup)));
    }
}

void race_show_past(struct race *race, int64_t ticks)
{
    for (int i = 0; i < race->count; i++) {
        struct racer *racer = &race->racers[i];
        if (is_followed(racer))
            timeline_seek(&racer->rival.timeline, racer->rival.timeline.length - ticks);
    }
}

int race_colour(const struct race *race, const struct racer *racer)
{
    static const int colours[GHOSTS_LIMIT] = {BRIGHT | CYAN, BRIGHT | MAGENTA, BRIGHT | YELLOW};
    int place = (int)(racer - race->racers);
    unsigned rival = (unsigned)(place - (place > race->subject));
    return place == race->subject ? BRIGHT | WHITE : colours[rival % GHOSTS_LIMIT];
}

int race_ghosts(const struct race *race, struct ghost ghosts[GHOSTS_LIMIT])
{
    int count = 0;
    for (int i = 0; i < race->count; i++) {
        const struct racer *racer = &race->racers[i];
        if (i != race->subject && is_followed(racer))
            ghosts[count++] = (struct ghost){racer->rival.timeline.shown.progress, racer->name,
                                             race_colour(race, racer), racer->state == RACER_LEFT};
    }
    return count;
}

static bool is_ahead(const struct racer *a, const struct racer *b)
{
    if ((a->state == RACER_LEFT) != (b->state == RACER_LEFT))
        return b->state == RACER_LEFT;
    return racer_score(a) > racer_score(b);
}

void race_order(const struct race *race, const struct racer *order[RACERS])
{
    for (int i = 0; i < race->count; i++) {
        int place = i;
        for (; place > 0 && is_ahead(&race->racers[i], order[place - 1]); place--)
            order[place] = order[place - 1];
        order[place] = &race->racers[i];
    }
}

bool race_is_decided(const struct race *race)
{
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].state < RACER_FINISHED)
            return false;
    return true;
}
