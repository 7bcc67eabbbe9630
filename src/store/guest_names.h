/*
 * Who may be called what. A guest's name is in their config. DATA/names has a file for each name
 * that is taken, with the guest's id and the name. It keeps a former name too for as long as the
 * guest has games, since a recording carries the name that it was played under.
 */
#ifndef STORE_GUEST_NAMES_H
#define STORE_GUEST_NAMES_H

#include "store/guest_folder.h"

enum { GUEST_NAMES = 5 }; /* that one guest can hold, with the former ones */

enum namer {
    NAMER_NEWCOMER, /* a name that the guest has already stays */
    NAMER_GUEST,
    NAMER_HOST /* who is not held to GUEST_NAMES, and can give out a removed guest's name */
};

enum naming { NAME_SAVED, NAME_REFUSED, NAME_NOT_SAVED };

/* Makes a name of what was typed, or says why it is none. */
bool guest_name_clean(char name[NAME_SIZE], const char *typed, struct problems *problems);

/* Takes a clean name. After NAME_SAVED it holds what the guest is now called. */
enum naming guest_rename(const char *data, const char *id, char name[NAME_SIZE], enum namer namer,
                         struct problems *problems);

/* The rest are for a caller who holds guests_lock. */
bool guest_name_is_free(const char *data, const char *id, const char *name, enum namer namer,
                        struct problems *problems);
bool guest_name_claim(const char *data, const char *id, const char *name,
                      struct problems *problems);
bool guest_name_save(const char *data, const char *id, const char *name, struct problems *problems);

/* Frees the guest's names, less the one kept, which may be empty. With games they all stay. */
void guest_names_release(const char *data, const char *id, const char *kept);

#endif
