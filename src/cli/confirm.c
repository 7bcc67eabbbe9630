#include "cli/confirm.h"

/* No key can be offered yet, so none is waiting. */
bool confirm_intercept(const char *data, const char *identity, bool is_open, enum outcome *outcome)
{
    (void)data;
    (void)identity;
    (void)is_open;
    *outcome = OUTCOME_OK;
    return false;
}
