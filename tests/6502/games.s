; The machine and the routines of check_6502_games.c.

        .include "driver.inc"

GRID_ROWS  = 26
KEY_LEFT   = 1
KEY_RIGHT  = 2
TRAIL_RING = 8                          ; a whole trail needs 64, and takes the same cycles

rows:           .res 2 * GRID_ROWS
band:           .res 2
row_step:       .res 1
paddle_x:       .res 1
paddle_step:    .res 1
paddle_least:   .res 1
paddle_most:    .res 1
ball:           .res 2
waiting_keys:   .res 1
entries:        .res 5 * TRAIL_RING
entry:          .res 5
newest:         .res 1
entry_count:    .res 1
missing_edges:  .res 1
oldest_segment: .res 1
machine_end:
scratch:        .res 1

        .code
routines:
        .word nothing, pixel_is_solid, cell_is_solid, first_above, first_in_band
        .word slide_paddle, follow_ball, lay_entry, drop_entry
        within_a_page routines

        .include "grid.s"
        .include "paddle.s"
        .include "trail.s"
