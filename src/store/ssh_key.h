/* Public keys and certificates as OpenSSH spells them: `ssh-ed25519 AAAA...`. */
#ifndef STORE_SSH_KEY_H
#define STORE_SSH_KEY_H

#include "base/text.h"

enum { FINGERPRINT_SIZE = sizeof "SHA256:" + 43 };

struct ssh_key {
    const char *type;                   /* these two are of the key inside a certificate */
    char fingerprint[FINGERPRINT_SIZE]; /* as `ssh-keygen -l` shows it */
    bool is_certificate;
    char key_id[NAME_SIZE];        /* cleaned, to be shown */
    char holder[FINGERPRINT_SIZE]; /* of the CA, key id and principals; empty with no key id */
};

/*
 * Reads the first two words of the text, and returns their length, or 0 if they are not a key.
 * Only the one spelling that sshd reports is taken, so a key cannot be listed under another.
 * A certificate's signature is left to sshd, which checks it before it reports one.
 */
size_t ssh_key_parse(struct ssh_key *key, const char *text);

/* Where the key starts in a line of authorized_keys, after any options, or NULL if it has none. */
const char *ssh_key_find(struct ssh_key *key, const char *line);

#endif
