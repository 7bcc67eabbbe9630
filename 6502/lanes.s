; One frame of the lanes pilot. As a row begins it measures how far the ship could fly down each of
; its 31 lanes, and makes for the longest that no shut lane cuts off. X comes back as -1, 0 or 1.
;
; Its first byte must be zero when it is switched on. The rest are needed only during a call.

FIRST_LANE = 4
LAST_LANE  = 34
LANES_RAM_BYTES = 4 + LAST_LANE - FIRST_LANE + 3

lanes_target    = lanes_ram
own_lane        = lanes_ram + 1
longest         = lanes_ram + 2
best_way        = lanes_ram + 3
lengths         = lanes_ram + 4 - (FIRST_LANE - 1)      ; by lane, with a shut one at each end

; Y is one more than the distance, which a lane's length must exceed for the ship to cross it.
.macro  look_aside step, way
        .local next, done
        ldx own_lane
        ldy #1
next:   step
        iny
        tya
        cmp lengths,x
        bcs done
        lda longest
        cmp lengths,x
        bcs next
        lda lengths,x
        sta longest
        lda #way
        sta best_way
        bcc next
done:
.endmacro

lanes_steer:
        lda lanes_target
        beq measure_lanes
        lda frames_left
        cmp #FRAMES_PER_ROW
        bne lanes_push

measure_lanes:
        ldx #LAST_LANE
@lane:  ldy #0
@row:   jsr scan_2x1
        bne @shut
        iny
        cpy #VISIBLE_ROWS
        bne @row
@shut:  sty lengths,x
        dex
        cpx #FIRST_LANE - 1
        bne @lane

        lda #0
        sta lengths + FIRST_LANE - 1
        sta lengths + LAST_LANE + 1
        sta best_way
        lda ship_x
        lsr
        lsr
        sta own_lane
        tax
        lda lengths,x
        sta longest
        look_aside dex, $FF
        look_aside inx, 1
        lda own_lane
        clc
        adc best_way
        asl
        asl
        sta lanes_target

lanes_push:
        push_towards lanes_target
        within_a_page lanes_steer
