/* `overscan run FILE...` without ncurses, for processors that have only a cross compiler. */
#include "match/runner.h"

#include <unistd.h>

int main(int argc, char **argv)
{
    static const struct choices no_choices;
    struct text out = {0};
    enum outcome outcome = OUTCOME_OK;
    text_use_utf8();
    for (int i = 1; i < argc && outcome == OUTCOME_OK; i++) {
        struct runner *runner = runner_open(argv[i], &no_choices);
        enum step step;
        while ((step = runner_next(runner, INT64_MAX)) <= STEP_END)
            runner_print(runner, step, &out);
        outcome = runner_outcome(step);
        if (outcome != OUTCOME_OK)
            fprintf(stderr, "%s\n", runner->problems.first);
        runner_close(runner);
    }
    return text_flush(&out, STDOUT_FILENO) ? (int)outcome : OUTCOME_ERROR;
}
