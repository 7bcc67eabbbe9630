; Playfield scans. X is the first column and Y the first row; A is not zero if a tile is solid.

half_result     = scan_ram
merged          = scan_ram + 1

; The bits of one register for `width` columns from each column on, from the bit order alone.
.macro  mask_table register, width
        .repeat 44, first
        mask .set 0
        .repeat width, offset
        column .set first + offset
        .if column >= 20
        column .set 39 - column
        .endif
        .if register = 1 && column >= 4 && column < 12
        mask .set mask | ($80 >> (column - 4))
        .elseif register = 2 && column >= 12
        mask .set mask | (1 << (column - 12))
        .endif
        .endrepeat
        .byte mask
        .endrepeat
.endmacro

        .align 256
pf1_masks_1:    mask_table 1, 1
pf2_masks_1:    mask_table 2, 1
pf1_masks_3:    mask_table 1, 3
pf2_masks_3:    mask_table 2, 3
        within_a_page pf1_masks_1

.macro  scan_register rows, masks_1, masks_3, width, height
        lda rows,y
        .repeat height - 1, below
        ora rows + below + 1,y
        .endrepeat
        .if width = 1
        and masks_1,x
        .elseif width = 3
        and masks_3,x
        .else
        sta merged
        .if width = 2
        lda masks_1,x
        .else
        lda masks_3,x
        .endif
        ora masks_1 + width - 1,x
        and merged
        .endif
.endmacro

; scan_1x1 to scan_4x3. A game would keep only the sizes that it uses.
        .repeat 4, across
        .repeat 3, down
.ident(.sprintf("scan_%dx%d", across + 1, down + 1)):
        scan_register pf1, pf1_masks_1, pf1_masks_3, (across + 1), (down + 1)
        sta half_result
        scan_register pf2, pf2_masks_1, pf2_masks_3, (across + 1), (down + 1)
        ora half_result
        rts
        .endrepeat
        .endrepeat

.macro  naive_part rows, start_column, reversed
        sec
        sbc #start_column
        .if reversed
        eor #7
        .endif
        jsr shift_bit
        and rows,y
        rts
.endmacro

        .align 256
scan_tile_naively:
        txa
        cmp #4
        bcc empty_tile
        cmp #12
        bcc left_pf1
        cmp #20
        bcc left_pf2
        cmp #28
        bcc right_pf2
        cmp #36
        bcc right_pf1
empty_tile:
        lda #0
        rts
left_pf1:       naive_part pf1, 4, 1
left_pf2:       naive_part pf2, 12, 0
right_pf2:      naive_part pf2, 20, 1
right_pf1:      naive_part pf1, 28, 0

; A becomes 1 << A.
shift_bit:
        tax
        lda #1
@next:  dex
        bmi @done
        asl
        bne @next
@done:  rts

first_column    = scan_ram
this_column     = scan_ram + 1
columns_left    = scan_ram + 2

; Tile by tile over area_width by area_height, which it counts down.
scan_naively:
        stx first_column
@row:   lda first_column
        sta this_column
        lda area_width
        sta columns_left
@tile:  ldx this_column
        jsr scan_tile_naively
        bne @done
        inc this_column
        dec columns_left
        bne @tile
        iny
        dec area_height
        bne @row
@done:  rts
        within_a_page scan_tile_naively
