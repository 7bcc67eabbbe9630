#include "ui/company.h"

#include "store/lobby.h"

#include <stdlib.h>

enum { LINE_COLUMNS = STANDARD_COLUMNS - 4 };

static bool is_repeat(const struct seat *seats, int index)
{
    for (int i = 0; i < index && seats[index].name[0]; i++)
        if (strcmp(seats[i].name, seats[index].name) == 0)
            return true;
    return false;
}

void company_add_names(struct text *out, const struct seat *seats, int count, int most_columns)
{
    int room = most_columns - (int)strlen(" and 999 more");
    int shown = 0;
    int more = 0;
    for (int i = 0; i < count; i++) {
        if (is_repeat(seats, i))
            continue;
        const char *name = seats[i].name[0] ? seats[i].name : "a visitor";
        room -= frame_text_columns(name) + (int)strlen(", ");
        if (shown && room < 0)
            more++;
        else
            text_addf(out, "%s%s", shown++ ? ", " : "", name);
    }
    if (more)
        text_addf(out, " and %d more", more);
}

void company_describe(char line[COMPANY_SIZE], const struct seats *seats)
{
    enum { WAITING_COLUMNS = 32 };
    int count = 0;
    struct seat *others = lobby_queue(seats, &count);
    struct text text = {0};
    if (count) {
        text_add(&text, "Waiting to race: ");
        company_add_names(&text, others, count, WAITING_COLUMNS);
        text_add(&text, ".  ");
    }
    free(others);
    others = seats_of_others(seats, false, &count);
    int rest = 0;
    for (int i = 0; i < count; i++)
        if (others[i].state != SEAT_WAITING)
            memmove(&others[rest++], &others[i], sizeof *others);
    if (rest) {
        text_add(&text, text.length ? "Also here: " : "Here now: ");
        company_add_names(&text, others, rest,
                          LINE_COLUMNS - frame_text_columns(text_string(&text)));
    }
    free(others);
    text_clean(line, COMPANY_SIZE, text_string(&text));
    text_free(&text);
}
