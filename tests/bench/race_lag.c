/* How late a racer's points appear on the others' screens, with all four behind a real sshd. */
#include "support/pty_games.h"
#include "support/sshd.h"

#include <stdlib.h>

enum { RACERS = 4, FIRST_POINT = 10, POINTS = 200 };

static const char *const names[RACERS] = {"Ann", "Bob", "Cy", "Dee"};

/* The lead follows the name, as +3, -3 or even. Returns -1 if the rival is not shown. */
static int rivals_score(struct pty *pty, const char *name)
{
    int own = shown_score(pty);
    const char *word = strstr(pty_screen(pty), name);
    while (word && *word && *word != '+' && *word != '-' && strncmp(word, "even", 4) != 0)
        word++;
    return word && *word ? own - (int)strtol(word, NULL, 10) : -1;
}

static int ascending(const void *a, const void *b)
{
    return (*(const nanos *)a > *(const nanos *)b) - (*(const nanos *)a < *(const nanos *)b);
}

/* When each viewer first showed each racer with each score. */
static nanos seen_at[RACERS][RACERS][POINTS];

static void report(const char *picture)
{
    static nanos lags[RACERS * RACERS * POINTS];
    size_t count = 0;
    for (int viewer = 0; viewer < RACERS; viewer++)
        for (int racer = 0; racer < RACERS; racer++)
            for (int score = FIRST_POINT; score < POINTS && viewer != racer; score++)
                lags[count++] = seen_at[viewer][racer][score] - seen_at[racer][racer][score];
    qsort(lags, count, sizeof *lags, ascending);
    printf("  %-8s median %3d ms, worst %3d ms, of %zu\n", picture,
           (int)(lags[count / 2] / MILLISECOND), (int)(lags[count - 1] / MILLISECOND), count);
}

START_TEST(measure)
{
    const char *picture = _i ? "economy" : "full";
    sshd_start("");
    must_run("mkdir -p " ARCADE "/levels");
    write_file(ARCADE "/levels/run.txt", straight_cave("Run", 2 * POINTS));
    struct pty *racers[RACERS];
    for (int i = 0; i < RACERS; i++)
        racers[i] =
            sshd_first_visit(names[i], format("race flyer --levels run --picture %s", picture));
    pty_await(racers[0], "READY");
    await_flight(racers[0]);
    int next[RACERS][RACERS] = {0};
    nanos give_up_at = pty_now() + 30 * SECOND;
    for (int done = 0; done < RACERS * RACERS * POINTS; pty_pass_time(MILLISECOND)) {
        if (pty_now() > give_up_at)
            ck_abort_msg("the race did not go on:\n%.3000s", pty_screen(racers[0]));
        for (int pair = 0; pair < RACERS * RACERS; pair++) {
            int viewer = pair / RACERS;
            int racer = pair % RACERS;
            int score = viewer == racer ? shown_score(racers[viewer])
                                        : rivals_score(racers[viewer], names[racer]);
            for (int *due = &next[viewer][racer]; *due <= score && *due < POINTS; done++)
                seen_at[viewer][racer][(*due)++] = pty_now();
        }
    }
    report(picture);
}
END_TEST

int main(void)
{
    TCase *tests = suite_begin("race lag");
    tcase_add_loop_test(tests, measure, 0, 2);
    return suite_run();
}
