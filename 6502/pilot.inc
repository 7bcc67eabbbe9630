; How a pilot ends: X comes back as -1, 0 or 1, to move the ship towards the x in `goal`.
.macro  push_towards goal
        ldx #0
        lda goal
        cmp ship_x
        beq @done
        inx
        bcs @done
        ldx #$FF
@done:  rts
.endmacro
