#include "cli/identity.h"

#include "base/lines.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* sshd lists how the guest got in, such as `publickey ssh-ed25519 AAAA...`, a method to a line. */
static void read_key(struct text *identity)
{
    struct lines lines;
    struct problems reading = {.file = getenv("SSH_USER_AUTH")};
    if (reading.file && lines_open(&lines, &reading)) {
        while (!identity->length && lines_next(&lines, &reading) == LINE_READ)
            if (strncmp(lines.text, "publickey ", strlen("publickey ")) == 0)
                text_add(identity, lines.text);
        close(lines.fd);
    }
}

bool identity_read(struct text *identity, const char *player, struct problems *problems)
{
    if (player)
        text_addf(identity, "player %s", player);
    else
        read_key(identity);
    return identity->length ||
           problem(problems, 0,
                   "cannot tell who you are: the host needs a public key and "
                   "'ExposeAuthInfo yes', or --player NAME; see overscan-host(8)");
}

/* sshd writes the file once, however many commands the connection goes on to run. */
int64_t identity_proved_at(void)
{
    struct stat status;
    const char *file = getenv("SSH_USER_AUTH");
    return file && stat(file, &status) == 0 ? status.st_mtime : 0;
}
