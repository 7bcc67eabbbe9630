; Spans of one-byte coordinates, and boxes of two-byte ones. All are unsigned.
;
; A box is its first and last x and then its first and last y. A point is x and then y. Each routine
; works on `box` and on the box or point whose address is in X.

        .include "numbers.inc"

; Carry is set if span_a and span_b overlap.
        .align 256
span_overlaps:
        lda span_a + 1
        cmp span_b
        bcc @done
        lda span_b + 1
        cmp span_a
@done:  rts

; Carry is set if they overlap. The arguments are where the other's four sides are.
.macro  overlaps first_x, last_x, first_y, last_y
        .local done
        compare box + 2, {first_x,x}, 2
        bcc done
        compare {last_x,x}, box, 2
        bcc done
        compare box + 6, {first_y,x}, 2
        bcc done
        compare {last_y,x}, box + 4, 2
done:   rts
.endmacro

box_overlaps:
        overlaps 0, 2, 4, 6
box_holds:
        overlaps 0, 0, 2, 2

.macro  sort_ends to, one, other
        .local backward, done
        compare other, one, 2
        bcc backward
        copy to, one, 2
        copy to + 2, other, 2
        bcs done
backward:
        copy to, other, 2
        copy to + 2, one, 2
done:
.endmacro

; Makes `box` the box of `edge`, which is two points.
box_of_edge:
        sort_ends box, edge, edge + 4
        sort_ends box + 4, edge + 2, edge + 6
        rts
        within_a_page span_overlaps

box_widen:
        .repeat 2, axis
        subtract box + 4 * axis, box + 4 * axis, margin, 2
        add box + 4 * axis + 2, box + 4 * axis + 2, margin, 2
        .endrepeat
        rts

.macro  at_most number, limit
        .local done
        compare {limit}, {number}, 2
        bcs done
        copy {number}, {limit}, 2
done:
.endmacro

.macro  at_least number, limit
        .local done
        compare {number}, {limit}, 2
        bcs done
        copy {number}, {limit}, 2
done:
.endmacro

.macro  grow first_x, last_x, first_y, last_y
        at_most box, {first_x,x}
        at_least box + 2, {last_x,x}
        at_most box + 4, {first_y,x}
        at_least box + 6, {last_y,x}
        rts
.endmacro

        .align 256
box_join:
        grow 0, 2, 4, 6
box_grow:
        grow 0, 0, 2, 2
        within_a_page box_join

; For a loop's inner box, which reaches only to the near sides of each segment's.
        .align 256
box_reach:
        grow 2, 0, 6, 4

; Moves the point to the nearest place in the box.
box_confine:
        at_least {0,x}, box
        at_most {0,x}, box + 2
        at_least {2,x}, box + 4
        at_most {2,x}, box + 6
        rts
        within_a_page box_reach
