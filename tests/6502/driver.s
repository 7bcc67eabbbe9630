; Makes one call under sim65. It reads the machine below from standard input, calls the routine that
; it names, and writes the machine back. The driver takes the same cycles every time, so the
; difference from a call to `nothing` is the routine's cost. check_6502.c has the same layout.

VISIBLE_ROWS = 22

SIM65_READ  = $FFF6
SIM65_WRITE = $FFF7
SIM65_EXIT  = $FFF9

        .zeropage
machine:
routine:        .res 1                  ; an index into `routines`
register_a:     .res 1
register_x:     .res 1
register_y:     .res 1
flags:          .res 1
box_a:          .res 4                  ; first and last x, first and last y
box_b:          .res 4
area_width:     .res 1
area_height:    .res 1
scan_ram:       .res 4
ship_x:         .res 1                  ; these four are the game's; `far` only reads them
frames_left:    .res 1
pf1:            .res VISIBLE_ROWS
pf2:            .res VISIBLE_ROWS
far_ram:        .res 5
spare_ram:      .res 8                  ; to show that nothing else is touched
MACHINE_SIZE = * - machine
argument_pointer: .res 2

        .segment "HEADER"
        .byte "sim65", 2, 0, argument_pointer
        .word start, start

; sim65 2.19 miscounts a taken branch in the last two bytes of a page, so code stops short of them.
.macro  within_a_page first
        .assert >first = >(* + 2), error, "this code or table must not cross a page"
.endmacro

        .code
start:  ldx #$FF
        txs
        lda #<arguments
        sta argument_pointer
        lda #>arguments
        sta argument_pointer + 1
        lda #MACHINE_SIZE
        ldx #0
        jsr SIM65_READ

        lda routine
        asl
        tax
        lda routines,x
        sta call + 1
        lda routines + 1,x
        sta call + 2
        lda register_a
        ldx register_x
        ldy register_y
call:   jsr nothing
        php
        sta register_a
        stx register_x
        pla
        sta flags

        lda #MACHINE_SIZE
        ldx #0
        jsr SIM65_WRITE
        lda #0
        jmp SIM65_EXIT

nothing:
        rts

arguments:
        .word machine, 0, machine, 1

routines:
        .word nothing, span_overlaps, box_overlaps, scan_tile_naively, scan_naively, far_steer
        .repeat 4, width
        .repeat 3, height
        .word .ident(.sprintf("scan_%dx%d", width + 1, height + 1))
        .endrepeat
        .endrepeat
        within_a_page start

        .include "overlap.s"
        .include "scan.s"
        .include "far.s"
