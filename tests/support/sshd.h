/*
 * OpenSSH's server on a free port of 127.0.0.1, with throwaway keys and the very block that
 * `overscan host --sshd-config` prints. It runs as the current user, and ends with the test.
 */
#ifndef TESTS_SSHD_H
#define TESTS_SSHD_H

/* The arcade's data folder, from the test's own. */
#define ARCADE "arcade"

/* The block passes through this sed script, which may be empty. Returns the port. */
int sshd_start(const char *edit);

/* The block for this user and ARCADE. The options are words of sh, and may name another folder. */
const char *sshd_printed_block(const char *options);

/* Outside the block, the server allows all that it can. An open one may have no ptys to give. */
int sshd_start_with(const char *block);

/* For a server that the test starts by other means. */
int sshd_free_port(void);
void sshd_aim_ssh_at(int port, const char *account, const char *host_key_file);

/* Makes GUEST.key and GUEST.key.pub. */
void sshd_make_key(const char *guest);

/* Makes a key for the guest and lists it, after these authorized_keys options. */
void sshd_admit(const char *guest, const char *options);

/* The command that connects as the guest. What they ask for can follow it. */
const char *ssh_as(const char *guest, const char *ssh_options);

/* On a pty. The second admits the guest first, and answers the welcome with their name. */
struct pty *sshd_visit(const char *guest, const char *command);
struct pty *sshd_first_visit(const char *guest, const char *command);

/* The forced command of the block. */
const char *sshd_host_command(void);

#endif
