/* `overscan explain scan`: one playfield scan, by tables and by the naive method. */
#include "base/json.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/register_bytes.h"
#include "collision/scan.h"
#include "games/flyer/row.h"
#include "timing/estimates.h"

enum { LABEL_COLUMNS = 10 };

struct question {
    struct playfield_row rows[SCAN_HEIGHT_LIMIT];
    struct scan_area area;
};

struct answer {
    struct playfield_row merged, mask;
    bool solid;
    int table_cycles, naive_cycles;
    int64_t estimated; /* of the two together */
};

/* The front scan of a ship that is about to meet an island. */
static char *const example[] = {
    "....####........................####....",
    "....####...........##...........####....",
    "....#####........######........#####....",
    "14",
    "4",
};

/* Returns how many operands it took, or 0 after a complaint. */
static int read_row(char *const *operands, int count, struct playfield_row *walls,
                    struct problems *problems)
{
    if (register_bytes_start(operands[0]))
        return register_bytes_read(operands, count, walls, problems);
    struct map_row row = {0};
    if (!row_read(operands[0], &row, problems))
        return 0;
    *walls = row_walls(&row);
    return 1;
}

/* Rows come first. A row is never a plain number, so no option is needed to tell them apart. */
static bool read_question(char *const *operands, int count, struct question *question,
                          struct problems *problems)
{
    int rows = 0;
    while (count && (register_bytes_start(*operands) || !strchr("+-0123456789", **operands))) {
        if (rows == SCAN_HEIGHT_LIMIT)
            return problem(problems, 0, "a scan covers at most %d rows", SCAN_HEIGHT_LIMIT);
        int taken = read_row(operands, count, &question->rows[rows++], problems);
        if (!taken)
            return false;
        operands += taken;
        count -= taken;
    }
    if (rows == 0 || count == 0 || count > 2)
        return problem(problems, 0,
                       "give one to three rows of 40 '#' and '.', or of PF1 and PF2 as in '$F0' "
                       "'$0F' with the quotes, then a column, and a width if it is not 1; or "
                       "nothing, for an example");
    struct words words = {.problems = problems};
    int64_t column = 0;
    int64_t width = 1;
    if (!words_number(&words, operands[0], "the column", (struct range){0, PLAYFIELD_COLUMNS - 1},
                      &column) ||
        (count > 1 && !words_number(&words, operands[1], "the width",
                                    (struct range){1, SCAN_WIDTH_LIMIT}, &width)))
        return false;
    if (column + width > PLAYFIELD_COLUMNS)
        return problem(problems, 0, "this scan ends at column %d, and the last column is %d",
                       (int)(column + width - 1), PLAYFIELD_COLUMNS - 1);
    question->area = (struct scan_area){(int)column, (int)width, rows};
    return true;
}

static struct answer work_out(const struct question *question)
{
    struct scan_area area = question->area;
    struct account tables = {0};
    struct account naive = {0};
    bool solid = scan_hits(question->rows, area, &tables);
    if (area.width * area.height == 1)
        scan_tile_naively(question->rows[0], area.column, &naive);
    else
        scan_hits_naively(question->rows, area, &naive);
    return (struct answer){scan_merge(question->rows, area.height),
                           scan_mask(area.column, area.width),
                           solid,
                           (int)tables.total,
                           (int)naive.total,
                           estimated_in_account(&tables) + estimated_in_account(&naive)};
}

static void add_byte(struct text *out, uint8_t byte)
{
    text_add(out, "  ");
    register_bytes_add_bits(out, byte);
}

static void add_line(struct text *out, const char *label, struct playfield_row row, char mark)
{
    text_addf(out, "%-*s", LABEL_COLUMNS, label);
    for (int column = 0; column < PLAYFIELD_COLUMNS; column++)
        text_add_char(out, (char)(tiles_have(playfield_tiles(row), column) ? mark : '.'));
    add_byte(out, row.pf1);
    add_byte(out, row.pf2);
    text_add_char(out, '\n');
}

static void describe_tables(const struct question *question, struct answer answer, struct text *out)
{
    struct scan_area area = question->area;
    text_addf(out, "%-*s0         10        20        30          PF1       PF2\n", LABEL_COLUMNS,
              "column");
    for (int i = 0; i < area.height; i++)
        add_line(out, "row", question->rows[i], '#');
    text_addf(out, "%-*s%.*s\n", LABEL_COLUMNS + area.column, "scanned", area.width, "^^^^");
    if (area.height > 1)
        add_line(out, "rows ORed", answer.merged, '#');
    add_line(out, "mask", answer.mask, 'm');
    add_line(out, "AND",
             (struct playfield_row){answer.merged.pf1 & answer.mask.pf1,
                                    answer.merged.pf2 & answer.mask.pf2},
             '#');
    text_addf(out, "\nThe mask is entry %d of the width-%d tables", area.column,
              area.width < 3 ? 1 : 3);
    if (area.width % 2 == 0)
        text_addf(out, ", ORed with entry %d of width 1", area.column + area.width - 1);
    text_add(out, ".\n");
}

/* Returns the cycles of the tiles that it lists. */
static int describe_naive(const struct question *question, struct text *out)
{
    int cycles = 0;
    text_add(out, "\nThe naive method takes a tile at a time, and stops at a solid one:\n");
    for (int row = 0; row < question->area.height; row++) {
        for (int i = 0; i < question->area.width; i++) {
            int column = question->area.column + i;
            struct playfield_row bit = scan_masks_1[column];
            struct account cost = {0};
            bool solid = scan_tile_naively(question->rows[row], column, &cost);
            text_addf(out, "  row %d, column %2d: ", row + 1, column);
            if (bit.pf1 || bit.pf2)
                text_addf(out, "PF%d bit %d", bit.pf1 ? 1 : 2, tiles_first(bit.pf1 | bit.pf2));
            else
                text_add(out, "no bit   ");
            text_addf(out, "  %s  %3d cycles\n", solid ? "solid" : "empty", (int)cost.total);
            cycles += (int)cost.total;
            if (solid)
                return cycles;
        }
    }
    return cycles;
}

static void describe(const struct question *question, struct answer answer, struct text *out)
{
    describe_tables(question, answer, out);
    int looping = answer.naive_cycles - describe_naive(question, out);
    if (looping)
        text_addf(out, "  %-34s  %3d cycles\n", "the loop over rows and columns", looping);
    text_addf(out, "\nresult: %s\ntables: %d cycles\nnaive:  %d cycles\n",
              answer.solid ? "solid" : "empty", answer.table_cycles, answer.naive_cycles);
    text_addf(out, "These cycles are %s.\n",
              estimated_or_measured(answer.table_cycles + answer.naive_cycles, answer.estimated));
}

static void describe_in_json(struct answer answer, struct text *out)
{
    json_open(out, NULL, '{');
    json_int(out, "pf1", answer.merged.pf1);
    json_int(out, "pf2", answer.merged.pf2);
    json_int(out, "pf1_mask", answer.mask.pf1);
    json_int(out, "pf2_mask", answer.mask.pf2);
    json_bool(out, "solid", answer.solid);
    json_int(out, "table_cycles", answer.table_cycles);
    json_int(out, "naive_cycles", answer.naive_cycles);
    json_bool(out, "measured", !answer.estimated);
    text_add(out, "}\n");
}

static enum outcome explain_scan(const struct options *options)
{
    struct question question = {0};
    struct problems problems = {0};
    bool asked = options->operand_count > 0;
    if (!read_question(asked ? options->operands : example,
                       asked ? options->operand_count : COUNT_OF(example), &question, &problems))
        return command_fail(&problems);
    struct text out = {0};
    if (options->given[OPTION_JSON])
        describe_in_json(work_out(&question), &out);
    else
        describe(&question, work_out(&question), &out);
    return command_finish(&out, OUTCOME_OK);
}

const struct command explain_scan_command = {
    .name = "explain scan",
    .operands = "[ROW... COLUMN [WIDTH]]",
    .summary = "Show how cave tiles are tested for walls, and the cost",
    .takes = TAKES(OPTION_JSON),
    .most_operands = ANY_NUMBER,
    .run = explain_scan,
};
