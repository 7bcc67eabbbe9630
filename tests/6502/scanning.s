; The machine and the routines of check_6502_scans.c.

        .include "driver.inc"

VISIBLE_ROWS = 22

area_width:     .res 1
area_height:    .res 1
scan_ram:       .res 4
ship_x:         .res 1                  ; these four are the game's; `far` only reads them
frames_left:    .res 1
pf1:            .res VISIBLE_ROWS
pf2:            .res VISIBLE_ROWS
far_ram:        .res 5
spare_ram:      .res 8                  ; to show that nothing else is touched
machine_end:

        .code
routines:
        .word nothing, scan_tile_naively, scan_naively, far_steer
        .repeat 4, width
        .repeat 3, height
        .word .ident(.sprintf("scan_%dx%d", width + 1, height + 1))
        .endrepeat
        .endrepeat
        within_a_page routines

        .include "pilot.inc"
        .include "scan.s"
        .repeat 4, across
        .repeat 3, down
        define_scan (across + 1), (down + 1)
        .endrepeat
        .endrepeat
        .include "naive.s"
        .include "far.s"
