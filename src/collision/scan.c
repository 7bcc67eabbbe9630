#include "collision/scan.h"

/* The bit order: PF1 runs from its high bit and PF2 from its low bit, then both run back. */
#define FOLDED(c) ((c) < 20 ? (c) : 39 - (c))
#define PF1_BIT(c) (FOLDED(c) >= 4 && FOLDED(c) < 12 ? 0x80 >> ((FOLDED(c) - 4) & 7) : 0)
#define PF2_BIT(c) (FOLDED(c) >= 12 ? 1 << ((FOLDED(c) - 12) & 7) : 0)

#define MASK_1(c) {PF1_BIT(c), PF2_BIT(c)},
#define THREE(BIT, c) (BIT(c) | BIT((c) + 1) | BIT((c) + 2))
#define MASK_3(c) {THREE(PF1_BIT, c), THREE(PF2_BIT, c)},
#define FIVE(MASK, c) MASK(c) MASK((c) + 1) MASK((c) + 2) MASK((c) + 3) MASK((c) + 4)
#define TWENTY(MASK, c) FIVE(MASK, c) FIVE(MASK, (c) + 5) FIVE(MASK, (c) + 10) FIVE(MASK, (c) + 15)

const struct playfield_row scan_masks_1[SCAN_TABLE_SIZE] = {TWENTY(MASK_1, 0) TWENTY(MASK_1, 20)};
const struct playfield_row scan_masks_3[SCAN_TABLE_SIZE] = {TWENTY(MASK_3, 0) TWENTY(MASK_3, 20)};

bool scan_tile_naively(struct playfield_row row, int column, struct account *cost)
{
    enum { CALL = 14, TEST = 4, TAKEN = 1, EMPTY = 2, REMAP = 4, REVERSE = 2 };
    enum { FIRST_BIT = 21, EACH_SHIFT = 9, MASK = 4, BITS = 8, REGISTERS = 4 };
    if (column < PLAYFIELD_FIRST || column > PLAYFIELD_LAST) {
        int tests = column < PLAYFIELD_FIRST ? TEST + TAKEN : (1 + REGISTERS) * TEST;
        cycles_charge(cost, ROUTINE_SCAN_NAIVE, CALL + tests + EMPTY);
        return false;
    }
    int part = (column - PLAYFIELD_FIRST) / BITS;
    int bit = (column - PLAYFIELD_FIRST) % BITS;
    int cycles = CALL + (part + 2) * TEST + TAKEN + REMAP + FIRST_BIT + MASK;
    if (part % 2 == 0) {
        bit = BITS - 1 - bit;
        cycles += REVERSE;
    }
    cycles_charge(cost, ROUTINE_SCAN_NAIVE, cycles + bit * EACH_SHIFT);
    return (part == 0 || part == REGISTERS - 1 ? row.pf1 : row.pf2) & 1 << bit;
}

bool scan_hits_naively(const struct playfield_row *rows, struct scan_area area,
                       struct account *cost)
{
    enum { CALL = 12, BEGIN_ROW = 12, BEGIN_TILE = 3, HIT = 3, NEXT_TILE = 15, NEXT_ROW = 10 };
    enum { NOT_TAKEN = 1, KEEP_COLUMN = 3 };
    cycles_charge(cost, ROUTINE_SCAN_NAIVE, CALL + KEEP_COLUMN);
    for (int row = 0; row < area.height; row++) {
        cycles_charge(cost, ROUTINE_SCAN_NAIVE, BEGIN_ROW);
        for (int i = 0; i < area.width; i++) {
            bool hit = scan_tile_naively(rows[row], area.column + i, cost);
            cycles_charge(cost, ROUTINE_SCAN_NAIVE, BEGIN_TILE + (hit ? HIT : NEXT_TILE));
            if (hit)
                return true;
        }
        cycles_charge(cost, ROUTINE_SCAN_NAIVE, NEXT_ROW - NOT_TAKEN);
    }
    cycles_charge(cost, ROUTINE_SCAN_NAIVE, -NOT_TAKEN);
    return false;
}
