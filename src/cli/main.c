#include "cli/command.h"
#include "cli/dispatch.h"

#include <errno.h>

int main(int argc, char **argv)
{
    text_use_utf8();
    enum outcome outcome = dispatch(argc, argv, NULL);
    if (fflush(stdout) != 0 && outcome == OUTCOME_OK)
        outcome = command_error("cannot write: %s", strerror(errno));
    return (int)outcome;
}
