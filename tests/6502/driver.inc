; Makes one call under sim65, for tests/support/sim65.c. It reads a machine from standard input,
; calls the routine that the machine names, and writes the machine back. The driver takes the same
; cycles every time, so the difference from a call to `nothing` is the routine's cost.
;
; A file that includes this goes on to reserve the rest of the machine in the zero page, and to
; define `machine_end` there and the table `routines` in the code.

        .include "pages.inc"

SIM65_READ  = $FFF6
SIM65_WRITE = $FFF7
SIM65_EXIT  = $FFF9

        .zeropage
argument_pointer: .res 2
machine:
routine:        .res 1                  ; an index into `routines`
register_a:     .res 1
register_x:     .res 1
register_y:     .res 1
flags:          .res 1

        .segment "HEADER"
        .byte "sim65", 2, 0, argument_pointer
        .word start, start

        .code
start:  ldx #$FF
        txs
        lda #<arguments
        sta argument_pointer
        lda #>arguments
        sta argument_pointer + 1
        lda #<(machine_end - machine)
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

        lda #<(machine_end - machine)
        ldx #0
        jsr SIM65_WRITE
        lda #0
        jmp SIM65_EXIT

nothing:
        rts

arguments:
        .word machine, 0, machine, 1
        within_a_page start

        .zeropage
