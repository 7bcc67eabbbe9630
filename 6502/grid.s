; Brick Bash's grid: GRID_ROWS rows of 16 cells, each 16 pixels by 8. A row is two bytes of `rows`.

        .align 256
column_bits:
        .repeat 16, column
        .byte 1 << (column .mod 8)
        .endrepeat

; X and Y are a pixel. A is not zero if its cell is solid.
pixel_is_solid:
        txa
        lsr
        lsr
        lsr
        lsr
        tax
        tya
        lsr
        lsr
        lsr
; The same for column X of row A.
cell_is_solid:
        cpx #8
        rol
        tay
        lda rows,y
        and column_bits,x
        rts

; A becomes the row of the first solid cell above column X of row A.
first_above:
        cpx #8
        rol
        tay
@up:    dey
        dey
        lda column_bits,x
        and rows,y
        beq @up
        tya
        lsr
        rts

; From row Y / 2, goes by row_step (2 or -2) until a column of `band` is solid or the grid ends.
; A becomes twice that row.
first_in_band:
        cpy #2 * GRID_ROWS
        bcs @done
        lda rows,y
        and band
        sta scratch
        lda rows + 1,y
        and band + 1
        ora scratch
        bne @done
        tya
        clc
        adc row_step
        tay
        jmp first_in_band
@done:  tya
        rts
        within_a_page column_bits
