; One frame of the far scanner's steering. A is the tile to prefer: the ship's own or a neighbour.
; X comes back as -1, 0 or 1. pf1 and pf2 hold the visible rows, with mines and drones as walls.
;
; The ship's 31 places fold into 16 bits, each that of its outer tile in PF1 or PF2. A set bit is a
; place that is doomed. The two registers meet at bit 0 of each.
;
; It keeps five bytes, all zero when it is switched on, and calls nothing.

stage           = far_ram               ; 0 with no plan, positive while scanning, or PLANNED
target          = far_ram + 1           ; the x to steer for
doomed1         = far_ram + 2
doomed2         = far_ram + 3
spare           = far_ram + 4

FAR_RAM_BYTES = 5
PLANNED = $80

; The places that are still doomed a row earlier: those whose neighbours are doomed too.
        .align 256
shrink: .repeat 256, places
        .byte places & (places << 1 | 1) & (places >> 1 | $80)
        .endrepeat

; A tile past either edge counts as the edge, which has always been tried before it.
place_byte:
        .repeat 36, tile
        .byte tile >= 12 && tile <= 26
        .endrepeat
place_bit:
        .repeat 36, tile
        folded .set .max(0, .min(tile - 4, 34 - tile))
        .byte ($80 >> folded) | ((1 << folded) >> 8)
        .endrepeat
        within_a_page place_byte

; From the doomed places for row + 1, in X and Y, to those for `row`. The deepest step has none yet.
.macro  step row, deepest
        .ifblank deepest
        txa
        ora #$FE
        and shrink,y
        sta doomed2
        tya
        ora #$FE
        and shrink,x
        sta doomed1
        .endif

        lda pf2 + row
        ora pf2 + row + 1
        ora pf2 + row + 2
        sta spare
        lsr                             ; the carry takes column 12 over to PF1
        ora spare
        .ifblank deepest
        ora doomed2
        .endif
        tay

        lda pf1 + row
        ora pf1 + row + 1
        ora pf1 + row + 2
        sta spare
        rol
        ora spare
        .ifblank deepest
        ora doomed1
        .endif
        tax
.endmacro

.macro  steps first, last, next
        .repeat first - last + 1, done
        step first - done
        .endrepeat
        stx doomed1
        sty doomed2
        jmp next
.endmacro

glance:         step 3, deepest
                steps 2, 0, choose
four_left:      step 19, deepest
                steps 18, 16, push
three_left:     steps 15, 11, push
two_left:       steps 10, 6, push
one_left:       steps 5, 1, finish_scan

.macro  take_if_safe
        ldy place_byte,x
        lda doomed1,y
        and place_bit,x
        beq take
.endmacro

        .align 256
unplanned:
        sta target
        jmp glance

far_steer:
        ldx stage
        beq unplanned
        bpl scan
        sta target

choose: lda ship_x
        lsr
        lsr
        sta spare
        lda ship_x
        and #3
        bne between_tiles
        lda frames_left
        cmp #4
        bcc keep
        ldx target
        take_if_safe
        ldx spare
        take_if_safe
        dex
        take_if_safe
        inx
        inx
        take_if_safe
keep:   ldx spare
take:   txa
        asl
        asl
        sta target
        lda stage
        beq forget_glance
        lsr stage

scan:   ldx doomed1
        ldy doomed2
        lda frames_left
        cmp #2
        bcc @one
        beq @two
        cmp #4
        bcc @three
        beq @four
        jmp push
@one:   jmp one_left
@two:   jmp two_left
@three: jmp three_left
@four:  jmp four_left

between_tiles:
        ldx spare
        cmp #3
        beq @right
        take_if_safe
@right: inx
        take_if_safe
        jmp keep

finish_scan:
        txa
        and doomed2
        eor #$FF
        beq @closed
        lda #PLANNED
@closed:
        sta stage
        jmp push

; The scan for the next row joins in at whichever frame comes next, with nothing doomed yet.
forget_glance:
        lda #0
        sta doomed1
        sta doomed2
        lda frames_left
        cmp #1
        beq push
        inc stage

push:   push_towards target
        within_a_page unplanned
