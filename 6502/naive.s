; The scan that tests one tile at a time, with the same arguments and answer as those of scan.s.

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
