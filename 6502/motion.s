; Moving and reflecting. X is the address of an axis: a position, and then a velocity of the same
; width. An object is two axes. Positions are unsigned, so a game whose objects can pass zero puts
; its origin further in.

        .include "numbers.inc"

.macro  move_along axis, bytes
        add {axis,x}, {axis,x}, {axis + bytes,x}, bytes
.endmacro

move_1: move_along 0, 1
        move_along 2, 1
        rts

move_2: move_along 4, 2
move_axis_2:
        move_along 0, 2
        rts

; For `within`, Y is the address of two walls, and carry is cleared by a bounce.
; For `reflect`, it is the address of the wall that has been passed.
.macro  walls bytes, within, reflect
        .local inside
within: compare {0,x}, {0,y}, bytes
        bcc reflect
        compare {bytes,y}, {0,x}, bytes
        bcs inside
        .repeat bytes
        iny
        .endrepeat
reflect:
        subtract {0,x}, {0,y}, {0,x}, bytes
        add {0,x}, {0,x}, {0,y}, bytes
        negate {bytes,x}, bytes
        clc
inside: rts
        within_a_page within
.endmacro

        .align 256
        walls 1, within_1, reflect_1
        walls 2, within_2, reflect_2
        .align 256
        walls 3, within_3, reflect_3
