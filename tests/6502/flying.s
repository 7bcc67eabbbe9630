; The machine and the routines of check_6502_flight.c.

        .include "driver.inc"

VISIBLE_ROWS   = 22
FRAMES_PER_ROW = 8
DIVE_SPEED     = 2

SWCHA:          .res 1
INPT4:          .res 1
held:           .res 1
score:          .res 3
ship_x:         .res 1
frames_left:    .res 1
frames_dived:   .res 1
shot_rows:      .res 3
pf1:            .res VISIBLE_ROWS
pf2:            .res VISIBLE_ROWS
next_row:       .res 2
scan_ram:       .res 2
lanes_ram:      .res 37
last_row:       .res 2
rows_end:
machine_end:

        .code
routines:
        .word nothing, read_controls, add_to_score, move_ship, ship_hits_wall, descend, scroll_row
        .word move_shot, shot_hits_wall, lanes_steer
        within_a_page routines

        .include "pilot.inc"
        .include "scan.s"
        define_scan 2, 1
        define_scan 3, 1
        define_scan 2, 2
        define_scan 3, 2
        .include "console.s"
        .align 256
        .include "flight.s"
        .include "shots.s"
        .align 256
        .include "lanes.s"
