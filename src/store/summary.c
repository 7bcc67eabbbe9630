#include "store/summary.h"

#include "store/guest_folder.h"
#include "store/recording_name.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* The recorder's first and last lines fit in this, with the longest names. */
enum { END_BYTES = 512 };

static void read_result(struct summary *summary, struct words *words)
{
    const char *key = words_next(words);
    const char *value = words_rest(words);
    if (key && word_is(key, "status"))
        text_clean(summary->status, sizeof summary->status, value);
    else if (key && word_is(key, "level"))
        summary->level = (int)strtol(value, NULL, 10);
    else if (key && word_is(key, "score"))
        summary->score = strtoll(value, NULL, 10);
}

static void read_line(struct summary *summary, struct words words)
{
    const char *keyword = words_next(&words);
    if (!keyword)
        return;
    if (word_is(keyword, "game"))
        summary->game = catalog_find(words_rest(&words));
    else if (word_is(keyword, "recording"))
        text_clean(summary->date, sizeof summary->date, words.rest);
    else if (word_is(keyword, "pack"))
        text_clean(summary->pack, sizeof summary->pack, words.rest);
    else if (word_is(keyword, "player"))
        text_clean(summary->player, sizeof summary->player, words.rest);
    else if (word_is(keyword, "seed"))
        summary->seed = strtoll(words.rest, NULL, 10);
    else if (word_is(keyword, "end"))
        summary->is_barely_begun = true;
    else if (word_is(keyword, "expect"))
        read_result(summary, &words);
}

/* Only whole lines count. */
static void read_part(struct summary *summary, int fd, off_t from)
{
    char bytes[END_BYTES + 1] = "";
    if (pread(fd, bytes, END_BYTES, from) <= 0)
        return;
    char *line = bytes;
    for (char *end; (end = strpbrk(line, "\r\n")); line = end + 1) {
        *end = '\0';
        if (line > bytes || from == 0)
            read_line(summary, (struct words){.rest = line});
    }
}

/* The file is in DATA/scores/TABLE, or else one deeper in DATA/guests/ID/FOLDER. */
static void name_guest(struct summary *summary, const char *path)
{
    const char *id = strrchr(path, '-') + 1;
    snprintf(summary->guest_id, sizeof summary->guest_id, "%.*s", (int)strcspn(id, "./"), id);
    bool is_score = recording_name_less_score(path) != files_base_name(path);
    char *folder = files_folder_of(path);
    char *data = files_join(folder, is_score ? "../.." : "../../..");
    char name[NAME_SIZE];
    guest_name(name, data, summary->guest_id);
    if (name[0])
        memcpy(summary->player, name, sizeof name);
    free(data);
    free(folder);
}

static void read_ends(struct summary *summary, const char *path)
{
    *summary = (struct summary){0};
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return;
    read_part(summary, fd, 0);
    off_t size = lseek(fd, 0, SEEK_END);
    if (size > END_BYTES) {
        summary->is_barely_begun = false; /* unless the last map ends in the last part too */
        read_part(summary, fd, size - END_BYTES);
    }
    close(fd);
}

void summary_read(struct summary *summary, const char *path)
{
    read_ends(summary, path);
    if (recording_name_is_a_guests(path))
        name_guest(summary, path);
}

bool summary_is_barely_begun(const char *path)
{
    struct summary summary;
    read_ends(&summary, path);
    return summary.is_barely_begun;
}
