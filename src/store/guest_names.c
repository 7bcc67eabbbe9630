#include "store/guest_names.h"

#include "base/hash.h"
#include "framebuffer/frame.h"
#include "store/config.h"
#include "store/name_look.h"
#include "store/recordings.h"
#include "term/keys.h"

#include <stdlib.h>
#include <unistd.h>

/* What the program itself shows where a player's name goes. */
static const char *const labels[] = {"AUTO", "Ghost", "-", "DAMAGED", "NOT VERIFIED"};

bool guest_name_clean(char name[NAME_SIZE], const char *typed, struct problems *problems)
{
    char raw[4 * NAME_SIZE];
    char clean[4 * NAME_SIZE];
    snprintf(raw, sizeof raw, "%s", typed);
    text_drop_invisible(raw);
    text_clean(clean, sizeof clean, raw);
    if (strlen(clean) >= NAME_SIZE || frame_text_columns(clean) > PLAYER_NAME_COLUMNS)
        return problem(problems, 0, "a name can be %d columns wide at most", PLAYER_NAME_COLUMNS);
    for (const char *next = raw; *next;) {
        bool is_as_typed = *next == '?' || *next == '\t';
        if (text_next_character(&next) == '?' && !is_as_typed)
            return problem(problems, 0, "a name must be printable text in UTF-8");
    }
    memcpy(name, clean, strlen(clean) + 1);
    return true;
}

struct claim {
    char id[GUEST_ID_SIZE], name[NAME_SIZE]; /* release 1.0 wrote only the id */
};

static struct claim read_claim(const char *path)
{
    struct claim claim = {0};
    struct names lines = {0};
    guests_read_lines(&lines, path);
    snprintf(claim.id, sizeof claim.id, "%s", lines.count > 0 ? lines.items[0] : "");
    snprintf(claim.name, sizeof claim.name, "%s", lines.count > 1 ? lines.items[1] : "");
    names_free(&lines);
    return claim;
}

static char *claim_path(const char *data, const char *name)
{
    uint64_t hash = 0;
    while (*name)
        hash_add(&hash, key_fold((int)text_next_character(&name)));
    char file[GUEST_ID_SIZE];
    guests_spell_hash(file, hash);
    return string_format("%s/names/%s", data, file);
}

/* Those of one guest, or with NULL everybody's. */
static void list_claims(struct names *paths, const char *data, const char *id)
{
    struct names all = {0};
    char *folder = files_join(data, "names");
    files_list(&all, folder, REGULAR_FILES, NULL, NULL);
    for (int i = 0; i < all.count; i++)
        if (!id || strcmp(read_claim(all.items[i]).id, id) == 0)
            names_keep(paths, string_copy(all.items[i]));
    names_free(&all);
    free(folder);
}

static bool is_a_guest(const char *data, const char *id)
{
    char *path = guest_path(data, id, "");
    bool exists = *id && access(path, F_OK) == 0;
    free(path);
    return exists;
}

static bool is_claimed_by_another(const char *data, const char *id, const char *name,
                                  enum namer namer)
{
    struct names paths = {0};
    char *exact = claim_path(data, name);
    bool is_claimed = false;
    list_claims(&paths, data, NULL);
    for (int i = 0; i < paths.count && !is_claimed; i++) {
        struct claim claim = read_claim(paths.items[i]);
        is_claimed = (strcmp(paths.items[i], exact) == 0 || names_look_alike(claim.name, name)) &&
                     strcmp(claim.id, id) != 0 &&
                     (namer != NAMER_HOST || is_a_guest(data, claim.id));
    }
    names_free(&paths);
    free(exact);
    return is_claimed;
}

static bool is_used_by_another(const char *data, const char *id, const char *name)
{
    struct names ids = {0};
    bool is_used = false;
    guests_list(&ids, data);
    for (int i = 0; i < ids.count && !is_used; i++) {
        char theirs[NAME_SIZE];
        guest_name(theirs, data, ids.items[i]);
        is_used = strcmp(ids.items[i], id) != 0 && names_look_alike(theirs, name);
    }
    names_free(&ids);
    return is_used;
}

static bool holds(const char *data, const char *id, const char *name)
{
    char *path = claim_path(data, name);
    struct claim claim = read_claim(path);
    free(path);
    return claim.id[0] && strcmp(claim.id, id) == 0;
}

bool guest_name_is_free(const char *data, const char *id, const char *name, enum namer namer,
                        struct problems *problems)
{
    if (names_look_alike(name, ""))
        return problem(problems, 0, "a name needs something that can be seen");
    if (holds(data, id, name))
        return true;
    for (int i = 0; i < COUNT_OF(labels); i++)
        if (names_look_alike(name, labels[i]))
            return problem(problems, 0, "the arcade itself uses the name '%s'", labels[i]);
    return (!is_claimed_by_another(data, id, name, namer) && !is_used_by_another(data, id, name)) ||
           problem(problems, 0, "another guest has that name, or one like it");
}

bool guest_name_claim(const char *data, const char *id, const char *name, struct problems *problems)
{
    struct names lines = {0};
    names_keep(&lines, string_copy(id));
    names_keep(&lines, string_copy(name));
    char *path = claim_path(data, name);
    struct claim old = read_claim(path);
    bool stays_anothers = strcmp(old.id, id) != 0 && is_a_guest(data, old.id);
    bool done = stays_anothers || guests_write_lines(&lines, path, problems);
    free(path);
    names_free(&lines);
    return done;
}

static void set_name(struct config *config, const void *name, struct problems *problems)
{
    (void)problems;
    snprintf(config->player, sizeof config->player, "%s", (const char *)name);
}

bool guest_name_save(const char *data, const char *id, const char *name, struct problems *problems)
{
    struct config config = {.salvages = true};
    char *path = guest_path(data, id, "config");
    bool done = config_change(&config, path, set_name, name, problems) &&
                guest_name_claim(data, id, name, problems);
    free(path);
    return done;
}

static bool has_games(const char *data, const char *id)
{
    struct home home;
    struct names games = {0};
    home_of_guest(&home, data, id);
    recordings_own(&games, &home);
    bool has_any = games.count > 0;
    names_free(&games);
    home_free(&home);
    return has_any;
}

void guest_names_release(const char *data, const char *id, const char *kept)
{
    struct names paths = {0};
    char *kept_path = claim_path(data, kept);
    if (!has_games(data, id))
        list_claims(&paths, data, id);
    for (int i = 0; i < paths.count; i++)
        if (strcmp(paths.items[i], kept_path) != 0)
            unlink(paths.items[i]);
    names_free(&paths);
    free(kept_path);
}

static bool can_hold(const char *data, const char *id, const char *name, struct problems *problems)
{
    struct names paths = {0};
    list_claims(&paths, data, id);
    bool has_room = paths.count < GUEST_NAMES || holds(data, id, name) || !has_games(data, id);
    names_free(&paths);
    return has_room ||
           problem(problems, 0, "you have had %d names; go back to one of them", GUEST_NAMES);
}

enum naming guest_rename(const char *data, const char *id, char name[NAME_SIZE], enum namer namer,
                         struct problems *problems)
{
    struct whole_file lock;
    struct problems saving = {0};
    char old[NAME_SIZE];
    bool is_locked = guests_lock(&lock, data, &saving);
    enum naming result = NAME_REFUSED;
    if (guest_name(old, data, id)) {
        problem(problems, 0, "this name is fixed by the host's --player");
    } else if (old[0] && (namer == NAMER_NEWCOMER || strcmp(old, name) == 0)) {
        memcpy(name, old, NAME_SIZE);
        result = NAME_SAVED;
    } else if (guest_name_is_free(data, id, name, namer, problems) &&
               (namer == NAMER_HOST || can_hold(data, id, name, problems))) {
        bool saved = is_locked && (!old[0] || guest_name_claim(data, id, old, &saving)) &&
                     guest_name_save(data, id, name, &saving);
        if (saved)
            guest_names_release(data, id, name);
        problems_adopt(problems, &saving);
        result = saved ? NAME_SAVED : NAME_NOT_SAVED;
    }
    whole_file_close(&lock);
    return result;
}
