/* Who is at the other end of this connection, as the one line that store/guests.h takes. */
#ifndef CLI_IDENTITY_H
#define CLI_IDENTITY_H

#include "base/problems.h"
#include "base/text.h"

/* From the name given by --player or, if that is NULL, from what sshd says. */
bool identity_read(struct text *identity, const char *player, struct problems *problems);

/* When sshd let this connection in, in seconds since 1970. */
int64_t identity_proved_at(void);

#endif
