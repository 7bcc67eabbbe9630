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

; Defines a routine such as scan_4x3. It keeps X and Y.
.macro  define_scan width, height
.ident(.sprintf("scan_%dx%d", width, height)):
        scan_register pf1, pf1_masks_1, pf1_masks_3, width, height
        sta half_result
        scan_register pf2, pf2_masks_1, pf2_masks_3, width, height
        ora half_result
        rts
.endmacro
