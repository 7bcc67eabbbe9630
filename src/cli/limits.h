/* What a guest may use of the host. The limits on disk are in store/quota.h. */
#ifndef CLI_LIMITS_H
#define CLI_LIMITS_H

#include "cli/options.h"
#include "store/walk_ins.h"

/* It maps terabytes, and so cannot run under a limit on memory. */
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#define HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#else
#define HAS_ADDRESS_SANITIZER 0
#endif

enum {
    GUEST_IDLE_MINUTES = 15,
    GUEST_SCRIPT_CPU_SECONDS = 10,
    GUEST_SCRIPT_MINUTES = 15,
    WALK_IN_MEMORY_MIB = 64,
};

/* For the whole of an open arcade, unless the host gives others. */
enum {
    OPEN_CONNECTIONS = 640,
    OPEN_SCRIPTS = 4,
    OPEN_NEW_GUESTS = 60,
    OPEN_DISK_MIB = 12288,
    LIMITS_MOST = 1000000,
};

struct limits {
    bool is_open;
    int connections, scripts; /* at once, or 0 for no limit */
    struct walk_in_limits walk_ins;
};

bool limits_read(struct limits *limits, const struct options *options, struct problems *problems);

/* How many of the connections, or of the scripts, may be had by this tier and those below it. */
int limits_share(int total, enum tier tier);

/* Puts known guests' games first for the processor, and bounds a walk-in's memory. */
void limits_for_guest(enum tier tier);

/* From now on the process ends, with a message and status 2, when it passes a script's limits. */
void limits_for_guest_script(void);

#endif
