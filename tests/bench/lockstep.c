/*
 * lockstep ROUNDS OPENING REQUEST COMMAND...
 *
 * Sends a command the request and awaits its answer, over and over, and prints the rounds a second.
 * It is in C so that the client's own cost does not hide the difference between two commands.
 */
#include "term/terminal.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 1, OPENING, REQUEST, COMMAND };

static void require(bool succeeded, const char *what)
{
    if (!succeeded) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static void send_text(int fd, const char *text)
{
    require(write(fd, text, strlen(text)) == (ssize_t)strlen(text), "write");
}

static void await_answer(int fd)
{
    char bytes[BUFSIZ];
    ssize_t count;
    do {
        count = read(fd, bytes, sizeof bytes);
        require(count > 0, "read");
    } while (bytes[count - 1] != '\n');
}

int main(int argc, char **argv)
{
    int requests[2];
    int answers[2];
    if (argc <= COMMAND)
        return EXIT_FAILURE;
    require(pipe(requests) == 0 && pipe(answers) == 0, "pipe");
    if (fork() == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        close(requests[1]);
        execvp(argv[COMMAND], argv + COMMAND);
        require(false, argv[COMMAND]);
    }
    close(answers[1]);
    send_text(requests[1], argv[OPENING]);

    long rounds = strtol(argv[ROUNDS], NULL, 10);
    nanos start = clock_now();
    for (long round = 0; round < rounds; round++) {
        send_text(requests[1], argv[REQUEST]);
        await_answer(answers[0]);
    }
    printf("%f\n", (double)rounds * SECOND / (double)(clock_now() - start));
    close(requests[1]);
    wait(NULL);
    return EXIT_SUCCESS;
}
