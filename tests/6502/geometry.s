; The machine and the routines of check_6502_geometry.c.

        .include "driver.inc"

span_a:         .res 2
span_b:         .res 2
box:            .res 8
other:          .res 8
edge:           .res 8
point:          .res 4
margin:         .res 2
object:         .res 8
room:           .res 6
machine_end:

        .code
routines:
        .word nothing, span_overlaps, box_overlaps, box_holds, box_of_edge, box_widen, box_join
        .word box_grow, box_reach, box_confine, edge_range, move_1, move_2, move_axis_2
        .word within_1, within_2, within_3, reflect_1, reflect_2, reflect_3
        within_a_page routines

        .include "overlap.s"
        .include "edge.s"
        .include "motion.s"
