/* What `explain masks` writes, through the assembler. */
#include "support/sim65.h"

#include "collision/scan.h"

#include <stdlib.h>

static const char *const labels[] = {"pf1_masks_1", "pf2_masks_1", "pf1_masks_3", "pf2_masks_3"};

static const char *output_of(const char *command)
{
    struct result result = shell("", command);
    ck_assert_msg(result.status == 0 && !*result.err, "%s: %.2000s", command, result.err);
    return result.out;
}

/* The bytes at a label of a linked file, as JSON. `origin` is the address of its first byte. */
static const char *table_in(const char *file, long origin, const char *label)
{
    const char *address = output_of(format("grep ' [.]%s$' %s.labels | cut -c4-", label, file));
    return output_of(format("printf [%%s] $(od -An -v -tu1 -j %ld -N %d %s | xargs | tr ' ' ,)",
                            strtol(address, NULL, 16) - origin, SCAN_TABLE_SIZE, file));
}

START_TEST(the_printed_tables_assemble_to_those_of_the_measured_scans)
{
    enum { PRINTED_ORIGIN = 0x1000, DRIVER_ORIGIN = 0x200 - 12 /* sim65's header */ };
    output_of("overscan explain masks >masks.s && ca65 -g masks.s && "
              "ld65 -t none -S 0x1000 -Ln printed.labels -o printed masks.o");
    output_of("top='" SOURCE_FOLDER "' && "
              "ca65 -g -I \"$top/6502\" \"$top/tests/6502/scanning.s\" -o driver.o && "
              "ld65 -C \"$top/tests/6502/sim65.cfg\" -Ln driver.labels -o driver driver.o");
    const char *json = output_of("overscan explain masks --json");
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const char *measured = table_in("driver", DRIVER_ORIGIN, labels[i]);
        ck_assert_str_eq(table_in("printed", PRINTED_ORIGIN, labels[i]), measured);
        ck_assert_str_eq(report_text(json, labels[i]), measured);
    }
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65");
    TCase *tests = suite_begin("6502 masks");
    tcase_add_test(tests, the_printed_tables_assemble_to_those_of_the_measured_scans);
    return suite_run();
}
