#include "cli/guest_list.h"

#include "base/json.h"
#include "framebuffer/frame.h"
#include "store/config.h"
#include "store/guest_keys.h"
#include "store/guests.h"
#include "store/recording_name.h"
#include "store/recordings.h"
#include "store/scores.h"

#include <stdlib.h>
#include <time.h>

struct row {
    const char *id;
    char name[NAME_SIZE];
    bool is_named_by_host;
    int games, scores;
    int64_t bytes;
};

static void write_key(struct text *out, const char *identity, const char *indent)
{
    struct ssh_key key;
    if (!guest_key_parse(&key, identity))
        return;
    if (indent) {
        text_addf(out, "%s%s %s", indent, key.fingerprint, key.type);
        if (key.is_certificate)
            text_addf(out, " certificate \"%s\"", key.key_id);
        text_add_char(out, '\n');
        return;
    }
    json_open(out, NULL, '{');
    json_string(out, "type", key.type);
    json_string(out, "fingerprint", key.fingerprint);
    if (key.is_certificate)
        json_string(out, "certificate", key.key_id);
    text_add_char(out, '}');
}

void guest_list_write_keys(struct text *out, const char *data, const char *id, const char *indent)
{
    struct names identities = {0};
    guest_identities(&identities, data, id);
    for (int i = 0; i < identities.count; i++)
        write_key(out, identities.items[i], indent);
    names_free(&identities);
}

static void count_game(struct row *row, const char *path)
{
    struct stat status;
    row->games++;
    row->bytes += stat(path, &status) == 0 ? status.st_size : 0;
}

static void read_row(struct row *row, const char *data, const struct names *all_scores)
{
    struct home home;
    struct names games = {0};
    home_of_guest(&home, data, row->id);
    row->is_named_by_host = guest_name(row->name, data, row->id);
    recordings_unfinished(&games, &home);
    recordings_unranked(&games, &home);
    for (int i = 0; i < games.count; i++)
        count_game(row, games.items[i]);
    for (int i = 0; i < all_scores->count; i++)
        if (recording_name_is_own(all_scores->items[i], &home))
            count_game(row, all_scores->items[i]);
    row->scores = row->games - games.count;
    names_free(&games);
    home_free(&home);
}

/* False if they have never come. */
static bool spell_last_seen(char date[DATE_SIZE], const char *form, const char *data,
                            const char *id)
{
    time_t seen = (time_t)guest_last_seen(data, id);
    return seen > 0 && strftime(date, DATE_SIZE, form, gmtime(&seen));
}

static void write_json(struct text *out, const char *data, const struct row *row)
{
    char date[DATE_SIZE];
    char id[GUEST_ID_SIZE];
    text_clean(id, sizeof id, row->id);
    json_open(out, NULL, '{');
    json_string(out, "name", row->name);
    json_string(out, "id", id);
    json_bool(out, "banned", guest_is_banned(data, row->id));
    json_int(out, "connections", guest_signal_connections(data, row->id, 0));
    if (spell_last_seen(date, "%Y-%m-%dT%H:%M:%SZ", data, row->id)) {
        json_string(out, "last_seen", date);
    } else {
        json_key(out, "last_seen");
        text_add(out, "null");
    }
    json_int(out, "games", row->games);
    json_int(out, "scores", row->scores);
    json_int(out, "bytes", row->bytes);
    json_open(out, "keys", '[');
    guest_list_write_keys(out, data, row->id, NULL);
    text_add(out, "]}");
}

static void write_text(struct text *out, const char *data, const struct row *row)
{
    char date[DATE_SIZE];
    const char *name = row->name[0] ? row->name : "-";
    const char *seen = guest_signal_connections(data, row->id, 0)               ? "here now"
                       : spell_last_seen(date, "%Y-%m-%d %H:%M", data, row->id) ? date
                                                                                : "never";
    text_addf(out, "%s%*s  %-16s  %-16s %5d %6d %6lld%s\n", name,
              max_int(PLAYER_NAME_COLUMNS - frame_text_columns(name), 0), "", row->id, seen,
              row->games, row->scores, (long long)(row->bytes + 1023) / 1024,
              guest_is_banned(data, row->id) ? " banned" : "");
    text_add(out, row->is_named_by_host ? "  any key, by --player\n" : "");
    guest_list_write_keys(out, data, row->id, "  ");
}

static int by_name(const void *first, const void *second)
{
    const struct row *a = first;
    const struct row *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->id, b->id);
}

static void list_all_scores(struct names *entries, const char *data)
{
    struct home home;
    struct names tables = {0};
    home_of_user(&home, data);
    scores_tables(&tables, &home);
    for (int i = 0; i < tables.count; i++)
        scores_entries(entries, tables.items[i]);
    names_free(&tables);
    home_free(&home);
}

void guest_list_write(struct text *out, const char *data, const struct names *ids, bool as_json)
{
    struct names all_scores = {0};
    list_all_scores(&all_scores, data);
    struct row *rows = memory_zeroed((size_t)ids->count * sizeof *rows);
    for (int i = 0; i < ids->count; i++) {
        rows[i].id = ids->items[i];
        read_row(&rows[i], data, &all_scores);
    }
    qsort(rows, (size_t)ids->count, sizeof *rows, by_name);
    text_add(out, as_json ? "["
                  : ids->count
                      ? "Name              Id                Last seen (UTC)  Games Scores    KiB\n"
                      : "No guests yet.\n");
    for (int i = 0; i < ids->count; i++)
        (as_json ? write_json : write_text)(out, data, &rows[i]);
    text_add(out, as_json ? "]\n" : "");
    free(rows);
    names_free(&all_scores);
}
