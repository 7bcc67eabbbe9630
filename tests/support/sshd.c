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
#define KEYS ARCADE "/authorized_keys"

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

void sshd_make_key(const char *guest)
{
    must_run(format("ssh-keygen -q -t ed25519 -N '' -C '' -f %s.key", guest));
}

int sshd_free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(fd, (struct sockaddr *)&address, size) == 0);
    ck_assert(getsockname(fd, (struct sockaddr *)&address, &size) == 0);
    close(fd);
    return ntohs(address.sin_port);
}

const char *sshd_printed_block(const char *options)
{
    return must_run(
        format("overscan host --sshd-config --account %s --data " ARCADE " %s", user(), options));
}

/*
 * sshd gives each pty to the tty group, which only root may do where devpts has not done it
 * already, as in some containers. There it runs in a user namespace in which its group is tty.
 * But in that namespace root owns nothing, so sshd would run no AuthorizedKeysCommand.
 */
static const char *way_to_own_ptys(const char *block)
{
    const struct group *tty = getgrnam("tty");
    struct stat pty;
    ck_assert(fstat(pty_start("true")->slave, &pty) == 0);
    bool needed = getuid() != 0 && tty && pty.st_gid != tty->gr_gid && !strstr(block, "--open");
    return needed ? "unshare --map-current-user --map-group=tty" : "";
}

/* Check kills the test's process group when it ends. False if the port was taken meanwhile. */
static bool listen_on(int port, const char *block)
{
    write_file("sshd_config", format("ListenAddress 127.0.0.1:%d\nHostKey %s\nPidFile none\n"
                                     "StrictModes no\nPrintMotd no\nPrintLastLog no\n"
                                     "X11Forwarding yes\nPermitTunnel yes\nAcceptEnv *\n"
                                     "Subsystem sftp internal-sftp\n%s",
                                     port, here("host.key"), block));
    write_file("sshd.log", "");
    const char *command = format("exec %s " SSHD " -D -f %s -E %s", way_to_own_ptys(block),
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

int sshd_start_with(const char *block)
{
    ck_assert_msg(access(SSHD, X_OK) == 0, "this test needs " SSHD ", from openssh-server");
    if (getuid() == 0) /* only root's sshd needs this, and only its service makes it */
        mkdir("/run/sshd", 0755);
    sshd_make_key("host");
    int port = sshd_free_port();
    for (int tries = 1; !listen_on(port, block); port = sshd_free_port())
        ck_assert_msg(tries++ < MOST_PORTS_TRIED, "sshd said: %.2000s", read_file("sshd.log"));
    sshd_aim_ssh_at(port, user(), "host.key.pub");
    return port;
}

int sshd_start(const char *edit)
{
    return sshd_start_with(shell(sshd_printed_block(""), format("sed '%s'", edit)).out);
}

void sshd_aim_ssh_at(int port, const char *account, const char *host_key_file)
{
    write_file("known_hosts", format("arcade %s", read_file(host_key_file)));
    write_file("ssh_config",
               format("HostName 127.0.0.1\nPort %d\nUser %s\nHostKeyAlias arcade\n"
                      "UserKnownHostsFile %s\nIdentitiesOnly yes\nIdentityAgent none\n"
                      "BatchMode yes\nKexAlgorithms curve25519-sha256\nSendEnv LANG\n",
                      port, account, here("known_hosts")));
}

void sshd_admit(const char *guest, const char *options)
{
    sshd_make_key(guest);
    const char *before = count_files(KEYS) ? read_file(KEYS) : "";
    must_run("mkdir -p " ARCADE);
    write_file(KEYS, format("%s%s %s", before, options, read_file(format("%s.key.pub", guest))));
}

const char *ssh_as(const char *guest, const char *ssh_options)
{
    return format("ssh -F ssh_config -i %s.key %s arcade", guest, ssh_options);
}

struct pty *sshd_visit(const char *guest, const char *command)
{
    return pty_start(format("%s %s", ssh_as(guest, "-t"), command));
}

struct pty *sshd_first_visit(const char *guest, const char *command)
{
    sshd_admit(guest, "");
    struct pty *pty = sshd_visit(guest, command);
    pty_await(pty, "WELCOME");
    pty_type(pty, format("%s" PRESS_ENTER, guest));
    return pty;
}

const char *sshd_host_command(void)
{
    return format(OVERSCAN " host --data %s", here(ARCADE));
}
