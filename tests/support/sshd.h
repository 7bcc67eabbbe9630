/*
 * OpenSSH's server on a free port of 127.0.0.1, with throwaway keys and the very block that
 * overscan-host(8) prints. It runs as the current user, and ends with the test.
 */
#ifndef TESTS_SSHD_H
#define TESTS_SSHD_H

/* The arcade's data folder, from the test's own. */
#define ARCADE "arcade"

/* The block passes through this sed script, which may be empty. Returns the port. */
int sshd_start(const char *edit);

/* Makes a key for the guest and lists it, after these authorized_keys options. */
void sshd_admit(const char *guest, const char *options);

/* The command that connects as the guest. What they ask for can follow it. */
const char *ssh_as(const char *guest, const char *ssh_options);

/* The forced command of the manual, with this test's paths. */
const char *sshd_host_command(void);

#endif
