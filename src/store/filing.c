#include "store/filing.h"

#include "store/recording_lock.h"
#include "store/recording_name.h"
#include "store/recordings.h"
#include "store/scores.h"

#include <stdlib.h>

bool filing_resume_last(struct journal *journal, const struct home *home, struct match *match,
                        struct problems *problems)
{
    struct names paths = {0};
    bool resumed = false;
    recordings_unfinished(&paths, home);
    if (!paths.count)
        problem(problems, 0, "there is no unfinished game to resume");
    for (int i = 0; i < paths.count && !resumed; i++) {
        if (recording_lock_use_of(paths.items[i]) == RECORDING_RUNNING)
            problem(problems, 0,
                    "your last game is being played on another terminal; it can be resumed "
                    "once it has paused there");
        else
            resumed = journal_resume(journal, home, paths.items[i], match, problems);
    }
    names_free(&paths);
    return resumed;
}

static bool move_to_unranked(struct journal *journal)
{
    char *folder = files_join(journal->home->own, "unranked");
    bool moved = journal_move(journal, folder, files_base_name(journal->path));
    free(folder);
    return moved;
}

/* A file that someone put among the unfinished by hand gets a name that a table will list. */
static bool move_to_table(struct journal *journal, const struct match *match, const char *table)
{
    const char *plain = recording_name_less_score(journal->path);
    char *fresh = recording_name_make(match->setup.game->name, journal->home);
    char *name = string_format("%lld-%s", (long long)match->progress->score,
                               recording_name_is_plain(plain) ? plain : fresh);
    bool moved = journal_move(journal, table, name);
    free(name);
    free(fresh);
    return moved;
}

int filing_enter_score(struct journal *journal, const struct match *match,
                       struct problems *problems)
{
    if (!journal_continue(journal, match) || !journal->path)
        return 0;
    if (!journal->has_end) { /* its first part must not be resumed for a second attempt */
        int error = journal->error;
        move_to_unranked(journal);
        journal->error = error;
    }
    if (!journal_sync(journal))
        return 0;
    char *table = scores_table_of(journal->home, &match->setup, match->now->piloted);
    bool ranks = match_is_ranked(match) &&
                 scores_verify(journal->path, table, match->progress->score, problems);
    bool moved = ranks ? move_to_table(journal, match, table) : move_to_unranked(journal);
    int place = moved && journal_sync(journal) && ranks ? scores_place_of(journal->path, table) : 0;
    free(table);
    return place;
}

void filing_give_up(struct journal *journal, const struct match *match)
{
    if (journal_continue(journal, match) && journal->path)
        move_to_unranked(journal);
}
