/* `overscan explain span`: the lesson's test of whether the paddle catches the ball. */
#include "base/json.h"
#include "cli/command.h"
#include "collision/box.h"
#include "framebuffer/spectrum.h"
#include "timing/estimates.h"

enum { LAST_PIXEL = UINT8_MAX, PICTURE_COLUMNS = 72 };

/* One number places each as the lesson does: it starts at that many steps. */
struct piece {
    const char *name, *variable;
    int step, width;
    char mark;
};

static const struct piece ball = {"ball", "nx", 1, 2, 'o'};
static const struct piece paddle = {"paddle", "p", SPECTRUM_CELL_PIXELS, 4 * SPECTRUM_CELL_PIXELS,
                                    '='};

struct catch_test {
    struct span ball, paddle;
    bool is_left, is_right, caught;
    struct account cost;
};

static bool read_span(char *word, const struct piece *piece, struct span *span, struct words *words)
{
    char *dash = *word ? strchr(word + 1, '-') : NULL;
    if (!dash) {
        int steps = 0;
        struct range range = {0, (LAST_PIXEL + 1 - piece->width) / piece->step};
        bool is_read = words_int(words, word, piece->variable, range, &steps);
        *span = span_from(steps * piece->step, piece->width);
        return is_read;
    }
    *dash = '\0';
    return words_int(words, word, "a span's first pixel", (struct range){0, LAST_PIXEL},
                     &span->first) &&
           words_int(words, dash + 1, "a span's last pixel",
                     (struct range){span->first, LAST_PIXEL}, &span->last);
}

static void add_piece(struct text *out, const struct piece *piece, struct span span)
{
    text_addf(out, "%-8s%3d to %3d", piece->name, span.first, span.last);
    if (span.first % piece->step == 0 && span.last - span.first + 1 == piece->width)
        text_addf(out, "   %s = %d", piece->variable, span.first / piece->step);
    text_add_char(out, '\n');
}

static void add_pixels(struct text *out, const struct piece *piece, struct span span,
                       struct span shown)
{
    text_addf(out, "%-8s", piece->name);
    for (int x = shown.first; x <= shown.last; x++)
        text_add_char(out, (char)(x >= span.first && x <= span.last ? piece->mark : '.'));
    text_add_char(out, '\n');
}

/* A column is a pixel. On a smaller scale a near miss would look like a catch. */
static void add_picture(struct text *out, const struct catch_test *test)
{
    struct span shown = {min_int(test->ball.first, test->paddle.first),
                         max_int(test->ball.last, test->paddle.last)};
    if (shown.last - shown.first >= PICTURE_COLUMNS)
        return;
    text_add_char(out, '\n');
    add_pixels(out, &ball, test->ball, shown);
    add_pixels(out, &paddle, test->paddle, shown);
}

static int shared_pixels(const struct catch_test *test)
{
    return max_int(0, min_int(test->ball.last, test->paddle.last) -
                          max_int(test->ball.first, test->paddle.first) + 1);
}

static void describe(const struct catch_test *test, struct text *out)
{
    add_piece(out, &ball, test->ball);
    add_piece(out, &paddle, test->paddle);
    add_picture(out, test);
    text_add(out, "\nThe lesson's line 400 finds a miss if either of these is true:\n");
    text_addf(out, "  the ball ends left of the paddle      nx+1 < 8*p    %3d < %3d  %s\n",
              test->ball.last, test->paddle.first, test->is_left ? "true" : "false");
    text_addf(out, "  the ball starts right of the paddle   nx > 8*p+31   %3d > %3d  %s\n",
              test->ball.first, test->paddle.last, test->is_right ? "true" : "false");
    if (test->caught)
        text_addf(out, "\nresult: caught, by %d shared pixel%s\n", shared_pixels(test),
                  shared_pixels(test) == 1 ? "" : "s");
    else
        text_addf(out, "\nresult: missed, to the %s\n", test->is_left ? "left" : "right");
    text_addf(out, "6502:   %d cycles, %s; it %s\n", (int)test->cost.total,
              estimated_or_measured(test->cost.total, estimated_in_account(&test->cost)),
              test->is_left ? "stops after the first comparison" : "makes both comparisons");
}

static void add_json_span(struct text *out, const char *key, struct span span)
{
    json_open(out, key, '[');
    json_int(out, NULL, span.first);
    json_int(out, NULL, span.last);
    text_add_char(out, ']');
}

static void describe_in_json(const struct catch_test *test, struct text *out)
{
    json_open(out, NULL, '{');
    add_json_span(out, ball.name, test->ball);
    add_json_span(out, paddle.name, test->paddle);
    json_bool(out, "left_of_paddle", test->is_left);
    json_bool(out, "right_of_paddle", test->is_right);
    json_bool(out, "caught", test->caught);
    json_int(out, "shared_pixels", shared_pixels(test));
    json_int(out, "cycles", test->cost.total);
    json_bool(out, "measured", !estimated_in_account(&test->cost));
    text_add(out, "}\n");
}

static enum outcome explain_span(const struct options *options)
{
    /* A ball that grazes the paddle where it starts. */
    char *example[] = {(char[]){"111"}, (char[]){"14"}};
    char **operands = options->operand_count ? options->operands : example;
    if (options->operand_count == 1)
        return command_error("give the ball's nx and the paddle's p, as in 111 14, or their "
                             "pixels, as in 111-112 112-143; or nothing, for an example");
    struct problems problems = {0};
    struct words words = {.problems = &problems};
    struct catch_test test = {0};
    if (!read_span(operands[0], &ball, &test.ball, &words) ||
        !read_span(operands[1], &paddle, &test.paddle, &words))
        return command_fail(&problems);
    test.is_left = test.ball.last < test.paddle.first;
    test.is_right = test.ball.first > test.paddle.last;
    test.caught = span_overlaps(test.ball, test.paddle, &test.cost);
    struct text out = {0};
    if (options->given[OPTION_JSON])
        describe_in_json(&test, &out);
    else
        describe(&test, &out);
    return command_finish(&out, OUTCOME_OK);
}

const struct command explain_span_command = {
    .name = "explain span",
    .operands = "[BALL PADDLE]",
    .summary = "Show whether the lesson's paddle catches a ball, and why",
    .takes = TAKES(OPTION_JSON),
    .most_operands = 2,
    .run = explain_span,
};
