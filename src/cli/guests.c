/* The host's own command for looking after guests. */
#include "store/guests.h"
#include "cli/command.h"
#include "cli/guest_list.h"
#include "store/guest_names.h"
#include "store/key_file.h"
#include "store/name_look.h"
#include "store/recordings.h"
#include "store/walk_ins.h"

#include <errno.h>
#include <grp.h>
#include <stdlib.h>
#include <unistd.h>

/* The command runs inside the data folder. */
#define DATA "."

struct request {
    char **operands; /* after the verb */
    int count;
    bool as_json;
    struct names keys;
    char id[GUEST_ID_SIZE], name[NAME_SIZE]; /* of the guest that the first operand names */
    struct text out;
    struct problems problems;
};

static const char *called(const struct request *request)
{
    return request->name[0] ? request->name : request->id;
}

/*
 * An id wins over a name, so that no name can hide a guest. A name that only looks right is
 * suggested and never acted on. With neither, the id stays empty.
 */
static bool look_up(struct request *request)
{
    char wanted[NAME_SIZE];
    text_clean(wanted, sizeof wanted, request->operands[0]);
    struct names ids = {0};
    struct text alike = {0};
    int matches = 0;
    guests_list(&ids, DATA);
    for (int i = 0; i < ids.count; i++) {
        char name[NAME_SIZE];
        guest_name(name, DATA, ids.items[i]);
        bool is_id = strcmp(ids.items[i], wanted) == 0;
        if (name[0] && names_look_alike(name, wanted))
            text_addf(&alike, "%s%s (%s)", alike.length ? " or " : "", name, ids.items[i]);
        if (!is_id && (!name[0] || strcmp(name, wanted) != 0))
            continue;
        snprintf(request->id, sizeof request->id, "%s", ids.items[i]);
        memcpy(request->name, name, sizeof name);
        matches = is_id ? 1 : matches + 1;
        if (is_id)
            break;
    }
    bool is_clear = matches == 1 || !alike.length ||
                    problem(&request->problems, 0, "'%s' could mean %.400s; give the id", wanted,
                            text_string(&alike));
    text_free(&alike);
    names_free(&ids);
    return is_clear;
}

static bool find_guest(struct request *request)
{
    return look_up(request) &&
           (request->id[0] ||
            problem(&request->problems, 0, "there is no guest '%.100s'; 'guests list' shows them",
                    request->operands[0]));
}

static bool list(struct request *request)
{
    struct names ids = {0};
    bool done = request->count ? find_guest(request)
                               : guests_list(&ids, DATA) ||
                                     problem(&request->problems, 0, "cannot read the guests: %s",
                                             strerror(errno));
    if (request->id[0])
        names_keep(&ids, string_copy(request->id));
    if (done)
        guest_list_write(&request->out, DATA, &ids, request->as_json);
    names_free(&ids);
    return done;
}

static bool add(struct request *request)
{
    if (!look_up(request))
        return false;
    bool is_new = !request->id[0];
    if (!is_new && guest_name(request->name, DATA, request->id))
        return problem(&request->problems, 0, "%s is named by --player, which takes any key",
                       request->name);
    if ((is_new && !guest_name_clean(request->name, request->operands[0], &request->problems)) ||
        !guest_add(DATA, request->id, request->name, &request->keys, &request->problems))
        return false;
    walk_ins_invite(DATA, request->id);
    text_addf(&request->out, "%s %s, with these keys:\n", called(request),
              is_new ? "is a new guest" : "was a guest already, and goes on");
    guest_list_write_keys(&request->out, DATA, request->id, "  ");
    return true;
}

static bool change_name(struct request *request)
{
    char name[NAME_SIZE];
    if (!find_guest(request) || !guest_name_clean(name, request->operands[1], &request->problems) ||
        guest_rename(DATA, request->id, name, NAMER_HOST, &request->problems) != NAME_SAVED)
        return false;
    text_addf(&request->out, "%s is now called %s.\n", called(request), name);
    return true;
}

static bool set_banned(struct request *request, bool is_banned)
{
    if (!find_guest(request))
        return false;
    if (!guest_set_banned(DATA, request->id, is_banned))
        return problem(&request->problems, 0, "cannot change the ban: %s", strerror(errno));
    text_addf(&request->out, "%s %s.\n", called(request),
              is_banned ? "is banned, on every key. Their games and scores stay" : "is not banned");
    return true;
}

static bool ban(struct request *request)
{
    return set_banned(request, true);
}

static bool unban(struct request *request)
{
    return set_banned(request, false);
}

static bool remove_guest(struct request *request)
{
    if (!find_guest(request))
        return false;
    bool was_banned = guest_is_banned(DATA, request->id);
    if (!guest_remove(DATA, request->id))
        return problem(&request->problems, 0, "cannot remove %s: %s", called(request),
                       errno == EBUSY ? "they are connected; 'guests ban' hangs up on them"
                                      : strerror(errno));
    struct home home;
    struct names scores = {0};
    home_of_guest(&home, DATA, request->id);
    recordings_own(&scores, &home);
    text_addf(&request->out, "%s is removed, with their keys, settings%s and unfinished games.\n",
              called(request), was_banned ? ", ban" : "");
    if (scores.count)
        text_addf(&request->out, "Their scores (%d) stay in the tables, and keep the name taken.\n",
                  scores.count);
    names_free(&scores);
    home_free(&home);
    return true;
}

static const struct verb {
    const char *name, *operands;
    int least, most;
    bool (*run)(struct request *request);
} verbs[] = {
    {"list", "[GUEST]", 0, 1, list},
    {"add", "NAME FILE...", 2, ANY_NUMBER, add},
    {"rename", "GUEST NAME", 2, 2, change_name},
    {"ban", "GUEST", 1, 1, ban},
    {"unban", "GUEST", 1, 1, unban},
    {"remove", "GUEST", 1, 1, remove_guest},
};

static const struct verb *choose_verb(const char *word, struct problems *problems)
{
    const char *names[COUNT_OF(verbs)];
    for (int i = 0; i < COUNT_OF(verbs); i++)
        names[i] = verbs[i].name;
    int chosen = words_choose(&(struct words){.problems = problems}, word, "command", names,
                              COUNT_OF(verbs));
    return chosen < 0 ? NULL : &verbs[chosen];
}

/* It reports its own problems. */
static bool read_keys(struct names *keys, const char *file)
{
    struct lines lines;
    bool is_stdin = strcmp(file, "-") == 0;
    struct problems problems = {.file = is_stdin ? "stdin" : file, .all = stderr};
    if (is_stdin)
        lines_from_fd(&lines, STDIN_FILENO);
    else if (!lines_open(&lines, &problems))
        return false;
    bool done = key_file_read(keys, &lines, &problems);
    if (!is_stdin)
        close(lines.fd);
    return done;
}

/*
 * Root becomes the folder's owner, so that no link which the account has put there can mislead it.
 * Where the owner cannot reach the folder, as in a backup, root stays and gives them what it makes.
 */
static bool become_owner(const struct stat *folder)
{
    char *path = realpath(DATA, NULL);
    bool can_reach = path && seteuid(folder->st_uid) == 0 && stat(path, &(struct stat){0}) == 0;
    free(path);
    return seteuid(0) == 0 &&
           (!can_reach || (setgroups(0, NULL) == 0 && setgid(folder->st_gid) == 0 &&
                           setuid(folder->st_uid) == 0));
}

static bool enter_as_owner(const char *folder, bool makes_it, struct problems *problems)
{
    struct stat status;
    return ((!makes_it || files_make_folder(folder)) && chdir(folder) == 0 &&
            stat(DATA, &status) == 0 &&
            (geteuid() != 0 || status.st_uid == 0 || become_owner(&status))) ||
           problem(problems, 0, "cannot use the folder %.300s: %s", folder, strerror(errno));
}

/* For scripts, each change gives the guest as they now are, and so a removal gives none. */
static void answer_in_json(struct request *request, bool is_gone)
{
    struct names ids = {0};
    if (!is_gone)
        names_keep(&ids, string_copy(request->id));
    request->out.length = 0;
    guest_list_write(&request->out, DATA, &ids, true);
    names_free(&ids);
}

static enum outcome obey(const struct verb *verb, struct request *request, const char *folder)
{
    for (int i = 1; verb->run == add && i < request->count; i++)
        if (!read_keys(&request->keys, request->operands[i]))
            return OUTCOME_ERROR;
    if (!enter_as_owner(folder, verb->run == add, &request->problems) || !verb->run(request))
        return command_fail(&request->problems);
    if (request->as_json && verb->run != list)
        answer_in_json(request, verb->run == remove_guest);
    return OUTCOME_OK;
}

static enum outcome guests(const struct options *options)
{
    struct request request = {.operands = options->operands + 1,
                              .count = max_int(options->operand_count - 1, 0),
                              .as_json = options->given[OPTION_JSON]};
    const struct verb *verb =
        choose_verb(options->operand_count ? options->operands[0] : "list", &request.problems);
    if (!verb)
        return command_fail(&request.problems);
    if (request.count < verb->least || request.count > verb->most)
        return command_error("use 'guests %s %s', with quotes round a name that has a space",
                             verb->name, verb->operands);
    if (!options->given[OPTION_DATA])
        return command_error("guests needs --data DIR, the folder that the guests share");
    enum outcome outcome = obey(verb, &request, options->given[OPTION_DATA]);
    names_free(&request.keys);
    return command_finish(&request.out, outcome);
}

const struct command guests_command = {
    .name = "guests",
    .operands = "[COMMAND] [GUEST] [NAME|FILE...]",
    .summary = "List, add, rename, ban and remove a hosted arcade's guests",
    .subcommands = "  guests list     Show every guest, or the GUEST of this name or id\n"
                   "  guests add      Let GUEST in with the public keys in each FILE\n"
                   "  guests rename   Give GUEST another NAME\n"
                   "  guests ban      Hang up on GUEST, and refuse all of their keys\n"
                   "  guests unban    Lift the ban on GUEST\n"
                   "  guests remove   Delete all that GUEST has, except their scores\n",
    .takes = TAKES(OPTION_DATA) | TAKES(OPTION_JSON),
    .most_operands = ANY_NUMBER,
    .run = guests,
};
