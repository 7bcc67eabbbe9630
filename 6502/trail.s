; Quantum Loop's trail, as a ring of TRAIL_RING entries, a power of two. `entries` is five arrays of
; that length: the two bytes of x, the two of y, and the period. They must not cross a page.

; Adds the five bytes of `entry`. One in the same place as the newest only renews its period.
        .align 256
lay_entry:
        ldy newest
        .repeat 3, i
        lda entry + i
        cmp entries + i * TRAIL_RING,y
        bne @new
        .endrepeat
        lda entry + 3
        cmp entries + 3 * TRAIL_RING,y
        beq @renew
@new:   iny
        tya
        and #TRAIL_RING - 1
        tay
        sty newest
        inc entry_count
        .repeat 4, i
        lda entry + i
        sta entries + i * TRAIL_RING,y
        .endrepeat
@renew: lda entry + 4
        sta entries + 4 * TRAIL_RING,y
        rts

; The oldest segment goes with the last of its five edges.
drop_entry:
        dec entry_count
        ldx missing_edges
        inx
        cpx #5
        bne :+
        ldx #0
        inc oldest_segment
:       stx missing_edges
        rts
        within_a_page lay_entry
