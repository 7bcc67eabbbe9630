/*
 * Playfield scans, by the method of Piledriver's 2600 game Oh Shoot!
 *
 * Mask tables hide the mirroring and the registers' opposite bit orders, so a scan is: OR the rows
 * together, AND each register with its mask, OR the two. The costs are those of 6502/scan.s.
 */
#ifndef COLLISION_SCAN_H
#define COLLISION_SCAN_H

#include "collision/box.h"
#include "collision/playfield_row.h"

#include <string.h>

enum { SCAN_WIDTH_LIMIT = 4, SCAN_HEIGHT_LIMIT = 3 };
enum { SCAN_TABLE_SIZE = PLAYFIELD_COLUMNS + SCAN_WIDTH_LIMIT };

/* Entry c covers column c, or c to c + 2. The entries past the last column are empty. */
extern const struct playfield_row scan_masks_1[SCAN_TABLE_SIZE];
extern const struct playfield_row scan_masks_3[SCAN_TABLE_SIZE];

/* From `column` rightwards and from the first row given downwards. */
struct scan_area {
    int column, width, height;
};

/* Both registers as one number, so that one operation serves for the two. */
static inline uint16_t scan_bits(struct playfield_row row)
{
    uint16_t bits = 0;
    memcpy(&bits, &row, sizeof bits);
    return bits;
}

static inline struct playfield_row scan_either(struct playfield_row a, struct playfield_row b)
{
    uint16_t bits = scan_bits(a) | scan_bits(b);
    memcpy(&a, &bits, sizeof a);
    return a;
}

/* Widths 2 and 4 have no table: they add one more column to widths 1 and 3. */
static inline struct playfield_row scan_mask(int column, int width)
{
    struct playfield_row mask = width < 3 ? scan_masks_1[column] : scan_masks_3[column];
    return width % 2 ? mask : scan_either(mask, scan_masks_1[column + width - 1]);
}

static inline struct playfield_row scan_merge(const struct playfield_row *rows, int height)
{
    struct playfield_row merged = rows[0];
    for (int i = 1; i < height; i++)
        merged = scan_either(merged, rows[i]);
    return merged;
}

/* Whether any tile of the area is solid. */
static inline bool scan_hits(const struct playfield_row *rows, struct scan_area area,
                             struct account *cost)
{
    enum { CALL = 12, JOIN = 6, READ_ROW = 4, ONE_MASK = 4, TWO_MASKS = 14 };
    int each_register = area.height * READ_ROW + (area.width % 2 ? ONE_MASK : TWO_MASKS);
    cycles_charge(cost, ROUTINE_SCAN, CALL + JOIN + 2 * each_register);
    return scan_bits(scan_merge(rows, area.height)) & scan_bits(scan_mask(area.column, area.width));
}

/* Those of a row's objects, each a tile wide, that a run of clocks touches. */
static inline tiles scan_objects(tiles objects, struct span clocks, struct account *cost)
{
    cycles_estimate(cost, ROUTINE_OBJECTS, 1);
    return objects & tiles_between(clocks.first / CLOCKS_PER_TILE, clocks.last / CLOCKS_PER_TILE);
}

/* The author's first method, for comparison: find the register, then shift a bit into place. */
bool scan_tile_naively(struct playfield_row row, int column, struct account *cost);

/* That for each tile in reading order, up to the first solid one. */
bool scan_hits_naively(const struct playfield_row *rows, struct scan_area area,
                       struct account *cost);

#endif
