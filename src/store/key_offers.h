/*
 * How a guest adds a second machine. Anyone can name a public key, so naming one only makes an
 * offer. The key becomes the guest's when its holder gives the code that the guest was shown.
 */
#ifndef STORE_KEY_OFFERS_H
#define STORE_KEY_OFFERS_H

#include "store/guest_keys.h"

enum { OFFER_MINUTES = 10 };

/* It takes the place of the guest's last offer. */
bool key_offer_make(struct key_change *change, const char *id, const char *identity,
                    char code[CODE_SIZE]);

/* Finds the guest who made an offer to this identity with this code, and can still honour it. */
bool key_offer_find(struct key_change *change, const char *identity, const char *code,
                    char id[GUEST_ID_SIZE]);

/*
 * Complains if sshd may have let the identity in for no better reason than an offer, at this time
 * in seconds since 1970. In a closed arcade such a connection must do nothing but confirm.
 */
bool key_offer_check_entry(const char *data, const char *identity, int64_t entered_at,
                           struct problems *problems);

#endif
