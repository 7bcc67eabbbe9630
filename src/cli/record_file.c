#include "cli/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_an_input(const struct options *options, const char *file)
{
    struct stat target;
    struct stat input;
    if (stat(file, &target) != 0 || !S_ISREG(target.st_mode))
        return false;
    for (int i = -1; i < options->operand_count; i++)
        if ((i < 0 ? fstat(STDIN_FILENO, &input) : stat(options->operands[i], &input)) == 0 &&
            input.st_dev == target.st_dev && input.st_ino == target.st_ino)
            return true;
    return false;
}

bool record_file_open(const struct options *options, int *fd)
{
    const char *file = options->given[OPTION_RECORD];
    *fd = -1;
    if (!file)
        return true;
    if (is_an_input(options, file)) {
        command_error("%s is the script itself; record to another file", file);
        return false;
    }
    *fd = open(file, O_WRONLY | O_CREAT | (options->given[OPTION_FORCE] ? O_TRUNC : O_EXCL), 0666);
    if (*fd < 0 && errno == EEXIST)
        command_error("%s already exists; choose another name, or add --force to replace it", file);
    else if (*fd < 0)
        command_error("cannot record to %s: %s", file, strerror(errno));
    return *fd >= 0;
}
