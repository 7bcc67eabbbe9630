#include "base/whole_file.h"

#include "base/file_lock.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

enum { OPEN_FLAGS = O_NONBLOCK | O_NOCTTY | O_CLOEXEC };

static bool fail(int error)
{
    errno = error;
    return false;
}

static bool write_from_start(int fd, const struct text *contents)
{
    for (size_t done = 0; done < contents->length;) {
        ssize_t count = pwrite(fd, contents->bytes + done, contents->length - done, (off_t)done);
        if (count <= 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

static bool make_folder_of(const char *path)
{
    char *folder = files_folder_of(path);
    bool made = files_make_folder(folder);
    free(folder);
    return made;
}

static bool may_have_attributes(int fd)
{
#ifdef __linux__
    return flistxattr(fd, NULL, 0) > 0;
#else
    return fd >= 0;
#endif
}

/* Whether the draft could be made to pass for the original in every way. */
static bool imitate(int draft, int original)
{
    struct stat status;
    return fstat(original, &status) == 0 && status.st_nlink == 1 &&
           !may_have_attributes(original) && !may_have_attributes(draft) &&
           fchown(draft, status.st_uid, status.st_gid) == 0 &&
           fchmod(draft, status.st_mode & ~(mode_t)S_IFMT) == 0;
}

/* `original` is the file to take the place of, or -1 if there must be none. */
static bool put_draft(const char *path, const struct text *contents, int original)
{
    struct text draft = {0};
    text_addf(&draft, "%.*s.XXXXXX", (int)(files_base_name(path) - path), path);
    int fd = mkstemp(draft.bytes);
    bool done = fd >= 0 &&
                (original < 0 ? files_give_to_folder_owner(fd, path) : imitate(fd, original)) &&
                write_from_start(fd, contents) && fsync(fd) == 0 &&
                (original < 0 ? link : rename)(draft.bytes, path) == 0;
    int error = errno;
    if (fd >= 0) {
        close(fd);
        unlink(draft.bytes);
    }
    text_free(&draft);
    errno = error;
    return done;
}

bool whole_file_create(const char *path, struct text *contents)
{
    return make_folder_of(path) && put_draft(path, contents, -1);
}

/* The wait has an end, because the holder may have been suspended. */
static bool lock(int fd, int kind)
{
    enum { TRIES = 1000, MILLISECONDS_BETWEEN = 5 };
    for (int i = 0; i < TRIES; i++) {
        if (file_lock(fd, 0, 1, kind) || (errno != EAGAIN && errno != EACCES))
            return true; /* some file systems have no locks */
        poll(NULL, 0, MILLISECONDS_BETWEEN);
    }
    return fail(EBUSY);
}

static bool is_regular(int fd, struct stat *status)
{
    return fstat(fd, status) == 0 &&
           (S_ISREG(status->st_mode) || fail(S_ISDIR(status->st_mode) ? EISDIR : ESPIPE));
}

static bool read_all(int fd, struct text *contents)
{
    char bytes[BUFSIZ];
    ssize_t count;
    while ((count = read(fd, bytes, sizeof bytes)) > 0)
        text_add_bytes(contents, bytes, (size_t)count);
    return count == 0;
}

static bool is_at(const char *path, const struct stat *status)
{
    struct stat there;
    return stat(path, &there) == 0 && there.st_dev == status->st_dev &&
           there.st_ino == status->st_ino;
}

bool whole_file_read(const char *path, struct text *contents)
{
    struct stat status = {0};
    int fd = open(path, O_RDONLY | OPEN_FLAGS);
    if (fd < 0)
        return false;
    bool done = is_regular(fd, &status) && lock(fd, F_RDLCK) && read_all(fd, contents);
    int error = errno;
    close(fd);
    return done || is_at("/dev/null", &status) || fail(error);
}

bool whole_file_open(struct whole_file *file, const char *path)
{
    struct stat status;
    *file = (struct whole_file){.fd = -1};
    bool was_absent = false;
    do { /* the last holder of the lock may have put another file in this one's place */
        if (file->fd >= 0)
            close(file->fd);
        file->fd = open(path, O_RDWR | OPEN_FLAGS);
        if (file->fd < 0 && errno == ENOENT && make_folder_of(path)) {
            was_absent = true;
            file->fd = open(path, O_RDWR | O_CREAT | OPEN_FLAGS, S_IRUSR | S_IWUSR);
        }
        if (file->fd < 0 || !is_regular(file->fd, &status) || !lock(file->fd, F_WRLCK))
            return false;
    } while (!is_at(path, &status));
    if (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) /* which open lets root ignore */
        return fail(EACCES);
    file->path = realpath(path, NULL);
    if (!file->path || !read_all(file->fd, &file->contents))
        return false;
    file->is_new = was_absent && !file->contents.length;
    return !file->is_new || files_give_to_folder_owner(file->fd, file->path);
}

static bool write_padded(int fd, const struct text *contents, size_t length)
{
    struct text padded = {0};
    if (contents->length)
        text_add_bytes(&padded, contents->bytes, contents->length);
    while (padded.length < length)
        text_add_char(&padded, '\n');
    bool done = write_from_start(fd, &padded) && fsync(fd) == 0;
    text_free(&padded);
    return done;
}

/*
 * Writing the old text again proves that there is room. After each step the file holds the old
 * text or the new, with at worst some blank lines after it.
 */
static bool overwrite(int fd, const struct text *old, const struct text *contents)
{
    if (write_padded(fd, old, contents->length) && write_padded(fd, contents, old->length) &&
        ftruncate(fd, (off_t)contents->length) == 0)
        return true;
    int error = errno;
    write_from_start(fd, old);
    return ftruncate(fd, (off_t)old->length) == 0 && fail(error);
}

bool whole_file_replace(struct whole_file *file, const struct text *contents)
{
    bool done =
        put_draft(file->path, contents, file->fd) || overwrite(file->fd, &file->contents, contents);
    file->is_new &= !done;
    return done;
}

void whole_file_close(struct whole_file *file)
{
    if (file->is_new)
        unlink(file->path);
    if (file->fd >= 0)
        close(file->fd);
    free(file->path);
    text_free(&file->contents);
}
