#include "format/packs.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct shipped_pack *find_shipped(const char *name)
{
    for (const struct shipped_pack *pack = shipped_packs; pack->name; pack++)
        if (word_is(name, pack->name))
            return pack;
    return NULL;
}

static const char *const suffixes[] = {"", PACK_SUFFIX};

static bool exists(struct text *path, const char *folder, int folder_length, const char *name)
{
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        struct stat status;
        path->length = 0;
        text_addf(path, "%.*s%s%s", folder_length, folder, name, suffixes[i]);
        if (stat(text_string(path), &status) == 0 && !S_ISDIR(status.st_mode))
            return true;
    }
    return false;
}

static bool find_as_path(struct text *path, const char *name, const char *beside)
{
    int folder_length = beside && *name != '/' ? (int)(files_base_name(beside) - beside) : 0;
    return (folder_length && exists(path, beside, folder_length, name)) ||
           exists(path, "", 0, name);
}

/* Looks only for a `game` line, so that a pack with a mistake is listed and can explain itself. */
static bool is_for(const struct game *game, struct lines *lines)
{
    struct problems ignored = {0};
    bool any_game = false;
    while (lines_next(lines, &ignored) == LINE_READ) {
        if (!any_game && catalog_recognise(lines->text))
            return catalog_recognise(lines->text) == game;
        struct words words = {.rest = lines->text};
        const char *keyword = words_keyword(&words);
        if (!keyword || !word_is(keyword, "game"))
            continue;
        words.problems = &ignored;
        if (words_choose(&words, words_next(&words), "game", &game->name, 1) == 0)
            return true;
        any_game = true;
    }
    return !any_game;
}

/* Opening anything else, such as a FIFO, could wait for ever. */
static bool is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_hidden_or_backup(const char *name)
{
    const char *suffix = strrchr(name, '.');
    char last = name[strlen(name) - 1];
    return *name == '.' || last == '~' || (*name == '#' && last == '#') ||
           (suffix && (word_is(suffix, ".bak") || word_is(suffix, ".orig")));
}

bool packs_is_offered(const char *path, const struct game *game)
{
    if (!is_regular(path) || is_hidden_or_backup(files_base_name(path)))
        return false;
    struct lines *lines = memory_zeroed(sizeof *lines);
    bool listed = lines_open(lines, &(struct problems){.file = path});
    if (listed) {
        listed = !game || (is_for(game, lines) && lines->number);
        close(lines->fd);
    }
    free(lines);
    return listed;
}

/* Those of the game, or with NULL of every game. What is in the host's home is not for guests. */
static struct names installed_folders(const struct game *game, const struct choices *choices)
{
    struct names folders = {0};
    const char *home = choices->names_only ? NULL : getenv("HOME");
    if (choices->data_folder)
        names_keep(&folders, files_join(choices->data_folder, "levels"));
    for (int i = 0; i < GAME_COUNT; i++) {
        const struct foreign_format *foreign = catalog_games[i]->foreign;
        if (!foreign || (game && game != catalog_games[i]))
            continue;
        for (const char *const *folder = foreign->folders; *folder; folder++) {
            if (**folder != '~')
                names_keep(&folders, string_copy(*folder));
            else if (home && *home)
                names_keep(&folders, files_join(home, *folder + strlen("~/")));
        }
    }
    return folders;
}

/* A pack that the host installed may still build on a file that the menu hides. */
static bool find_installed(struct text *path, const char *name, const struct choices *choices)
{
    if (strchr(name, '/'))
        return false;
    bool listed_only = choices->names_only && choices->depth == 0;
    struct names folders = installed_folders(listed_only ? choices->game : NULL, choices);
    bool found = false;
    for (int i = 0; !found && i < folders.count; i++) {
        for (int suffix = 0; !found && suffix < COUNT_OF(suffixes); suffix++) {
            path->length = 0;
            text_addf(path, "%s/%s%s", folders.items[i], name, suffixes[suffix]);
            found = listed_only ? packs_is_offered(text_string(path), choices->game)
                                : is_regular(text_string(path));
        }
    }
    names_free(&folders);
    return found;
}

static bool find_file(struct text *path, const char *name, const struct choices *choices,
                      const char *beside)
{
    return (!choices->names_only && find_as_path(path, name, beside)) ||
           find_installed(path, name, choices);
}

bool packs_warn_of_hidden_file(const char *name, const struct choices *choices, struct words *where)
{
    struct text path = {0};
    const char *file = where->problems->file;
    bool hides = find_shipped(name) && !choices->names_only &&
                 find_file(&path, name, choices, file) &&
                 !(file && strcmp(file, text_string(&path)) == 0);
    if (hides)
        problem_warn(
            where->problems, where->line,
            "%s is the built-in pack, which was read; to read the file, name it as %s%.200s", name,
            strchr(text_string(&path), '/') ? "" : "./", text_string(&path));
    text_free(&path);
    return hides;
}

static bool no_such_pack(const char *name, const struct choices *choices, struct words *where)
{
    if (choices->names_only)
        return problem(where->problems, where->line,
                       "no pack '%.200s' here; guests can name the menu's packs, but no files",
                       name);
    struct guess guess = {.typed = name};
    for (const struct shipped_pack *pack = shipped_packs; pack->name; pack++)
        guess_offer(&guess, pack->name);
    if (guess.best)
        return words_unknown(where, "pack", &guess, "");
    return problem(where->problems, where->line,
                   "no pack or file '%.200s'; 'overscan packs' lists those that are installed",
                   name);
}

bool packs_open(struct lines *lines, struct text *path, const char *name,
                const struct choices *choices, struct words *where)
{
    const struct shipped_pack *shipped = find_shipped(name);
    if (shipped) {
        text_addf(path, "%s" PACK_SUFFIX, shipped->name);
        lines_from_memory(lines, (const char *)shipped->bytes, shipped->size);
        return true;
    }
    if (!find_file(path, name, choices, where->problems->file))
        return no_such_pack(name, choices, where);
    struct problems opening = {.file = text_string(path), .all = where->problems->all};
    lines_open(lines, &opening);
    return problems_adopt(where->problems, &opening);
}

static bool leads_to(const char *name, const char *file, const struct choices *choices)
{
    struct text path = {0};
    struct stat found;
    struct stat wanted;
    bool is_same = !find_shipped(name) && find_file(&path, name, choices, NULL) &&
                   stat(text_string(&path), &found) == 0 && stat(file, &wanted) == 0 &&
                   found.st_dev == wanted.st_dev && found.st_ino == wanted.st_ino;
    text_free(&path);
    return is_same;
}

bool packs_name_of(struct text *name, const char *file, const struct choices *choices)
{
    const char *base = files_base_name(file);
    const char *suffix = strrchr(base, '.');
    name->length = 0;
    text_add(name, base);
    if (suffix && strcmp(suffix, PACK_SUFFIX) == 0) {
        name->length -= strlen(PACK_SUFFIX);
        if (leads_to(text_string(name), file, choices))
            return true;
        text_add(name, PACK_SUFFIX);
    }
    return leads_to(base, file, choices);
}

static int is_no_backup(const struct dirent *entry)
{
    return !is_hidden_or_backup(entry->d_name);
}

void packs_installed(struct names *files, const struct choices *choices)
{
    struct names folders = installed_folders(choices->game, choices);
    for (int i = 0; i < folders.count; i++)
        files_list(files, folders.items[i], REGULAR_FILES, is_no_backup, alphasort);
    names_free(&folders);
}

static void add_once(struct names *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return;
    names_keep(names, string_copy(name));
}

void packs_list(struct names *names, const struct choices *choices)
{
    const struct game *game = choices->game;
    names_keep(names, string_copy(game->name));
    struct lines *lines = memory_zeroed(sizeof *lines);
    for (const struct shipped_pack *pack = shipped_packs; pack->name; pack++) {
        lines_from_memory(lines, (const char *)pack->bytes, pack->size);
        if (is_for(game, lines))
            add_once(names, pack->name);
    }
    free(lines);
    struct names files = {0};
    packs_installed(&files, choices);
    /* With its suffix, a user's bricks.txt is not hidden by the shipped pack. */
    for (int i = 0; i < files.count; i++)
        if (packs_is_offered(files.items[i], game))
            add_once(names, files_base_name(files.items[i]));
    names_free(&files);
}
