#include "support/sim65.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SKIPPED = 77 }; /* Automake's status for it */
enum { JSR_AND_RTS = 12, ZERO_PAGE = 256 };

static size_t size;
static int driver_cycles;

void sim65_require(const char *programs)
{
    if (system(format("for p in %s; do command -v $p || exit; done >/dev/null", programs)) == 0)
        return;
    const char *ci = getenv("CI");
    fprintf(stderr, "these tests need %s; ./bootstrap check installs them\n", programs);
    exit(ci && strcmp(ci, "true") == 0 ? EXIT_FAILURE : SKIPPED);
}

static int simulate(void *machine)
{
    int input[2] = {0};
    int output[2] = {0};
    if (pipe(input) || pipe(output) || write(input[1], machine, size) != (ssize_t)size)
        ck_abort_msg("no pipe");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    char *arguments[] = {"sim65", "-c", "-x", "1000000", "driver", NULL};
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, "sim65", &actions, NULL, arguments, NULL) ||
        waitpid(child, &status, 0) < 0 || status)
        ck_abort_msg("sim65 failed");
    char answer[2 * ZERO_PAGE] = {0};
    if (read(output[0], answer, sizeof answer - 1) <= (ssize_t)size)
        ck_abort_msg("sim65 gave no answer");
    posix_spawn_file_actions_destroy(&actions);
    for (int end = 0; end < 2; end++) {
        close(input[end]);
        close(output[end]);
    }
    memcpy(machine, answer, size);
    return (int)strtol(answer + size, NULL, 10);
}

void sim65_assemble(const char *driver, size_t machine_size)
{
    struct result built =
        shell("", format("top='" SOURCE_FOLDER "' && "
                         "ca65 -I \"$top/6502\" \"$top/tests/6502/%s.s\" -o driver.o && "
                         "ld65 -C \"$top/tests/6502/sim65.cfg\" driver.o -o driver",
                         driver));
    ck_assert_msg(built.status == 0, "%.2000s", built.err);
    size = machine_size;
    driver_cycles = simulate((uint8_t[ZERO_PAGE]){0}) - JSR_AND_RTS;
}

int sim65_call(void *machine, int routine)
{
    *(uint8_t *)machine = (uint8_t)routine;
    return simulate(machine) - driver_cycles;
}
