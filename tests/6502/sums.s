; The machine and the routines of check_6502_arithmetic.c.

        .include "driver.inc"

left:           .res 5
right:          .res 5
divisor:        .res 5
result:         .res 8
vector_a:       .res 6
vector_b:       .res 6
total:          .res 4
heading:        .res 2
step:           .res 4
machine_end:
sines:          .res 2

        .code
routines:
        .word nothing, multiply_2, multiply_4, divide_2, divide_4, scale_2, scale_4
        .word length_2, length_4, dot_product, cross_product, step_at_720
        within_a_page routines

; Choosing the table takes 13 cycles.
step_at_720:
        lda #<sines_of_720
        sta sines
        lda #>sines_of_720
        sta sines + 1
        jmp step_toward

        .include "arithmetic.s"
        .include "vector.s"

        .align 256
sines_of_720:
        sine_table 720
