; Whether `edge` crosses the ray to the right of `point`, as far as comparisons can tell. An edge is
; two points, and a point is an x and a y of two unsigned bytes. The answer is in A.

        .include "numbers.inc"

RAY_MISSES  = 0
RAY_CROSSES = 1
RAY_UNSURE  = 2                         ; the edge's box holds the point: see cross_product

        .align 256
edge_range:
        ldy #RAY_CROSSES
        compare point + 2, edge + 2, 2
        bcs @starts_above
        compare point + 2, edge + 6, 2
        bcs @level
@misses:
        lda #RAY_MISSES
        rts
@starts_above:
        compare point + 2, edge + 6, 2
        bcc @level
        dey                             ; an end may still be level with the point
        compare edge + 2, point + 2, 2
        bcs @level
        compare edge + 6, point + 2, 2
        bcc @misses
@level: compare edge, point, 2
        bcs @reaches
        compare edge + 4, point, 2
        bcc @misses
@unsure:
        lda #RAY_UNSURE
        rts
@reaches:
        compare point, edge, 2
        bcs @unsure
        compare point, edge + 4, 2
        bcs @unsure
        tya
        rts
        within_a_page edge_range
