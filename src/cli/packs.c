#include "format/packs.h"
#include "base/json.h"
#include "cli/command.h"
#include "format/loader.h"

enum { NAME_COLUMNS = 18 };

enum standing { USABLE, BROKEN, HIDDEN };
static const char *const standing_names[] = {"ok", "broken", "hidden"};

struct entry {
    const char *name;
    const char *file;        /* NULL if it is built in */
    const struct game *game; /* NULL if that cannot be told */
    int levels;
    enum standing standing;
};

struct listing {
    struct choices choices;
    bool as_json;
    struct text out;
    bool has[COUNT_OF(standing_names)];
};

static bool shows_file(const struct listing *listing, const struct entry *entry)
{
    return entry->file && !listing->choices.names_only;
}

static void write_json(struct listing *listing, const struct entry *entry, const char *name,
                       const char *file)
{
    struct text *out = &listing->out;
    json_open(out, NULL, '{');
    json_string(out, "name", name);
    if (entry->game)
        json_word(out, "game", entry->game->name);
    json_word(out, "status", standing_names[entry->standing]);
    json_int(out, "levels", entry->levels);
    json_bool(out, "built_in", !entry->file);
    if (shows_file(listing, entry))
        json_string(out, "file", file);
    text_add_char(out, '}');
}

/* Completion reads these lines: two spaces end a column. */
static void write_line(struct listing *listing, const struct entry *entry, const char *name,
                       const char *file)
{
    struct text *out = &listing->out;
    text_addf(out, "%s%*s  %-7s  ", name, max_int(NAME_COLUMNS - frame_text_columns(name), 0), "",
              entry->game ? entry->game->name : "-");
    if (entry->standing == USABLE)
        text_addf(out, "%6d", entry->levels);
    else
        text_add(out, standing_names[entry->standing]);
    text_addf(out, "  %s\n",
              shows_file(listing, entry) ? file
              : entry->file              ? "(installed)"
                                         : "(built in)");
}

static void write_entry(struct listing *listing, const struct entry *entry)
{
    struct text name = {0};
    struct text file = {0};
    text_add_printable(&name, entry->name);
    text_add_printable(&file, entry->file ? entry->file : "");
    (listing->as_json ? write_json : write_line)(listing, entry, text_string(&name),
                                                 text_string(&file));
    listing->has[entry->standing] = true;
    text_free(&name);
    text_free(&file);
}

/* 0 if it cannot be played. */
static int count_levels(struct choices choices, const char *name)
{
    struct setup setup;
    choices.typed[CHOICE_LEVELS] = name;
    if (!loader_make_setup(&setup, &choices, &(struct problems){0}))
        return 0;
    int levels = setup.pack->count;
    pack_release(setup.pack);
    return levels;
}

static void list_built_in(struct listing *listing, const char *name)
{
    struct choices choices = listing->choices;
    for (int i = 0; i < GAME_COUNT; i++) {
        choices.game = catalog_games[i];
        int levels = count_levels(choices, name);
        if (levels)
            write_entry(listing, &(struct entry){name, NULL, choices.game, levels, USABLE});
    }
}

/* A line for each game that can play it, or else one that says that none can. */
static void list_file(struct listing *listing, const char *file)
{
    struct choices choices = listing->choices;
    struct entry unusable = {.name = files_base_name(file), .file = file, .standing = BROKEN};
    struct text name = {0};
    int claims = 0;
    bool is_usable = false;
    for (int i = 0; i < GAME_COUNT; i++) {
        choices.game = catalog_games[i];
        if (!packs_is_offered(file, choices.game))
            continue;
        unusable.game = claims++ ? NULL : choices.game;
        if (!packs_name_of(&name, file, &choices)) {
            unusable.standing = HIDDEN;
            continue;
        }
        int levels = count_levels(choices, text_string(&name));
        if (levels)
            write_entry(listing,
                        &(struct entry){text_string(&name), file, choices.game, levels, USABLE});
        is_usable |= levels > 0;
    }
    if (!is_usable && (claims || !choices.names_only))
        write_entry(listing, &unusable);
    text_free(&name);
}

static void write_advice(struct listing *listing)
{
    if (listing->has[BROKEN])
        text_add(&listing->out, "\n'overscan check FILE' says what is wrong with a broken pack.\n");
    if (listing->has[HIDDEN])
        text_add(&listing->out,
                 "\nA hidden pack's name leads to another pack; give its file, or rename it.\n");
}

static enum outcome packs(const struct options *options)
{
    struct listing listing = {.choices = command_choices(options),
                              .as_json = options->given[OPTION_JSON]};
    struct names files = {0};
    if (listing.as_json)
        text_add_char(&listing.out, '[');
    else
        text_addf(&listing.out, "%-*s  Game     Levels  File\n", NAME_COLUMNS, "Name");
    for (const struct shipped_pack *pack = shipped_packs; pack->name; pack++)
        list_built_in(&listing, pack->name);
    packs_installed(&files, &listing.choices);
    for (int i = 0; i < files.count; i++)
        list_file(&listing, files.items[i]);
    names_free(&files);
    if (listing.as_json)
        text_add(&listing.out, "]\n");
    else if (!listing.choices.names_only)
        write_advice(&listing);
    return command_finish(&listing.out, OUTCOME_OK);
}

const struct command packs_command = {
    .name = "packs",
    .operands = "",
    .summary = "List the packs of levels that can be named",
    .takes = TAKES(OPTION_JSON) | TAKES(OPTION_DATA),
    .run = packs,
};
