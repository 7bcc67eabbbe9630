; Auto Flight's core as an NTSC cartridge. `make cartridge` assembles it with PILOT_far or
; PILOT_lanes defined, and turns cave.txt into cave.inc.
;
; AUTO flies until the joystick is moved, and the button hands the ship back to it.

        .include "atari2600.inc"
        .include "pages.inc"
        .include "pilot.inc"

VISIBLE_ROWS = 22
SHIP_START_X = 76
DIVE_SPEED   = 2
ROW_POINTS   = 1
DIVE_POINTS  = 4

; `waiting` counts down through these: the end is shown, the cave scrolls in, the ship is launched.
ENDED_FRAMES   = 150
RESTART_FRAMES = 60

CRASH_COLOUR   = $42
CLEARED_COLOUR = $C4

        .zeropage
pf1:            .res VISIBLE_ROWS
pf2:            .res VISIBLE_ROWS
next_row:       .res 2
ship_x:         .res 1
frames_left:    .res 1
frames_dived:   .res 1
score:          .res 3
held:           .res 1
by_hand:        .res 1                  ; zero while AUTO flies
waiting:        .res 1
sky_colour:     .res 1
overscan_left:  .res 1                  ; in counts of the timer
scan_ram:       .res 2
picture_ram:    .res 12
far_ram:
lanes_ram:
pilot_ram:                              ; to the end of the RAM that the stack leaves

        .code
        .include "scan.s"
        define_scan 2, 2
        define_scan 3, 2

        .include "console.s"

; A row of the map, or its left half, so many times. Each becomes its PF1 and its PF2.
.macro  rows map, times
        .local bits
        .repeat .strlen(map), column
        .assert .strat(map, column) = '.' || .strat(map, column) = '#', error, "walls only"
        .endrepeat
        bits .set 0
        .repeat 8, tile
        bits .set bits | (.strat(map, 4 + tile) = '#') << (7 - tile)
        bits .set bits | (.strat(map, 12 + tile) = '#') << (8 + tile)
        .endrepeat
        .repeat times
        .word bits
        .endrepeat
.endmacro

        .segment "CAVE"
first_row:
        .include "cave.inc"
        .res 2 * VISIBLE_ROWS, 0
rows_end:

        .code
        .include "flight.s"
        .include "picture.s"

start:  cld
        ldx #0
        txa
@clear: sta 0,x                         ; the TIA's registers, and then the RAM
        inx
        bne @clear
        dex
        txs
        jsr restart

; The logic runs in the vertical blank. If it runs on, the picture starts late and the overscan is
; shortened to make up for it, so the frame grows only when the two together are used up.
frame:  lda #2
        sta WSYNC
        sta VSYNC
        jsr read_controls
        sta WSYNC
        jsr choose_who_flies
        sta WSYNC
        lda #0
        ldx #(VBLANK_LINES + OVERSCAN_LINES) * CYCLES_PER_LINE / 64
        sta WSYNC
        sta VSYNC
        stx TIM64T

        jsr play

        lda #0
        bit TIMINT
        bmi @late
@early: lda INTIM
        cmp #OVERSCAN_LINES * CYCLES_PER_LINE / 64 + 1
        bcs @early
@late:  sta overscan_left
        sta WSYNC

        jsr draw_picture                ; it comes back in its last line
        lda #2
        ldx overscan_left
        beq @no_overscan
        sta WSYNC
        sta VBLANK
        stx TIM64T
@idle:  bit TIMINT
        bpl @idle
        bmi frame
@no_overscan:
        sta VBLANK
        beq frame

choose_who_flies:
        lda held
        beq @done
        and #$F0
        sta by_hand
        bne forget_plan
@done:  rts

forget_plan:
        lda #0
        .repeat 5, byte
        sta pilot_ram + byte
        .endrepeat
        rts

play:   lda waiting
        bne wait
        lda by_hand
        bne @fly
        .ifdef PILOT_far
        lda ship_x
        lsr
        lsr
        jsr far_steer
        .else
        jsr lanes_steer
        .endif
        inx
        lda pushes,x
        sta held
@fly:   jsr move_ship
        lda ship_x
        ldy #0
        jsr ship_hits_wall
        bne crash
        jsr descend
        beq finish_row
        bmi finish_row
        rts

pushes: .byte HELD_LEFT, 0, HELD_RIGHT

finish_row:
        lda #ROW_POINTS
        ldx frames_dived
        cpx #FRAMES_PER_ROW / 2 + 1
        bcc @add
        lda #ROW_POINTS + DIVE_POINTS
@add:   ldx #0
        jsr add_to_score
        jsr scroll_row
        lda #CLEARED_COLOUR
        bcs end_flight
        lda ship_x
        ldy #0
        jsr ship_hits_wall
        bne crash
        rts

crash:  lda #CRASH_COLOUR
end_flight:
        sta sky_colour
        lda #ENDED_FRAMES
        sta waiting
        rts

; The first screenful comes in at a row a frame, since all at once would take too long.
wait:   dec waiting
        lda waiting
        cmp #RESTART_FRAMES
        beq restart
        bcs @done
        cmp #RESTART_FRAMES - VISIBLE_ROWS
        bcc @done
        jmp scroll_row
@done:  rts

restart:
        lda #RESTART_FRAMES
        sta waiting
        lda #<first_row
        sta next_row
        lda #>first_row
        sta next_row + 1
        lda #SHIP_START_X
        sta ship_x
        lda #FRAMES_PER_ROW
        sta frames_left
        lda #0
        sta sky_colour
        sta score
        sta score + 1
        jmp forget_plan

        .ifdef PILOT_far
        .include "far.s"
        .zeropage
        .res FAR_RAM_BYTES
        .else
        define_scan 2, 1
        .align 256
        .include "lanes.s"
        .zeropage
        .res LANES_RAM_BYTES
        .endif

        .segment "VECTORS"
        .word start, start
