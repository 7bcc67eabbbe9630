; Steps on numbers of several bytes, low byte first. An indexed operand goes in braces: {2,x}.

        .ifndef NUMBERS_INCLUDED
NUMBERS_INCLUDED = 1

; Carry is set if `one` is at least `other`, both unsigned.
.macro  compare one, other, bytes
        lda one
        cmp other
        .repeat bytes - 1, i
        lda i + 1 + one
        sbc i + 1 + other
        .endrepeat
.endmacro

.macro  copy to, from, bytes
        .repeat bytes, i
        lda i + from
        sta i + to
        .endrepeat
.endmacro

.macro  add to, one, other, bytes
        clc
        .repeat bytes, i
        lda i + one
        adc i + other
        sta i + to
        .endrepeat
.endmacro

.macro  subtract to, one, other, bytes
        sec
        .repeat bytes, i
        lda i + one
        sbc i + other
        sta i + to
        .endrepeat
.endmacro

.macro  negate number, bytes
        sec
        .repeat bytes, i
        lda #0
        sbc i + number
        sta i + number
        .endrepeat
.endmacro

.macro  halve number, bytes
        lsr bytes - 1 + number
        .repeat bytes - 1, i
        ror bytes - 2 - i + number
        .endrepeat
.endmacro

        .endif
