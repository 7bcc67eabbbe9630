; Brick Bash's paddle, on one-byte coordinates.

; Moves paddle_x toward A by at most paddle_step, and no further than paddle_least or paddle_most.
; A key is a target of 0 or 255.
        .align 256
slide_paddle:
        cmp paddle_least
        bcs :+
        lda paddle_least
:       cmp paddle_most
        bcc :+
        lda paddle_most
:       sec
        sbc paddle_x
        bcc @left
        cmp paddle_step
        bcc :+
        lda paddle_step
:       clc
        adc paddle_x
        sta paddle_x
        rts
@left:  eor #$FF
        adc #1
        cmp paddle_step
        bcc :+
        lda paddle_step
:       eor #$FF
        sec
        adc paddle_x
        sta paddle_x
        rts

; The lesson's pilot, whose paddle_x is in cells. A becomes the keys that keep the paddle under the
; ball's next place, or waiting_keys, which is 0 while a ball is in play.
follow_ball:
        lda waiting_keys
        bne @done
        lda paddle_x
        asl
        asl
        asl
        adc #8
        sta scratch
        lda ball
        adc ball + 1
        sec
        sbc scratch
        bcc @left
        cmp #15
        lda #0
        bcc @done
        lda #KEY_RIGHT
@done:  rts
@left:  lda #KEY_LEFT
        rts
        within_a_page slide_paddle
