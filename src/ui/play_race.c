/* What the play screen does besides, in a race. */
#include "ui/play_state.h"

void play_race_count_down(struct play *play)
{
    play->mode = PLAY_COUNTING;
    play->count = RACE_COUNT_SECONDS;
    play->next_count = play->arcade->seats.own.start.at - (RACE_COUNT_SECONDS - 1) * SECOND;
}

void play_race_read(struct play *play, nanos now)
{
    race_read(&play->race, now);
    if (play->mode != PLAY_RUNNING)
        race_show_past(&play->race, 0);
}

void play_race_publish(struct play *play, nanos now)
{
    if (play->mode == PLAY_RUNNING && now >= play->next_publish) {
        journal_publish(&play->journal, &play->match);
        play->next_publish = now + RACE_PUBLISH_INTERVAL;
    }
    race_show_recording(&play->race, play->journal.path);
}

const struct racer *play_race_to_watch(const struct play *play)
{
    const struct racer *order[RACERS];
    race_order(&play->race, order);
    for (int i = 0; i < play->race.count; i++)
        if (order[i]->state < RACER_FINISHED && order[i]->match && order[i]->match != &play->match)
            return order[i];
    return NULL;
}
