/* `overscan explain loop`: how both methods judge each point against a loop. */
#include "base/json.h"
#include "base/lines.h"
#include "base/words.h"
#include "cli/command.h"
#include "collision/loop.h"
#include "framebuffer/dots.h"

#include <errno.h>
#include <unistd.h>

enum {
    COORDINATE_LIMIT = 1023,
    POINTS_LIMIT = LINE_LIMIT_BYTES / 4 + 1, /* as many as fit on a line */
};

struct judgement {
    struct verdict verdict;
    int cycles;
};

struct study {
    struct loop loop;
    int box_cycles;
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
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++) {
        for (int i = 0; i < study->point_count; i++) {
            int64_t before = cost.total;
            struct verdict verdict = loop_judge(&study->loop, method, study->points[i], &cost);
            study->judgements[method][i] = (struct judgement){verdict, (int)(cost.total - before)};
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
    write_json_box(out, "outer", study->loop.outer);
    write_json_box(out, "inner", study->loop.inner);
    json_open(out, "segments", '[');
    for (int i = 0; i < study->loop.segment_count; i++)
        write_json_box(out, NULL, study->loop.segments[i]);
    text_add(out, "]}\n");
}

static char letter_for(int point)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*";
    return letters[min_int(point, COUNT_OF(letters) - 2)];
}

/* Fits the loop and its points to the frame, with one scale for both axes. */
struct lens {
    struct vector origin;
    int dots, units;
};

static struct lens lens_for(const struct study *study)
{
    enum { ACROSS = (STANDARD_COLUMNS - 3) * DOTS_ACROSS, DOWN = (STANDARD_ROWS - 3) * DOTS_DOWN };
    struct account unspent = {0};
    struct box all = study->loop.outer;
    for (int i = 0; i < study->point_count; i++)
        all = box_grown(all, study->points[i], &unspent);
    struct vector origin = {all.x.first, all.y.first};
    int width = max_int(1, all.x.last - all.x.first);
    int height = max_int(1, all.y.last - all.y.first);
    return width * DOWN > height * ACROSS ? (struct lens){origin, ACROSS, width}
                                          : (struct lens){origin, DOWN, height};
}

/* A cell is left clear all round, so that the outer box need not hide the loop. */
static struct vector through(struct lens lens, struct vector point)
{
    struct vector dot = vector_scaled(vector_minus(point, lens.origin), lens.dots, lens.units);
    return vector_plus(dot, (struct vector){DOTS_ACROSS, DOTS_DOWN});
}

static struct box box_through(struct lens lens, struct box box)
{
    return box_between(through(lens, (struct vector){box.x.first, box.y.first}),
                       through(lens, (struct vector){box.x.last, box.y.last}));
}

static void draw_study(struct frame *frame, const struct study *study)
{
    const struct loop *loop = &study->loop;
    struct dots dots = {frame, {0, 0, STANDARD_COLUMNS, STANDARD_ROWS}, GLYPHS_ASCII};
    struct lens lens = lens_for(study);
    struct box outer = box_through(lens, loop->outer);
    outer.x = (struct span){outer.x.first - DOTS_ACROSS, outer.x.last + DOTS_ACROSS};
    outer.y = (struct span){outer.y.first - DOTS_DOWN, outer.y.last + DOTS_DOWN};
    dots_box(&dots, outer, BORDER_DOUBLE, WHITE);
    for (int i = 0; i < loop->segment_count; i++)
        dots_box(&dots, box_through(lens, loop->segments[i]), BORDER_LIGHT, WHITE);
    if (!box_is_empty(loop->inner))
        dots_box(&dots, box_through(lens, loop->inner), BORDER_HEAVY, WHITE);
    for (int i = 0; i < loop->vertex_count; i++)
        dots_line(&dots, through(lens, loop->vertices[i]),
                  through(lens, loop_vertex_after(loop, i)), STROKE_SOLID, WHITE);

    for (int i = study->point_count - 1; i >= 0; i--)
        dots_text(&dots, through(lens, study->points[i]), (char[]){letter_for(i), '\0'}, WHITE);
}

/* Without its trailing spaces and blank rows. */
static void write_picture(struct text *out, const struct study *study)
{
    struct frame frame;
    frame_fit(&frame, STANDARD_COLUMNS, STANDARD_ROWS);
    draw_study(&frame, study);
    size_t end = out->length;
    for (int row = 0; row < STANDARD_ROWS; row++) {
        int columns = STANDARD_COLUMNS;
        while (columns > 0 && frame.cells[row][columns - 1].glyph == ' ')
            columns--;
        for (int column = 0; column < columns; column++)
            text_add_char(out, (char)frame.cells[row][column].glyph);
        text_add_char(out, '\n');
        end = columns > 0 ? out->length : end;
    }
    out->length = end;
}

static void write_box(struct text *out, const char *name, struct box box)
{
    if (box_is_empty(box))
        text_addf(out, "%s: empty\n", name);
    else
        text_addf(out, "%s: %d,%d to %d,%d\n", name, box.x.first, box.y.first, box.x.last,
                  box.y.last);
}

static void write_verdicts(struct text *out, const struct study *study)
{
    text_add(out, "\npoint        exact stage       cycles   arcade stage      cycles\n");
    for (int i = 0; i < study->point_count; i++) {
        text_addf(out, "%c %4d,%-4d", letter_for(i), study->points[i].x, study->points[i].y);
        for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++) {
            struct judgement judgement = study->judgements[method][i];
            text_addf(out, "  %-5s %-11s %6d ", judgement.verdict.inside ? "in" : "out",
                      loop_stage_names[judgement.verdict.stage], judgement.cycles);
        }
        out->length--;
        bool wrong = study->judgements[LOOP_EXACT][i].verdict.inside !=
                     study->judgements[LOOP_ARCADE][i].verdict.inside;
        text_add(out, wrong ? "  wrong\n" : "\n");
    }
}

static void write_total(struct text *out, const struct study *study, enum loop_method method)
{
    int taken = 0;
    int cycles = study->box_cycles;
    bool exits_early = method == LOOP_ARCADE;
    for (int i = 0; i < study->point_count; i++) {
        struct judgement judgement = study->judgements[method][i];
        taken += judgement.verdict.inside;
        cycles += judgement.cycles;
        exits_early &= judgement.verdict.stage != STAGE_SEGMENT_BOX;
    }
    text_addf(out, "%s takes %d of %d in %d cycles, %d of them to build boxes%s\n",
              loop_method_names[method], taken, study->point_count, cycles, study->box_cycles,
              exits_early ? "; it exits early" : "");
}

static void write_text(struct text *out, const struct study *study, const struct words *words)
{
    text_addf(out, "line %ld: vertices %d, segments %d\n\n", words->line, study->loop.vertex_count,
              study->loop.segment_count);
    write_picture(out, study);
    text_add_char(out, '\n');
    write_box(out, "=== outer box, drawn a cell outside itself", study->loop.outer);
    write_box(out, "~~~ inner box", study->loop.inner);
    for (int i = 0; i < study->loop.segment_count; i++)
        write_box(out, "... segment box", study->loop.segments[i]);
    write_verdicts(out, study);
    text_add_char(out, '\n');
    for (enum loop_method method = 0; method < LOOP_METHOD_COUNT; method++)
        write_total(out, study, method);
    text_add_char(out, '\n');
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
