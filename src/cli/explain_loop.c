/* `overscan explain loop`: how both methods judge each point against a loop. */
#include "base/json.h"
#include "base/lines.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/loop_picture.h"
#include "timing/estimates.h"

#include <errno.h>
#include <unistd.h>

enum {
    COORDINATE_LIMIT = 1023,
    POINTS_LIMIT = LINE_LIMIT_BYTES / 4 + 1, /* as many as fit on a line */
};

struct judgement {
    struct verdict verdict;
    int cycles, estimated;
};

struct study {
    struct loop loop;
    int box_cycles, box_estimated;
    struct vector points[POINTS_LIMIT];
    int point_count;
    struct judgement judgements[LOOP_METHOD_COUNT][POINTS_LIMIT];
};

static bool read_point(struct words *words, char *word, struct vector *point)
{
    struct range range = {0, COORDINATE_LIMIT};
    char *comma = strchr(word, ',');
    if (!comma || comma == word || !comma[1])
        return problem(words->problems, words->line,
                       "'%.40s' is not a point; write X,Y with no space", word);
    *comma = '\0';
    int64_t x = 0;
    int64_t y = 0;
    if (!words_number(words, word, "X", range, &x) ||
        !words_number(words, comma + 1, "Y", range, &y))
        return false;
    *point = (struct vector){(int)x, (int)y};
    return true;
}

static bool read_study(struct words *words, struct study *study)
{
    struct loop *loop = &study->loop;
    char *tab = strchr(words->rest, '\t');
    if (!tab)
        return problem(words->problems, words->line,
                       "no tab; write the vertices, a tab, then the points to test");
    *tab = '\0';
    loop->vertex_count = 0;
    for (char *word; (word = words_next(words));) {
        if (loop->vertex_count == LOOP_VERTICES_LIMIT)
            return problem(words->problems, words->line, "too many vertices; the limit is %d",
                           LOOP_VERTICES_LIMIT);
        if (!read_point(words, word, &loop->vertices[loop->vertex_count++]))
            return false;
    }
    words->rest = tab + 1;
    study->point_count = 0;
    for (char *word; (word = words_next(words));)
        if (!read_point(words, word, &study->points[study->point_count++]))
            return false;
    return true;
}

static void judge(struct study *study)
{
    struct account cost = {0};
    loop_fit_boxes(&study->loop, 0, &cost);
    study->box_cycles = (int)cost.total;
    study->box_estimated = (int)estimated_in_account(&cost);
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++) {
        for (int i = 0; i < study->point_count; i++) {
            cost = (struct account){0};
            struct verdict verdict = loop_judge(&study->loop, method, study->points[i], &cost);
            study->judgements[method][i] =
                (struct judgement){verdict, (int)cost.total, (int)estimated_in_account(&cost)};
        }
    }
    /* It is shown even if no point needed it. */
    loop_fit_inner_box(&study->loop, &cost);
}

static void write_json_box(struct text *out, const char *key, struct box box)
{
    if (box_is_empty(box)) {
        json_key(out, key);
        text_add(out, "null");
        return;
    }
    json_open(out, key, '[');
    json_int(out, NULL, box.x.first);
    json_int(out, NULL, box.y.first);
    json_int(out, NULL, box.x.last);
    json_int(out, NULL, box.y.last);
    text_add_char(out, ']');
}

static void write_json_details(struct text *out, const struct study *study, enum loop_method method)
{
    const struct judgement *judgements = study->judgements[method];
    text_addf(out, ",\"%s_stages\":[", loop_method_names[method]);
    for (int i = 0; i < study->point_count; i++)
        json_word(out, NULL, loop_stage_names[judgements[i].verdict.stage]);
    text_addf(out, "],\"%s_cycles\":[", loop_method_names[method]);
    for (int i = 0; i < study->point_count; i++)
        json_int(out, NULL, judgements[i].cycles);
    text_addf(out, "],\"%s_estimated_cycles\":[", loop_method_names[method]);
    for (int i = 0; i < study->point_count; i++)
        json_int(out, NULL, judgements[i].estimated);
    text_add_char(out, ']');
}

static void write_json(struct text *out, const struct study *study)
{
    json_open(out, NULL, '{');
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++) {
        char digits[POINTS_LIMIT];
        for (int i = 0; i < study->point_count; i++)
            digits[i] = study->judgements[method][i].verdict.inside ? '1' : '0';
        json_plain(out, loop_method_names[method], digits, (size_t)study->point_count);
    }
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++)
        write_json_details(out, study, method);
    json_int(out, "box_cycles", study->box_cycles);
    json_int(out, "box_estimated_cycles", study->box_estimated);
    write_json_box(out, "outer", study->loop.outer);
    write_json_box(out, "inner", study->loop.inner);
    json_open(out, "segments", '[');
    for (int i = 0; i < study->loop.segment_count; i++)
        write_json_box(out, NULL, study->loop.segments[i]);
    text_add(out, "]}\n");
}

static void write_box(struct text *out, const char *name, struct box box)
{
    if (box_is_empty(box))
        text_addf(out, "%s: empty\n", name);
    else
        text_addf(out, "%s: %d,%d to %d,%d\n", name, box.x.first, box.y.first, box.x.last,
                  box.y.last);
}

static const char *mark_for(int estimated)
{
    return estimated ? "~" : "";
}

static void write_verdicts(struct text *out, const struct study *study)
{
    text_add(out, "\npoint        exact stage       cycles   arcade stage      cycles\n");
    for (int i = 0; i < study->point_count; i++) {
        text_addf(out, "%c %4d,%-4d", loop_picture_letter(i), study->points[i].x,
                  study->points[i].y);
        for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++) {
            struct judgement judgement = study->judgements[method][i];
            char cycles[NAME_SIZE];
            snprintf(cycles, sizeof cycles, "%s%d", mark_for(judgement.estimated),
                     judgement.cycles);
            text_addf(out, "  %-5s %-11s %6s ", judgement.verdict.inside ? "in" : "out",
                      loop_stage_names[judgement.verdict.stage], cycles);
        }
        out->length--;
        bool wrong = study->judgements[LOOP_EXACT][i].verdict.inside !=
                     study->judgements[LOOP_ARCADE][i].verdict.inside;
        text_add(out, wrong ? "  wrong\n" : "\n");
    }
}

/* Returns how many of the cycles are estimated. */
static int write_total(struct text *out, const struct study *study, enum loop_method method)
{
    int taken = 0;
    int cycles = study->box_cycles;
    int estimated = study->box_estimated;
    bool exits_early = method == LOOP_ARCADE;
    for (int i = 0; i < study->point_count; i++) {
        struct judgement judgement = study->judgements[method][i];
        taken += judgement.verdict.inside;
        cycles += judgement.cycles;
        estimated += judgement.estimated;
        exits_early &= judgement.verdict.stage != STAGE_SEGMENT_BOX;
    }
    text_addf(out, "%s takes %d of %d in %s%d cycles, %s%d of them to build boxes%s\n",
              loop_method_names[method], taken, study->point_count, mark_for(estimated), cycles,
              mark_for(study->box_estimated), study->box_cycles,
              exits_early ? "; it exits early" : "");
    return estimated;
}

static void write_text(struct text *out, const struct study *study, const struct words *words)
{
    text_addf(out, "line %ld: vertices %d, segments %d\n\n", words->line, study->loop.vertex_count,
              study->loop.segment_count);
    loop_picture_add(out, &study->loop, study->points, study->point_count);
    text_add_char(out, '\n');
    write_box(out, "=== outer box, drawn a cell outside itself", study->loop.outer);
    write_box(out, "~~~ inner box", study->loop.inner);
    for (int i = 0; i < study->loop.segment_count; i++)
        write_box(out, "... segment box", study->loop.segments[i]);
    write_verdicts(out, study);
    text_add_char(out, '\n');
    int estimated = 0;
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++)
        estimated += write_total(out, study, method);
    text_add(out, estimated ? "Cycles marked ~ include an estimate.\n\n"
                            : "These cycles are measured.\n\n");
}

static bool explain_lines(struct lines *lines, struct problems *problems, bool json)
{
    struct study study;
    struct text out = {0};
    while (!problems->errors && lines_next(lines, problems) == LINE_READ) {
        struct words words = {skip_blanks(lines->text), lines->number, problems};
        if (!*words.rest || *words.rest == '#' || !read_study(&words, &study))
            continue;
        judge(&study);
        if (json)
            write_json(&out, &study);
        else
            write_text(&out, &study, &words);
        if (!text_flush(&out, STDOUT_FILENO))
            problem(problems, 0, "cannot write the answer: %s", strerror(errno));
    }
    text_free(&out);
    return !problems->errors;
}

static enum outcome explain_file(const char *file, bool json)
{
    bool is_stdin = strcmp(file, "-") == 0;
    struct problems problems = {.file = is_stdin ? "<stdin>" : file};
    struct lines lines;
    if (is_stdin)
        lines_from_fd(&lines, STDIN_FILENO);
    else if (!lines_open(&lines, &problems))
        return command_fail(&problems);
    bool explained = explain_lines(&lines, &problems, json);
    if (!is_stdin)
        close(lines.fd);
    return explained ? OUTCOME_OK : command_fail(&problems);
}

static enum outcome explain_loop(const struct options *options)
{
    enum outcome outcome = OUTCOME_OK;
    for (int i = 0; outcome == OUTCOME_OK && i < max_int(options->operand_count, 1); i++)
        outcome = explain_file(options->operand_count ? options->operands[i] : "-",
                               options->given[OPTION_JSON]);
    return outcome;
}

const struct command explain_loop_command = {
    .name = "explain loop",
    .operands = "[FILE...]",
    .summary = "Show which points are inside a loop, and why",
    .takes = TAKES(OPTION_JSON),
    .most_operands = ANY_NUMBER,
    .run = explain_loop,
};
