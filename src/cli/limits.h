/* What a guest may use of the host. The limits on disk are in store/quota.h. */
#ifndef CLI_LIMITS_H
#define CLI_LIMITS_H

enum {
    GUEST_IDLE_MINUTES = 15,
    GUEST_SCRIPT_CPU_SECONDS = 10,
    GUEST_SCRIPT_MINUTES = 15,
};

/* From now on the process ends, with a message and status 2, when it passes a script's limits. */
void limits_for_guest_script(void);

#endif
