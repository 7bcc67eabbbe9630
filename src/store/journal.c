#include "store/journal.h"

#include "match/runner.h"
#include "store/quota.h"
#include "store/recording_lock.h"
#include "store/recording_name.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static bool fail(struct journal *journal, int error)
{
    journal->error = error;
    return false;
}

static bool give_up(struct journal *journal, int error)
{
    journal->is_hopeless = true;
    return fail(journal, error);
}

static bool is_within_quota(struct journal *journal, off_t size)
{
    return quota_allows(journal->home, size) || give_up(journal, EDQUOT);
}

/* The reader ignored it, so what follows must not join on to it. */
static bool drop_cut_off_line(struct journal *journal)
{
    off_t whole = journal->size;
    char last = '\0';
    for (; whole > 0; whole--) {
        if (pread(journal->fd, &last, 1, whole - 1) != 1)
            return fail(journal, EIO);
        if (last == '\n' || last == '\r')
            break;
    }
    if (whole < journal->size && ftruncate(journal->fd, whole) != 0)
        return fail(journal, errno);
    journal->size = whole;
    journal->may_be_cut_off = false;
    return true;
}

/* A write that is cut short goes on from that byte the next time. */
static bool write_unwritten(struct journal *journal)
{
    struct text *text = &journal->unwritten;
    if (!is_within_quota(journal, journal->size + (off_t)text->length))
        return false;
    while (text->length) {
        ssize_t written = write(journal->fd, text->bytes, text->length);
        if (written < 0)
            return fail(journal, errno);
        journal->size += written;
        journal->is_synced = false;
        text->length -= (size_t)written;
        memmove(text->bytes, text->bytes + written, text->length);
    }
    return true;
}

static bool is_as_left(struct journal *journal)
{
    struct stat status;
    if (fstat(journal->fd, &status) != 0)
        return fail(journal, errno);
    if (status.st_nlink == 0)
        return give_up(journal, ENOENT);
    journal->taken = status.st_size != journal->size;
    return !journal->taken;
}

static bool append(struct journal *journal)
{
    if (!recording_lock_begin_write(journal->fd))
        return fail(journal, EBUSY);
    bool appended = is_as_left(journal) &&
                    (!journal->may_be_cut_off || drop_cut_off_line(journal)) &&
                    write_unwritten(journal);
    if (!journal->taken)
        recording_lock_renew_lease(journal->fd);
    recording_lock_end_write(journal->fd);
    return appended;
}

static bool write_heading(struct journal *journal, const char *folder, const struct match *match)
{
    if (!files_make_folder(folder))
        return fail(journal, errno);
    journal->fd = open(journal->path, O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0666);
    if (journal->fd < 0 || !recorder_write_heading(journal->fd, &match->setup, journal->started))
        return fail(journal, errno);
    files_give_to_folder_owner(journal->fd, journal->path);
    recording_lock_show(journal->fd);
    recording_lock_renew_lease(journal->fd);
    journal->size = lseek(journal->fd, 0, SEEK_END);
    return is_within_quota(journal, journal->size);
}

/* The file is hidden until its heading is whole, so a kill cannot leave half a pack. */
static bool create_file(struct journal *journal, const struct match *match)
{
    char *name = recording_name_make(match->setup.game->name, journal->home);
    char *folder = files_join(journal->home->own, "unfinished");
    journal->path = string_format("%s/.%s", folder, name);
    bool created = write_heading(journal, folder, match) && journal_move(journal, folder, name);
    if (!created) {
        if (journal->fd >= 0)
            close(journal->fd);
        unlink(journal->path);
        free(journal->path);
        journal->path = NULL;
        journal->fd = -1;
    }
    free(folder);
    free(name);
    return created;
}

static void write_out(struct journal *journal, const struct match *match)
{
    struct text *out = &journal->recorder.out;
    if (out->length && !journal->is_hopeless)
        text_add_bytes(&journal->unwritten, out->bytes, out->length);
    if (journal->copy_fd >= 0 && !journal->copy_error && !text_flush(out, journal->copy_fd))
        journal->copy_error = errno;
    out->length = 0;
    if (!journal->begun || journal->is_hopeless || journal->taken)
        return;
    journal->error = 0;
    if ((journal->path || create_file(journal, match)) && append(journal))
        journal->has_end = progress_finished(match->progress);
}

static void make_room(struct journal *journal)
{
    if (!journal->home->own)
        give_up(journal, ENOENT);
    else if (!quota_make_room(journal->home, journal->path))
        give_up(journal, EDQUOT);
}

void journal_start(struct journal *journal, const struct home *home, const struct match *match,
                   int copy_fd)
{
    *journal = (struct journal){.home = home, .started = time(NULL), .fd = -1, .copy_fd = copy_fd};
    make_room(journal);
    if (copy_fd >= 0) {
        recording_lock_show(copy_fd);
        if (!recorder_write_heading(copy_fd, &match->setup, journal->started))
            journal->copy_error = errno;
    }
    recorder_begin(&journal->recorder, match);
    write_out(journal, match);
}

bool journal_resume(struct journal *journal, const struct home *home, const char *path,
                    struct match *match, struct problems *problems)
{
    struct stat before = {0};
    stat(path, &before);
    if (!runner_replay(path, match, problems))
        return false;
    *journal = (struct journal){.home = home,
                                .begun = true,
                                .path = string_copy(path),
                                .size = before.st_size,
                                .may_be_cut_off = true,
                                .has_end = progress_finished(match->progress),
                                .is_released = true,
                                .copy_fd = -1};
    journal->recorder.marked_piloted = match->now->piloted;
    make_room(journal);
    journal->fd = open(path, O_RDWR | O_APPEND);
    if (journal->fd < 0)
        give_up(journal, errno);
    else
        recording_lock_show(journal->fd);
    return true;
}

static void catch_up(struct journal *journal, const struct match *match)
{
    recorder_checkpoint(&journal->recorder, match);
    write_out(journal, match);
}

void journal_tick(struct journal *journal, const struct match *match)
{
    struct controls applied = match->now->applied;
    bool is_ready = match->progress->status == STATUS_READY;
    bool is_idle = is_ready && !(applied.held & ~(uint32_t)HELD_AIM) &&
                   controls_equal(applied, journal->recorder.held);
    recorder_tick(&journal->recorder, match);
    journal->was_played |= !is_idle;
    if (journal->is_released && !is_idle)
        journal_continue(journal, match);
    if (!journal->begun && !is_ready) {
        journal->begun = true;
        catch_up(journal, match);
    }
}

void journal_flush(struct journal *journal, const struct match *match)
{
    if (journal->was_played && !journal->is_released)
        catch_up(journal, match);
    else
        journal_pause(journal, match);
    journal->was_played = false;
}

void journal_publish(struct journal *journal, const struct match *match)
{
    if (journal->is_released || journal->error)
        return;
    recorder_write_held(&journal->recorder);
    write_out(journal, match);
}

void journal_pause(struct journal *journal, const struct match *match)
{
    if (journal->is_released)
        return;
    catch_up(journal, match);
    journal->is_released = journal->fd >= 0 && !journal->error;
    if (journal->is_released)
        recording_lock_end_lease(journal->fd);
}

bool journal_continue(struct journal *journal, const struct match *match)
{
    if (journal->is_released && journal->fd >= 0) {
        journal->taken |= recording_lock_use(journal->fd) == RECORDING_RUNNING;
        recorder_write_hash(&journal->recorder, match); /* a line to claim the game with */
    }
    journal->is_released = false;
    catch_up(journal, match);
    return !journal->taken;
}

void journal_sign(struct journal *journal, const struct match *match, const char *player)
{
    recorder_sign(&journal->recorder, match, player);
    write_out(journal, match);
}

bool journal_sync(struct journal *journal)
{
    enum { MOST_NEW_FOLDERS = 3 }; /* the data folder, scores, and a table */
    if (journal->error || journal->taken || !journal->path)
        return false;
    if (!journal->is_synced && fsync(journal->fd) != 0)
        return give_up(journal, errno); /* a second try could succeed with nothing written */
    journal->is_synced = true;
    char *folder = files_folder_of(journal->path);
    for (int i = 0; i <= MOST_NEW_FOLDERS && !journal->error; i++) {
        if (!files_sync_folder(folder))
            fail(journal, errno);
        char *above = files_folder_of(folder);
        free(folder);
        folder = above;
    }
    free(folder);
    return !journal->error;
}

bool journal_move(struct journal *journal, const char *folder, const char *name)
{
    char *path = files_join(folder, name);
    if (!files_make_folder(folder) || rename(journal->path, path) != 0) {
        fail(journal, errno);
        free(path);
        return false;
    }
    free(journal->path);
    journal->path = path;
    return true;
}

void journal_close(struct journal *journal)
{
    if (journal->fd >= 0)
        close(journal->fd);
    free(journal->path);
    text_free(&journal->recorder.out);
    text_free(&journal->unwritten);
    *journal = (struct journal){.fd = -1, .copy_fd = -1};
}
