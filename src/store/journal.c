#include "store/journal.h"

#include "match/runner.h"
#include "store/guests.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The locks are on single bytes of the file, and say nothing about their contents. */
enum { ON_SCREEN_BYTE, RUNNING_BYTE };

static void fail(struct journal *journal, int error)
{
    if (!journal->error)
        journal->error = error;
}

static void write_unwritten(struct journal *journal)
{
    off_t size = journal->size + (off_t)journal->unwritten.length;
    if (home_is_guest(journal->home) && size > GUEST_RECORDING_BYTES)
        fail(journal, EDQUOT);
    if (journal->error)
        journal->unwritten.length = 0;
    else if (text_flush(&journal->unwritten, journal->fd))
        journal->size = size;
    else
        fail(journal, errno);
}

/* The name says when, what and whose, and holds no text of the player's. */
static void add_name(struct text *name, const struct journal *journal, const struct match *match)
{
    struct timespec now;
    char date[DATE_SIZE];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y%m%dT%H%M%SZ", gmtime(&now.tv_sec));
    text_addf(name, "%s-%s-%09ld-%ld%s%s.txt", date, match->setup.game->name, now.tv_nsec,
              (long)getpid(), home_is_guest(journal->home) ? "-" : "", journal->home->guest_id);
}

static bool make_room(struct journal *journal)
{
    if (home_is_guest(journal->home) && !guest_make_room(journal->home, journal->path))
        fail(journal, EDQUOT);
    return !journal->error;
}

/* The file is hidden until its heading is whole, so a kill cannot leave half a pack. */
static void create_file(struct journal *journal, const struct match *match)
{
    if (!journal->home->own) {
        fail(journal, ENOENT);
        return;
    }
    if (!make_room(journal))
        return;
    struct text path = {0};
    char *folder = files_join(journal->home->own, "unfinished");
    text_addf(&path, "%s/.", folder);
    add_name(&path, journal, match);
    journal->path = path.bytes;
    if (files_make_folder(folder))
        journal->fd = open(journal->path, O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0666);
    if (journal->fd < 0) {
        fail(journal, errno);
    } else {
        files_lock(journal->fd, ON_SCREEN_BYTE, F_RDLCK);
        files_lock(journal->fd, RUNNING_BYTE, F_WRLCK);
        if (!recorder_write_heading(journal->fd, &match->setup, journal->started))
            fail(journal, errno);
        journal->size = lseek(journal->fd, 0, SEEK_END);
        write_unwritten(journal);
        if (!journal_move(journal, folder, ""))
            unlink(journal->path);
    }
    free(folder);
}

static void write_out(struct journal *journal)
{
    struct text *out = &journal->recorder.out;
    if (out->length)
        text_add_bytes(&journal->unwritten, out->bytes, out->length);
    if (journal->copy_fd >= 0 && !journal->copy_error && !text_flush(out, journal->copy_fd))
        journal->copy_error = errno;
    out->length = 0;
    if (journal->begun)
        write_unwritten(journal);
}

void journal_start(struct journal *journal, const struct home *home, const struct match *match,
                   int copy_fd)
{
    *journal = (struct journal){.home = home, .started = time(NULL), .fd = -1, .copy_fd = copy_fd};
    if (copy_fd >= 0) {
        files_lock(copy_fd, ON_SCREEN_BYTE, F_WRLCK);
        if (!recorder_write_heading(copy_fd, &match->setup, journal->started))
            journal->copy_error = errno;
    }
    recorder_begin(&journal->recorder, match);
    write_out(journal);
}

static bool replay(const char *path, struct match *match, struct problems *problems)
{
    struct runner *runner = runner_replay(path);
    bool whole = problems_adopt(problems, &runner->problems);
    if (whole)
        match_move(match, &runner->match);
    runner_close(runner);
    return whole;
}

bool journal_resume(struct journal *journal, const struct home *home, const char *path,
                    struct match *match, struct problems *problems)
{
    struct stat before = {0};
    stat(path, &before);
    if (!replay(path, match, problems))
        return false;
    *journal = (struct journal){.home = home,
                                .recorder.marked_piloted = match->now->piloted,
                                .begun = true,
                                .path = string_copy(path),
                                .size = before.st_size,
                                .copy_fd = -1};
    make_room(journal);
    journal->fd = open(path, O_RDWR | O_APPEND);
    if (journal->fd < 0)
        fail(journal, errno);
    else
        files_lock(journal->fd, ON_SCREEN_BYTE, F_RDLCK);
    return true;
}

void journal_tick(struct journal *journal, const struct match *match)
{
    recorder_tick(&journal->recorder, match);
    if (journal->begun || match->progress->status == STATUS_READY)
        return;
    journal_flush(journal, match);
    journal->begun = true;
    create_file(journal, match);
}

void journal_flush(struct journal *journal, const struct match *match)
{
    recorder_checkpoint(&journal->recorder, match);
    write_out(journal);
}

void journal_pause(struct journal *journal, const struct match *match)
{
    journal_flush(journal, match);
    if (journal->fd >= 0)
        files_lock(journal->fd, RUNNING_BYTE, F_UNLCK);
}

/* The reader ignored it, so what follows must not join on to it. */
static void drop_cut_off_line(struct journal *journal)
{
    off_t whole = journal->size;
    char last = '\0';
    while (whole > 0 && pread(journal->fd, &last, 1, whole - 1) == 1 && last != '\n' &&
           last != '\r')
        whole--;
    if (whole < journal->size && (whole == 0 || ftruncate(journal->fd, whole) != 0))
        fail(journal, EIO);
    journal->size = whole;
}

/* By its path, since another process may have moved it without adding to it. */
static bool is_as_left(const struct journal *journal)
{
    struct stat status;
    return stat(journal->path, &status) == 0 && status.st_size == journal->size;
}

bool journal_continue(struct journal *journal)
{
    if (journal->fd < 0 || journal->error)
        return true;
    if (!files_lock(journal->fd, RUNNING_BYTE, F_WRLCK) && errno != ENOLCK)
        return false;
    if (!is_as_left(journal)) { /* it belongs to the other process, which may want to go on */
        files_lock(journal->fd, RUNNING_BYTE, F_UNLCK);
        return false;
    }
    drop_cut_off_line(journal);
    return true;
}

void journal_sign(struct journal *journal, const struct match *match, const char *player)
{
    recorder_sign(&journal->recorder, match, player);
    write_out(journal);
}

bool journal_move(struct journal *journal, const char *folder, const char *prefix)
{
    if (journal->error || !journal->path)
        return false;
    const char *name = files_base_name(journal->path);
    struct text path = {0};
    text_addf(&path, "%s/%s%s", folder, prefix, name + (*name == '.'));
    if (!files_make_folder(folder) || rename(journal->path, path.bytes) != 0) {
        fail(journal, errno);
        text_free(&path);
        return false;
    }
    free(journal->path);
    journal->path = path.bytes;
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

bool journal_is_on_screen(int fd)
{
    return files_is_locked(fd, ON_SCREEN_BYTE);
}

enum journal_use journal_use_of(const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0)
        return JOURNAL_LEFT;
    enum journal_use use = files_is_locked(fd, RUNNING_BYTE) ? JOURNAL_RUNNING
                           : journal_is_on_screen(fd)        ? JOURNAL_PAUSED
                                                             : JOURNAL_LEFT;
    close(fd);
    return use;
}
