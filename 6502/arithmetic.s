; Multiplying and dividing by shifts, on numbers of two and of four bytes. A zero byte of the
; multiplier or the quotient is passed over in one step, as most numbers are small.
;
; `left`, `right` and `divisor` are in two's complement, with one more byte that holds the sign, so
; two bytes reach from -65535 to 65535. The routines leave only their magnitudes. The answer is in
; `result`, which is twice as wide.

        .include "numbers.inc"

.macro  magnitude number, bytes
        .local positive
        bit number + bytes
        bpl positive
        negate number, bytes
positive:
.endmacro

.macro  sign_result one, other, bytes, result_bytes
        .local positive
        lda one + bytes
        eor other + bytes
        bpl positive
        negate result, result_bytes
positive:
.endmacro

; result = left * right. A is the top byte of the sum, and X counts up to 0.
.macro  unsigned_product bytes
        .local sum, top, next_byte, bits, next_bit, shift, byte_done
sum     = result + bytes
top     = sum + bytes - 1
        lda #0
        .repeat bytes - 1, i
        sta sum + i
        .endrepeat
        ldx #<-bytes
next_byte:
        ldy right + bytes,x
        bne bits
        sta top
        lda sum
        sta result + bytes,x
        copy sum, sum + 1, bytes - 1
        lda #0
        beq byte_done
bits:   sty result + bytes,x
        lsr result + bytes,x
        ldy #8
next_bit:
        bcc shift
        sta top
        add sum, sum, left, bytes - 1
        lda top
        adc left + bytes - 1
shift:  ror a
        .repeat bytes - 1, i
        ror top - 1 - i
        .endrepeat
        ror result + bytes,x
        dey
        bne next_bit
byte_done:
        inx
        bne next_byte
        sta top
        rts
.endmacro

; result = result / divisor. The quotient must fit in `bytes`, and the divisor in one bit less.
.macro  unsigned_quotient bytes
        .local rest, next_byte, bits, next_bit, shift, byte_done
rest    = result + bytes
        ldx #bytes - 1
next_byte:
        lda result,x
        cmp divisor
        .repeat bytes - 1, i
        lda rest + i
        sbc divisor + i + 1
        .endrepeat
        lda rest + bytes - 1
        sbc #0
        bcs bits
        .repeat bytes - 1, i
        lda rest + bytes - 2 - i
        sta rest + bytes - 1 - i
        .endrepeat
        lda result,x
        sta rest
        lda #0
        sta result,x
        beq byte_done
bits:   ldy #8
        asl result,x
next_bit:
        .repeat bytes, i
        rol rest + i
        .endrepeat
        compare rest, divisor, bytes
        bcc shift
        .repeat bytes, i
        lda rest + i
        sbc divisor + i
        sta rest + i
        .endrepeat
shift:  rol result,x
        dey
        bne next_bit
byte_done:
        dex
        bpl next_byte
        rts
.endmacro

.macro  arithmetic bytes, multiply, divide, scale
        .local product, quotient
        .align 256
product:
        unsigned_product bytes
quotient:
        unsigned_quotient bytes
        within_a_page product

        .align 256
; left * right
multiply:
        magnitude left, bytes
        magnitude right, bytes
        jsr product
        sign_result left, right, bytes, 2 * bytes
        rts

; left / divisor, rounded toward zero
divide: magnitude left, bytes
        magnitude divisor, bytes
        copy result, left, bytes
        lda #0
        .repeat bytes, i
        sta result + bytes + i
        .endrepeat
        jsr quotient
        sign_result left, divisor, bytes, bytes
        rts
        within_a_page multiply

        .align 256
; left * right / divisor, for a positive divisor
scale:  magnitude left, bytes
        magnitude right, bytes
        jsr product
        jsr quotient
        sign_result left, right, bytes, bytes
        rts
        within_a_page scale
.endmacro

        arithmetic 2, multiply_2, divide_2, scale_2
        arithmetic 4, multiply_4, divide_4, scale_4
