#include "collision/playfield_row.h"

/* Where each register's eight columns begin, from left to right. */
enum { LEFT_PF1 = 4, LEFT_PF2 = 12, RIGHT_PF2 = 20, RIGHT_PF1 = 28 };

#define REVERSED_2(n) (n), (n) + 128, (n) + 64, (n) + 192
#define REVERSED_4(n) \
    REVERSED_2(n), REVERSED_2((n) + 32), REVERSED_2((n) + 16), REVERSED_2((n) + 48)
#define REVERSED_6(n) REVERSED_4(n), REVERSED_4((n) + 8), REVERSED_4((n) + 4), REVERSED_4((n) + 12)
const uint8_t reversed_bits[UINT8_MAX + 1] = {REVERSED_6(0), REVERSED_6(2), REVERSED_6(1),
                                              REVERSED_6(3)};

tiles playfield_tiles(struct playfield_row row)
{
    return (tiles)reversed_bits[row.pf1] << LEFT_PF1 | (tiles)row.pf2 << LEFT_PF2 |
           (tiles)reversed_bits[row.pf2] << RIGHT_PF2 | (tiles)row.pf1 << RIGHT_PF1;
}

struct playfield_row playfield_row_covering(tiles set)
{
    return (struct playfield_row){
        .pf1 = reversed_bits[(uint8_t)(set >> LEFT_PF1)] | (uint8_t)(set >> RIGHT_PF1),
        .pf2 = (uint8_t)(set >> LEFT_PF2) | reversed_bits[(uint8_t)(set >> RIGHT_PF2)],
    };
}
