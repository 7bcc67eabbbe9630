; The cartridge's display kernel: the score and AUTO, and below them the cave and the ship.

ROW_LINES    = 8
CAVE_LINES   = (VISIBLE_ROWS - 1) * ROW_LINES
TEXT_ROWS    = 5                        ; of two lines each
TEXT_X       = 40
TWO_COPIES   = 4                        ; of a sprite, 64 clocks apart
MIRRORED     = 1
TEXT_COLOUR  = $1C
SHIP_COLOUR  = $0E
ROCK_COLOUR  = $A2                      ; at the bottom; it brightens towards the ship

high_digits  = picture_ram              ; a sprite holds two digits
low_digits   = picture_ram + TEXT_ROWS
ship_line    = picture_ram + 2 * TEXT_ROWS
lines_left   = ship_line + 1            ; of the row that is being drawn

digit_font:
        .byte %111, %010, %111, %111, %101, %111, %111, %111, %111, %111
        .byte %101, %110, %001, %001, %101, %100, %100, %001, %101, %101
        .byte %101, %010, %111, %011, %111, %111, %111, %010, %111, %111
        .byte %101, %010, %100, %001, %001, %001, %101, %010, %101, %001
        .byte %111, %111, %111, %111, %001, %111, %111, %010, %111, %111

au:     .byte %01001010, %10101010, %11101010, %10101010, %10101110
to:     .byte %11101110, %01001010, %01001010, %01001010, %01001110

; From the nose up. However far the first row has slid, nine lines stay within the ship's two rows.
ship:   .byte %00011000, %00011000, %00111100, %00111100, %01111110
        .byte %11111111, %11111111, %11011011, %10011001
SHIP_LINES = * - ship

; By frames_left: how much of the first row is still on the screen.
lines_of_first_row:
        .repeat FRAMES_PER_ROW + 1, frames
        .byte .max(1, ROW_LINES * frames / FRAMES_PER_ROW)
        .endrepeat

; Takes two lines to turn a byte of the score into a sprite.
.macro  spell digits, sprite
        lda digits
        and #$0F
        tay
        lda digits
        .repeat 4
        lsr
        .endrepeat
        tax
        .repeat TEXT_ROWS, row
        .if row = 2
        sta WSYNC
        .endif
        lda digit_font + 10 * row,x
        .repeat 4
        asl
        .endrepeat
        ora digit_font + 10 * row,y
        asl
        sta sprite + row
        .endrepeat
        sta WSYNC
.endmacro

; Puts sprite X at clock A, once HMOVE is struck. It takes two lines.
place_sprite:
        sec
        sta WSYNC
@coarse:
        sbc #15
        bcs @coarse
        eor #7
        .repeat 4
        asl
        .endrepeat
        sta a:HMP0,x
        sta RESP0,x
        sta WSYNC
        rts
        within_a_page place_sprite

draw_picture:
        lda sky_colour
        sta COLUBK
        lda #0
        sta PF1
        sta PF2
        sta VBLANK
        lda #TEXT_COLOUR
        sta COLUP0
        sta COLUP1
        lda #TWO_COPIES
        sta NUSIZ0
        sta NUSIZ1
        ldx #0
        lda #TEXT_X
        jsr place_sprite                ; line 2
        inx
        lda #TEXT_X + 8
        jsr place_sprite                ; 4
        sta WSYNC
        sta HMOVE                       ; 5
        spell score + 1, high_digits    ; 7
        spell score, low_digits         ; 9

; Each sprite's first copy is the score. It is reloaded with AUTO before the beam reaches the second.
        ldy #0
@text:  tya
        lsr
        tax
        sta WSYNC                       ; 10 to 19
        lda high_digits,x
        sta GRP0
        lda low_digits,x
        sta GRP1
        lda by_hand
        cmp #1
        lda #0
        adc #$FF                        ; all ones while AUTO flies
        sta ship_line
        lda to,x
        and ship_line
        sta lines_left
        lda au,x
        and ship_line
        sta GRP0
        lda lines_left
        sta GRP1
        iny
        cpy #2 * TEXT_ROWS
        bne @text
        within_a_page @text

        sta WSYNC                       ; 20
        ldx #0
        stx GRP0
        stx GRP1
        stx NUSIZ0
        lda #SHIP_COLOUR
        sta COLUP0
        lda #MIRRORED
        sta CTRLPF
        lda ship_x                      ; the test reads these three from Stella's log of HMCLR
        ldy waiting
        sta HMCLR
        jsr place_sprite                ; 22
        sta WSYNC
        sta HMOVE                       ; 23
        ldy frames_left
        lda lines_of_first_row,y
        sta lines_left
        .assert 24 + CAVE_LINES = PICTURE_LINES, error

        ldy #CAVE_LINES - 1
@cave:  lda #0
        cpy #CAVE_LINES - SHIP_LINES
        bcc @no_ship
        lda ship - (CAVE_LINES - SHIP_LINES),y
@no_ship:
        sta ship_line
        tya
        .repeat 4
        lsr
        .endrepeat
        adc #ROCK_COLOUR
        sta WSYNC
        sta COLUPF
        lda ship_line
        sta GRP0
        lda pf1,x
        sta PF1
        lda pf2,x
        sta PF2
        dec lines_left
        bne @same_row
        inx
        lda #ROW_LINES
        sta lines_left
@same_row:
        dey
        cpy #$FF
        bne @cave
        rts
