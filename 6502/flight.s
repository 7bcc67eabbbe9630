; Auto Flight's rules, for a cave of walls. pf1 and pf2 hold the visible rows, and next_row points
; into a list of their pairs, which must start at an even address.

SHIP_LEAST_X = 16
SHIP_MOST_X  = 136

; A is the left edge of a ship or a shot, and Y its first row. A is not zero if it is in a wall.
.macro  hits_wall on_tiles, between_tiles
        sta scan_ram
        lsr
        lsr
        tax
        lda scan_ram
        and #3
        bne @between
        jmp on_tiles
@between:
        jmp between_tiles
.endmacro

move_ship:
        ldx ship_x
        bit held
        bpl @not_right
        inx
@not_right:
        bvc @not_left
        dex
@not_left:
        cpx #SHIP_LEAST_X
        bcc @done
        cpx #SHIP_MOST_X + 1
        bcs @done
        stx ship_x
@done:  rts

ship_hits_wall:
        hits_wall scan_2x2, scan_3x2

; Counts off a frame, or several in a dive. The flags are those of frames_left.
descend:
        lda held
        and #HELD_UP | HELD_DOWN
        cmp #HELD_DOWN
        beq @dive
        dec frames_left
        rts
@dive:  lda frames_dived
        adc #DIVE_SPEED - 1             ; and the carry
        sta frames_dived
        lda frames_left
        sec
        sbc #DIVE_SPEED
        sta frames_left
        rts
        within_a_page move_ship

; The far pilot reads the rows at fixed addresses, so they have to move. Carry is set at the exit.
scroll_row:
        .repeat VISIBLE_ROWS - 1, row
        lda pf1 + row + 1
        sta pf1 + row
        lda pf2 + row + 1
        sta pf2 + row
        .endrepeat
        ldy #0
        sty frames_dived
        lda (next_row),y
        sta pf1 + VISIBLE_ROWS - 1
        iny
        lda (next_row),y
        sta pf2 + VISIBLE_ROWS - 1
        lda #FRAMES_PER_ROW
        sta frames_left
        clc
        lda next_row
        adc #2
        sta next_row
        lda next_row + 1
        adc #0
        sta next_row + 1
        lda next_row
        cmp #<rows_end
        lda next_row + 1
        sbc #>rows_end
        rts
