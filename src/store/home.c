#include "store/home.h"

#include <stdlib.h>

static char *xdg_path(const char *variable, const char *usual, const char *name)
{
    const char *folder = getenv(variable);
    const char *user_home = getenv("HOME");
    struct text path = {0};
    if (folder && *folder == '/')
        text_addf(&path, "%s/%s", folder, name);
    else if (user_home && *user_home)
        text_addf(&path, "%s/%s/%s", user_home, usual, name);
    return path.bytes;
}

void home_of_user(struct home *home, const char *data_folder)
{
    *home = (struct home){.config_file = xdg_path("XDG_CONFIG_HOME", ".config", "overscan/config")};
    home->data = data_folder ? string_copy(data_folder)
                             : xdg_path("XDG_DATA_HOME", ".local/share", "overscan");
    home->own = home->data ? string_copy(home->data) : NULL;
}

void home_free(struct home *home)
{
    free(home->data);
    free(home->own);
    free(home->config_file);
    *home = (struct home){0};
}
