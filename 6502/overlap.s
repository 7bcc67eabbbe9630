; Span and box tests on one-byte coordinates. Carry is set if box_a and box_b overlap.

        .align 256
span_overlaps:
        lda box_a + 1
        cmp box_b
        bcc @done
        lda box_b + 1
        cmp box_a
@done:  rts

box_overlaps:
        lda box_a + 1
        cmp box_b
        bcc @done
        lda box_b + 1
        cmp box_a
        bcc @done
        lda box_a + 3
        cmp box_b + 2
        bcc @done
        lda box_b + 3
        cmp box_a + 2
@done:  rts
        within_a_page span_overlaps
