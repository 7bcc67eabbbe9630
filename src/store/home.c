#include "store/home.h"

#include <stdio.h>
#include <stdlib.h>

static char *xdg_path(const char *variable, const char *usual, const char *name)
{
    const char *folder = getenv(variable);
    const char *user_home = getenv("HOME");
    if (folder && *folder == '/')
        return files_join(folder, name);
    return user_home && *user_home ? string_format("%s/%s/%s", user_home, usual, name) : NULL;
}

void home_of_user(struct home *home, const char *data_folder)
{
    *home = (struct home){.config_file = xdg_path("XDG_CONFIG_HOME", ".config", "overscan/config")};
    home->data = data_folder ? string_copy(data_folder)
                             : xdg_path("XDG_DATA_HOME", ".local/share", "overscan");
    home->own = home->data ? string_copy(home->data) : NULL;
}

void home_of_guest(struct home *home, const char *data_folder, const char *id)
{
    *home = (struct home){.data = string_copy(data_folder),
                          .own = string_format("%s/guests/%s", data_folder, id)};
    home->config_file = files_join(home->own, "config");
    snprintf(home->guest_id, sizeof home->guest_id, "%s", id);
}

void home_free(struct home *home)
{
    free(home->data);
    free(home->own);
    free(home->config_file);
    *home = (struct home){0};
}
