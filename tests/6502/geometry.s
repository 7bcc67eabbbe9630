; The machine and the routines of check_6502_geometry.c.

        .include "driver.inc"

box_a:          .res 4                  ; first and last x, first and last y
box_b:          .res 4
machine_end:

        .code
routines:
        .word nothing, span_overlaps, box_overlaps
        within_a_page routines

        .include "overlap.s"
