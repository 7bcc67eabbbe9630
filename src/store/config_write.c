/* Changes values in the settings file, and leaves every other byte as it is. */
#include "store/config_file.h"

#include "base/files.h"
#include "base/lines.h"
#include "base/whole_file.h"

#include <errno.h>

struct rewrite {
    struct config_reading old;
    struct config wanted;
    bool mends; /* every line of keys is written afresh, and a wrong line becomes a comment */
    struct text out;
};

static bool differs(const struct config *a, const struct config *b, int entry)
{
    if (entry >= FIRST_ACTION)
        return memcmp(a->keys[entry - FIRST_ACTION], b->keys[entry - FIRST_ACTION],
                      sizeof a->keys[0]) != 0;
    return entry == PLAYER ? strcmp(a->player, b->player) != 0
                           : a->preferences[entry] != b->preferences[entry];
}

static bool any_differs(const struct config *a, const struct config *b)
{
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (differs(a, b, entry))
            return true;
    return false;
}

static void write_value(struct rewrite *rewrite, int entry, const char *between_keys)
{
    const struct config *config = &rewrite->wanted;
    struct text *out = &rewrite->out;
    if (entry >= FIRST_ACTION) {
        const int *keys = config->keys[entry - FIRST_ACTION];
        char name[KEY_NAME_SIZE];
        for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++)
            text_addf(out, "%s%s", i ? between_keys : "", key_name_in_file(keys[i], name));
    } else if (entry < PLAYER) {
        text_add(out, preference_infos[entry].values[config->preferences[entry]]);
    } else if (strchr("=:", config->player[0])) {
        text_addf(out, "\"%s\"", config->player);
    } else {
        words_write_rest(out, config->player);
    }
}

/* The line as the reader sees it, which is without its invisible characters. */
static char *as_read(struct lines *lines, const char *raw, size_t length)
{
    lines_from_memory(lines, raw, length);
    return lines_next(lines, &(struct problems){0}) == LINE_READ ? lines->text : NULL;
}

/* The first place in the raw line before which the reader sees so many bytes. */
static size_t raw_offset(const char *raw, size_t length, size_t seen)
{
    struct lines lines;
    size_t offset = seen;
    for (; offset < length; offset++) {
        bool is_within_character = (raw[offset] & 0xc0) == 0x80;
        const char *before = is_within_character ? NULL : as_read(&lines, raw, offset);
        if (before && strlen(before) >= seen)
            break;
    }
    return offset;
}

/* `words` has been taken as far as the value, in the line that starts at `line`. */
static void replace_value(struct rewrite *rewrite, int entry, const char *raw, size_t length,
                          const char *line, struct words *words)
{
    char *value = skip_blanks(words->rest);
    bool has_commas = false;
    bool is_quoted = false;
    const char *end = value;
    if (entry == PLAYER) {
        char *name = words_rest(words);
        is_quoted = name > value;
        value = name;
        end = name + strlen(name);
    }
    for (const char *word; entry != PLAYER && (word = words_next(words));) {
        has_commas |= strchr(word + 1, ',') != NULL;
        end = word + strlen(word);
    }
    size_t first = raw_offset(raw, length, (size_t)(value - line));
    size_t after = raw_offset(raw, length, (size_t)(end - line));
    bool was_blank = end == value && !is_quoted;
    text_add_bytes(&rewrite->out, raw, first);
    text_add(&rewrite->out, was_blank && raw[first - 1] != ' ' ? " " : "");
    if (is_quoted)
        text_add(&rewrite->out, rewrite->wanted.player);
    else
        write_value(rewrite, entry, has_commas ? ", " : " ");
    text_add(&rewrite->out, was_blank && raw[after] == '#' ? " " : "");
    text_add_bytes(&rewrite->out, raw + after, length - after);
}

static bool is_wrong(const char *raw, size_t length)
{
    struct lines lines;
    struct words words = {.rest = as_read(&lines, raw, length), .problems = &(struct problems){0}};
    if (words.rest)
        config_read_line(&(struct config_reading){0}, &words);
    return words.problems->errors;
}

static void rewrite_line(struct rewrite *rewrite, const char *raw, size_t length, long number)
{
    struct lines lines;
    char *line = as_read(&lines, raw, length);
    struct words words = {.rest = line, .problems = &(struct problems){0}};
    struct config_reading *old = &rewrite->old;
    int entry = line ? config_find_entry(config_keyword(old, &words)) : -1;
    if (rewrite->mends && entry >= FIRST_ACTION) {
        const char *comment = memchr(raw, '#', length);
        text_addf(&rewrite->out, "%s ", config_entry_name(entry));
        write_value(rewrite, entry, " ");
        if (comment)
            text_addf(&rewrite->out, " %.*s", (int)(raw + length - comment), comment);
    } else if (entry >= 0 && old->lines[entry] == number &&
               differs(&old->config, &rewrite->wanted, entry)) {
        replace_value(rewrite, entry, raw, length, line, &words);
    } else {
        text_add(&rewrite->out, rewrite->mends && is_wrong(raw, length) ? "# " : "");
        text_add_bytes(&rewrite->out, raw, length);
    }
}

/* A file that had no line end after its last line still has none. */
static void append_entry(struct rewrite *rewrite, int entry, const char *line_end)
{
    struct text *out = &rewrite->out;
    bool is_ended = !out->length || strchr("\r\n", out->bytes[out->length - 1]);
    text_addf(out, "%s%s ", is_ended ? "" : line_end, config_entry_name(entry));
    write_value(rewrite, entry, " ");
    text_add(out, is_ended ? line_end : "");
}

/* Returns whether the result reads back as the settings that are wanted. */
static bool rewrite_file(struct rewrite *rewrite, struct whole_file *file)
{
    const char *line_end = "\n";
    const char *raw = text_string(&file->contents);
    rewrite->out.length = 0;
    text_add(&rewrite->out, file->is_new ? "overscan 1\n" : "");
    for (long number = 1; *raw; number++) {
        size_t length = strcspn(raw, "\r\n");
        rewrite_line(rewrite, raw, length, number);
        raw += length;
        if (*raw) {
            line_end = *raw == '\n' ? "\n" : raw[1] == '\n' ? "\r\n" : "\r";
            text_add(&rewrite->out, line_end);
            raw += strlen(line_end);
        }
    }
    struct config implied = rewrite->old.config;
    if (rewrite->mends)
        config_restore_keys(&implied);
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        if (!rewrite->old.lines[entry] && differs(&implied, &rewrite->wanted, entry))
            append_entry(rewrite, entry, line_end);

    struct config_reading result;
    return config_read(&result, &rewrite->out, &(struct problems){0}) &&
           !any_differs(&result.config, &rewrite->wanted);
}

static void write_changes(struct rewrite *rewrite, struct whole_file *file,
                          struct problems *problems)
{
    bool is_right = rewrite_file(rewrite, file);
    rewrite->mends = true;
    if (!is_right && !rewrite_file(rewrite, file))
        problem(problems, 0, "the file would not read back the same");
    else if (!whole_file_replace(file, &rewrite->out))
        problem(problems, 0, "%s", config_file_error());
}

bool config_change(struct config *config, const char *file, config_edit *edit, const void *context,
                   struct problems *problems)
{
    if (!file)
        return problem(problems, 0, "the settings were not saved: HOME is not set");
    struct whole_file opened;
    struct rewrite rewrite = {0};
    struct problems cause = {0};
    struct problems mistakes = {.file = files_base_name(file)};
    if (!whole_file_open(&opened, file)) {
        problem(&cause, 0, "%s",
                errno == EACCES ? "the file or its folder is read-only" : config_file_error());
    } else if (!config_read(&rewrite.old, &opened.contents, &mistakes) && !config->salvages) {
        cause = mistakes;
    } else {
        rewrite.wanted = rewrite.old.config;
        rewrite.wanted.salvages = config->salvages;
        edit(&rewrite.wanted, context, &cause);
        if (!cause.errors && any_differs(&rewrite.old.config, &rewrite.wanted))
            write_changes(&rewrite, &opened, &cause);
    }
    whole_file_close(&opened);
    text_free(&rewrite.out);
    problems->file = NULL;
    if (cause.errors)
        return problem(problems, 0, "the settings were not saved: %s", cause.first);
    *config = rewrite.wanted;
    return true;
}

struct difference {
    const struct config *before, *after;
};

static void apply_difference(struct config *config, const void *context, struct problems *problems)
{
    const struct difference *difference = context;
    (void)problems;
    for (int entry = 0; entry < PLAYER; entry++)
        if (differs(difference->before, difference->after, entry))
            config->preferences[entry] = difference->after->preferences[entry];
    if (differs(difference->before, difference->after, PLAYER))
        memcpy(config->player, difference->after->player, sizeof config->player);
}

bool config_save(const struct config *config, const struct config *before, const char *file,
                 struct problems *problems)
{
    struct config saved = *config;
    return !any_differs(config, before) ||
           config_change(&saved, file, apply_difference, &(struct difference){before, config},
                         problems);
}
