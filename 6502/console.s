; What every game does with the console: read the joystick, and keep the score.

HELD_RIGHT = $80
HELD_LEFT  = $40
HELD_DOWN  = $20
HELD_UP    = $10
HELD_FIRE  = $01

; Fills in `held`. The console's own bits are clear when pressed.
read_controls:
        lda INPT4
        asl
        lda a:SWCHA
        and #$F0
        adc #0
        eor #$F0 | HELD_FIRE
        sta held
        rts

; Adds four decimal digits, the low two in A and the high two in X, to the six of `score`.
add_to_score:
        sed
        clc
        adc score
        sta score
        txa
        adc score + 1
        sta score + 1
        lda #0
        adc score + 2
        sta score + 2
        cld
        rts
