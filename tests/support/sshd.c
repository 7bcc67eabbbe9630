#include "sshd.h"

#include "pty_games.h"

#include <grp.h>
#include <netinet/in.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SSHD "/usr/sbin/sshd"
#define MANUAL SOURCE_FOLDER "/man/overscan-host.8"

enum { MOST_PORTS_TRIED = 10 };

static const char *here(const char *name)
{
    return format("%s/%s", getenv("HOME"), name);
}

static const char *user(void)
{
    const struct passwd *entry = getpwuid(getuid());
    ck_assert_msg(entry, "sshd needs this user to have an account");
    return entry->pw_name;
}

static void make_key(const char *name)
{
    must_run(format("ssh-keygen -q -t ed25519 -N '' -C '' -f %s.key", name));
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(fd, (struct sockaddr *)&address, size) == 0);
    ck_assert(getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

/* Only the account and the paths differ from the page. */
static const char *manuals_block(const char *edit)
{
    const char *block = must_run(format(
        "sed -n '/^Match User arcade$/,/^\\.Ed$/p' " MANUAL " | sed -e '$d; s/\\\\-/-/g' -e '%s' "
        "-e 's|^Match User arcade|Match User %s|; s|/var/lib/overscan|%s|' "
        "-e 's|/usr/local/bin/overscan|" OVERSCAN "|; s|/etc/ssh/overscan_keys|%s|'",
        edit, user(), here(ARCADE), here("keys")));
    ck_assert_contains(block, "Match User");
    return block;
}

/*
 * sshd gives each pty to the tty group, which only root may do where devpts has not done it
 * already, as in some containers. There it runs in a user namespace in which its group is tty.
 */
static const char *way_to_own_ptys(void)
{
    const struct group *tty = getgrnam("tty");
    struct stat pty;
    ck_assert(fstat(pty_start("true")->slave, &pty) == 0);
    bool needed = getuid() != 0 && tty && pty.st_gid != tty->gr_gid;
    return needed ? "unshare --map-current-user --map-group=tty" : "";
}

/* Check kills the test's process group when it ends. False if the port was taken meanwhile. */
static bool listen_on(int port, const char *block)
{
    write_file("sshd_config", format("ListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\n"
                                     "StrictModes no\nPrintMotd no\nPrintLastLog no\n"
                                     "Subsystem sftp internal-sftp\n%s",
                                     port, here("host.key"), block));
    write_file("sshd.log", "");
    const char *command = format("exec %s " SSHD " -D -f %s -E %s", way_to_own_ptys(),
                                 here("sshd_config"), here("sshd.log"));
    pid_t server = fork();
    if (server == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    while (!strstr(read_file("sshd.log"), "Server listening")) {
        if (waitpid(server, NULL, WNOHANG) == server)
            return false;
        pty_pass_time(MILLISECOND);
    }
    return true;
}

int sshd_start(const char *edit)
{
    ck_assert_msg(access(SSHD, X_OK) == 0, "this test needs " SSHD ", from openssh-server");
    if (getuid() == 0) /* only root's sshd needs this, and only its service makes it */
        mkdir("/run/sshd", 0755);
    make_key("host");
    const char *block = manuals_block(edit);
    int port = free_port();
    for (int tries = 1; !listen_on(port, block); port = free_port())
        ck_assert_msg(tries++ < MOST_PORTS_TRIED, "sshd said: %.2000s", read_file("sshd.log"));
    write_file("known_hosts", format("arcade %s", read_file("host.key.pub")));
    write_file("ssh_config",
               format("HostName 127.0.0.1\nPort %d\nUser %s\nHostKeyAlias arcade\n"
                      "UserKnownHostsFile %s\nIdentitiesOnly yes\nIdentityAgent none\n"
                      "BatchMode yes\nKexAlgorithms curve25519-sha256\nSendEnv LANG\n",
                      port, user(), here("known_hosts")));
    return port;
}

void sshd_admit(const char *guest, const char *options)
{
    make_key(guest);
    const char *before = count_files("keys") ? read_file("keys") : "";
    write_file("keys", format("%s%s %s", before, options, read_file(format("%s.key.pub", guest))));
}

const char *ssh_as(const char *guest, const char *ssh_options)
{
    return format("ssh -F ssh_config -i %s.key %s arcade", guest, ssh_options);
}

const char *sshd_host_command(void)
{
    return format(OVERSCAN " host --data %s", here(ARCADE));
}
