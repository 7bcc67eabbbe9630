; Products, lengths and directions of vectors. This follows arithmetic.s, and uses its RAM.

; vector_a and vector_b are x and then y, each of two bytes and a sign. The answer is in `total`.
.macro  two_products first_of_b, second_of_b
        copy left, vector_a, 3
        copy right, vector_b + first_of_b, 3
        jsr multiply_2
        copy total, result, 4
        copy left, vector_a + 3, 3
        copy right, vector_b + second_of_b, 3
        jsr multiply_2
.endmacro

dot_product:
        two_products 0, 3
        add total, total, result, 4
        rts

; Its sign tells which side of an edge a point is on.
cross_product:
        two_products 3, 0
        subtract total, total, result, 4
        rts

; The length of the vector (left, right), in `left`: the longer part, plus whatever half of the
; shorter has over an eighth of the longer.
.macro  length bytes
        .local first, sorted, done
first:  magnitude left, bytes
        magnitude right, bytes
        compare left, right, bytes
        bcs sorted
        .repeat bytes, i
        lda left + i
        ldx right + i
        sta right + i
        stx left + i
        .endrepeat
sorted: halve right, bytes
        copy result, left, bytes
        .repeat 3
        halve result, bytes
        .endrepeat
        subtract right, right, result, bytes
        bcc done
        add left, left, right, bytes
done:   rts
        within_a_page first
.endmacro

        .align 256
length_2:
        length 2
        .align 256
length_4:
        length 4

; One speed's sines, from 0 to 90 degrees, by the formula of collision/vector.h.
.macro  sine_table speed
        .local first
first:  .repeat 91, angle
        .word 4 * angle * (180 - angle) * speed / (40500 - angle * (180 - angle))
        .endrepeat
        within_a_page first
.endmacro

.macro  fetch_sine to
        lda (sines),y
        sta to
        iny
        lda (sines),y
        sta to + 1
.endmacro

; Sets `step`, an x and a y of two bytes, from `heading` (0 to 359) and the table at `sines`.
        .align 256
step_toward:
        lda heading
        sec
        sbc #180
        tay
        lda heading + 1
        sbc #0
        bcs @upward
        lda heading
        bcc @half_turn
@upward:
        tya
        jsr @half_turn
        negate step, 2
        negate step + 2, 2
        rts
@leftward:
        eor #$FF
        adc #180
        jsr @quarter_turn
        negate step, 2
        rts
@half_turn:
        cmp #90
        bcs @leftward
@quarter_turn:
        asl
        tay
        fetch_sine step + 2
        tya
        eor #$FF
        sec
        adc #181                        ; the entry for 90 degrees less the angle
        tay
        fetch_sine step
        rts
        within_a_page step_toward
