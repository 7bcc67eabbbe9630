/* Guests of the arcade in ARCADE, for whom `overscan host` is started as sshd would start it. */
#ifndef TESTS_GUESTS_H
#define TESTS_GUESTS_H

#include "pty_games.h"
#include "sshd.h"

/* Returns the name of the public file, which is KEY.key.pub. */
const char *new_key(const char *key);

/* The command for a closed arcade. The file holds a public key or a certificate. */
const char *with_key(const char *public_file, const char *typed);

/* Runs `overscan guests` with these words of sh. */
struct result guests(const char *words);

/* A value from `guests list --json`, by a path such as "0.name". */
const char *listed(const char *guest, const char *path);

/* As ssh-keygen gives it. */
const char *fingerprint_of(const char *public_file);

/* The command must give status 2 and say this. */
void assert_fails(struct result result, const char *cause);

/* Enters a score under the name that the guest has now. */
void score_with_key(const char *public_file);

#endif
