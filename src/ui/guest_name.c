#include "ui/guest_name.h"

#include "store/guest_names.h"
#include "ui/panel.h"

#include <ctype.h>

static void ask(struct arcade *arcade, const char *title, const char *first_remark,
                enum namer namer)
{
    const struct home *home = arcade->home;
    char remark[PROBLEM_SIZE + 1];
    char typed[NAME_SIZE];
    snprintf(remark, sizeof remark, "%s", first_remark);
    memcpy(typed, arcade->config.player, sizeof typed);
    while (panel_ask_name(title, remark, typed)) {
        struct problems problems = {0};
        char name[NAME_SIZE];
        memcpy(name, typed, sizeof name);
        enum naming result = guest_rename(home->data, home->guest_id, name, namer, &problems);
        snprintf(remark, sizeof remark, "%s.", problems.first);
        remark[0] = (char)toupper((unsigned char)remark[0]);
        if (result == NAME_REFUSED)
            continue;
        if (result == NAME_SAVED || namer == NAMER_NEWCOMER)
            memcpy(arcade->config.player, name, sizeof name);
        if (result == NAME_NOT_SAVED)
            panel_tell(problems.first);
        else if (strcmp(name, typed) != 0)
            panel_tell("You have picked a name on another connection, and that one stays.");
        return;
    }
}

void guest_name_welcome(struct arcade *arcade)
{
    ask(arcade, "WELCOME TO OVERSCAN", "Pick the name that others will know you by.",
        NAMER_NEWCOMER);
}

void guest_name_change(struct arcade *arcade)
{
    if (arcade->home->given_name[0])
        panel_tell("The host has chosen your name.");
    else if (!arcade->home->own)
        panel_tell("Nothing can be saved for you here just now.");
    else
        ask(arcade, "YOUR NAME", "The score tables will show it on all of your scores.",
            NAMER_GUEST);
}
