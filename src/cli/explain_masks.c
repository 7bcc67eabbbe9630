/* `overscan explain masks`: the tables of the playfield scans, as source for an assembler. */
#include "base/json.h"
#include "cli/command.h"
#include "cli/register_bytes.h"
#include "collision/scan.h"

/* With the labels and in the order of 6502/scan.s. */
static const struct table {
    const char *label;
    const struct playfield_row *masks;
    bool is_pf2;
} tables[] = {
    {"pf1_masks_1", scan_masks_1, false},
    {"pf2_masks_1", scan_masks_1, true},
    {"pf1_masks_3", scan_masks_3, false},
    {"pf2_masks_3", scan_masks_3, true},
};

static uint8_t mask_in(const struct table *table, int column)
{
    return table->is_pf2 ? table->masks[column].pf2 : table->masks[column].pf1;
}

static void add_source(struct text *out)
{
    text_add(out, "; Masks for a mirrored playfield that does not use PF0, indexed by column.\n"
                  "; A tile is solid if (PF1 & its mask) | (PF2 & its mask) is not zero.\n"
                  "; The _1 tables cover that column, and the _3 tables also the next two.\n"
                  "; Entries past 39 are empty, so that a wide scan may run off the edge.\n"
                  "; Keep each table within a page, or a read from it can take a cycle more.\n");
    for (int i = 0; i < COUNT_OF(tables); i++) {
        text_addf(out, "\n%s:\n", tables[i].label);
        for (int column = 0; column < SCAN_TABLE_SIZE; column++) {
            text_add(out, "        .byte %");
            register_bytes_add_bits(out, mask_in(&tables[i], column));
            text_addf(out, " ; %d\n", column);
        }
    }
}

static void add_json(struct text *out)
{
    json_open(out, NULL, '{');
    for (int i = 0; i < COUNT_OF(tables); i++) {
        json_open(out, tables[i].label, '[');
        for (int column = 0; column < SCAN_TABLE_SIZE; column++)
            json_int(out, NULL, mask_in(&tables[i], column));
        text_add_char(out, ']');
    }
    text_add(out, "}\n");
}

static enum outcome explain_masks(const struct options *options)
{
    struct text out = {0};
    if (options->given[OPTION_JSON])
        add_json(&out);
    else
        add_source(&out);
    return command_finish(&out, OUTCOME_OK);
}

const struct command explain_masks_command = {
    .name = "explain masks",
    .operands = "",
    .summary = "Write the scans' mask tables as 6502 assembler data",
    .takes = TAKES(OPTION_JSON),
    .run = explain_masks,
};
