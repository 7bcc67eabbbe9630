#include "store/seats.h"

#include "base/file_lock.h"
#include "base/files.h"

#include <errno.h>
#include <stdlib.h>

/* Seat n is locked at byte n, whatever its record's place. */
enum { SEATS_LIMIT = 1 << 16, DECISION_BYTE = SEATS_LIMIT };

static uint64_t check_of(const struct seat *seat)
{
    uint64_t hash = 0;
    hash_add_bytes(&hash, seat, offsetof(struct seat, check));
    return hash;
}

static off_t place_of(int number)
{
    return (off_t)number * (off_t)sizeof(struct seat);
}

static int open_file(const char *data_folder)
{
    errno = ENOENT;
    if (!data_folder || !files_make_folder(data_folder))
        return -1;
    char *path = files_join(data_folder, "seats");
    int fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOFOLLOW, 0666);
    if (fd >= 0)
        files_give_to_folder_owner(fd, path);
    free(path);
    return fd;
}

bool seats_take(struct seats *seats, const char *data_folder)
{
    if (seats->is_seated)
        return true;
    seats->fd = open_file(data_folder);
    if (seats->fd < 0)
        return false;
    for (seats->number = 0; seats->number < SEATS_LIMIT; seats->number++) {
        seats->is_seated = file_lock(seats->fd, seats->number, 1, F_WRLCK);
        if (seats->is_seated || (errno != EAGAIN && errno != EACCES))
            break;
    }
    if (seats->is_seated && seats_publish(seats))
        return true;
    seats->is_seated = false;
    close(seats->fd);
    return false;
}

bool seats_publish(struct seats *seats)
{
    seats->own.check = check_of(&seats->own);
    return seats->is_seated && pwrite(seats->fd, &seats->own, sizeof seats->own,
                                      place_of(seats->number)) == sizeof seats->own;
}

struct seat *seats_of_others(const struct seats *seats, bool only_with_tickets, int *count)
{
    off_t size =
        seats->is_seated ? earlier_of(lseek(seats->fd, 0, SEEK_END), place_of(SEATS_LIMIT)) : 0;
    struct seat *all = memory_zeroed((size_t)later_of(size, 1));
    if (size > 0)
        size = pread(seats->fd, all, (size_t)size, 0);
    *count = 0;
    for (int number = 0; place_of(number + 1) <= size; number++)
        if ((all[number].ticket || !only_with_tickets) &&
            all[number].check == check_of(&all[number]) && file_lock_is_held(seats->fd, number))
            memmove(&all[(*count)++], &all[number], sizeof *all);
    return all;
}

ticket seats_new_ticket(const struct seats *seats, nanos now)
{
    return ((ticket)now / SEATS_LIMIT + 1) * SEATS_LIMIT + (ticket)seats->number;
}

enum seat_found seats_find(const struct seats *seats, ticket wanted, struct seat *seat)
{
    int number = (int)(wanted % SEATS_LIMIT);
    bool is_held = number == seats->number || file_lock_is_held(seats->fd, number);
    if (pread(seats->fd, seat, sizeof *seat, place_of(number)) != sizeof *seat ||
        seat->check != check_of(seat))
        return is_held ? SEAT_UNREADABLE : SEAT_REUSED;
    return seat->ticket != wanted ? SEAT_REUSED : is_held ? SEAT_HELD : SEAT_ABANDONED;
}

bool seats_begin_decision(const struct seats *seats)
{
    return file_lock(seats->fd, DECISION_BYTE, 1, F_WRLCK);
}

void seats_end_decision(const struct seats *seats)
{
    file_lock(seats->fd, DECISION_BYTE, 1, F_UNLCK);
}
