/* The list of races: each game on its usual terms, and any others that someone is waiting for. */
#include "format/loader.h"
#include "store/lobby.h"
#include "ui/company.h"
#include "ui/list.h"
#include "ui/screens.h"

#include <stdlib.h>

enum { ABOUT_COLUMNS = 40, WAITING_COLUMNS = 32, MOST_OFFERS = 100 };

struct offers {
    struct race_terms
        terms[MOST_OFFERS]; /* never reordered, so that a row stays under the cursor */
    int count;
    struct seat *queue;
    int waiting;
};

/* Returns its row. */
static int offer(struct offers *offers, struct race_terms terms)
{
    for (int i = 0; i < offers->count; i++)
        if (offers->terms[i].key == terms.key)
            return i;
    if (offers->count < MOST_OFFERS)
        offers->terms[offers->count++] = terms;
    return offers->count - 1;
}

static void offer_each_game(struct offers *offers, const struct arcade *arcade)
{
    offers->count = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        struct choices choices = arcade_choices(arcade, catalog_games[i]);
        struct setup setup;
        if (loader_make_setup(&setup, &choices, &(struct problems){0}))
            offer(offers, lobby_terms(&setup, &choices));
        pack_release(setup.pack);
    }
}

static void write_offer(const void *context, int index, struct text *row)
{
    const struct offers *offers = context;
    struct seat group[RACERS];
    int size = 0;
    for (int i = 0; i < offers->waiting && size < RACERS; i++)
        if (offers->queue[i].terms.key == offers->terms[index].key)
            group[size++] = offers->queue[i];
    text_addf(row, "%s\t%s", offers->terms[index].about, size ? "" : "-");
    company_add_names(row, group, size, WAITING_COLUMNS);
}

static void join(struct arcade *arcade, const struct race_terms *terms)
{
    struct choices choices = arcade_choices(arcade, NULL);
    struct setup setup = {0};
    lobby_choices_of(terms, &choices);
    if (choices.game && loader_make_setup(&setup, &choices, &(struct problems){0}) &&
        lobby_terms(&setup, &choices).key == terms->key)
        race_room(arcade, &setup, &choices, false);
    else
        panel_tell("That race is on a pack that you cannot open, or that has been changed.");
    pack_release(setup.pack);
}

void race_list(struct arcade *arcade)
{
    static const struct list_column columns[] = {
        {"Race", ABOUT_COLUMNS, false}, {"Waiting", WAITING_COLUMNS, false}, {0}};
    struct offers *offers = memory_zeroed(sizeof *offers);
    struct list list = {
        .title = "RACES",
        .columns = columns,
        .hints = (struct hint[]){{"Enter", "join, or wait for others"}, {"Esc", "back"}, {0}},
        .refresh_after = SECOND,
        .write_row = write_offer,
        .context = offers};
    arcade_take_seat(arcade);
    offer_each_game(offers, arcade);
    for (enum action action = ACTION_NONE; action != ACTION_QUIT; free(offers->queue)) {
        offers->queue = lobby_queue(&arcade->seats, &offers->waiting);
        for (int i = 0; i < offers->waiting; i++)
            offer(offers, offers->queue[i].terms);
        if (!list.count && offers->waiting)
            list.chosen = offer(offers, offers->queue[0].terms);
        list.count = offers->count;
        action = list_choose(&list, arcade);
        if (action == ACTION_FIRE) {
            join(arcade, &offers->terms[list.chosen]);
            offer_each_game(offers, arcade);
        }
    }
    free(offers);
}
