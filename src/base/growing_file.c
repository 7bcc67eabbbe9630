#include "base/growing_file.h"

#include "base/files.h"

#include <stdio.h>
#include <unistd.h>

/* A byte at a time, so that it does not matter how the reads were divided. */
static uint64_t hashed(uint64_t hash, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash + (unsigned char)bytes[i] + 1) * 0x100000001b3U ^ hash >> 32;
    return hash;
}

static bool starts_as_read(const struct growing_file *file, int fd)
{
    char bytes[BUFSIZ];
    uint64_t hash = 0;
    for (int64_t done = 0, count; done < file->length_read; done += count) {
        count = pread(fd, bytes, (size_t)earlier_of(BUFSIZ, file->length_read - done), done);
        if (count <= 0)
            return false;
        hash = hashed(hash, bytes, (size_t)count);
    }
    return hash == file->hash;
}

bool growing_file_agrees(struct growing_file *file, int fd, const char *bytes, size_t count)
{
    struct stat status = {0};
    file->hash = hashed(file->hash, bytes, count);
    file->length_read += (int64_t)count;
    fstat(fd, &status);
    if (status.st_size == file->size && files_changed_at(&status) == file->changed_at)
        return true;
    file->size = status.st_size;
    file->changed_at = files_changed_at(&status);
    return starts_as_read(file, fd);
}
