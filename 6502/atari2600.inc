; The registers of the television chip (TIA) and of the timer and ports (RIOT) that are used here.

VSYNC   = $00
VBLANK  = $01
WSYNC   = $02
NUSIZ0  = $04
NUSIZ1  = $05
COLUP0  = $06
COLUP1  = $07
COLUPF  = $08
COLUBK  = $09
CTRLPF  = $0A
INPT4   = $0C
PF1     = $0E
PF2     = $0F
RESP0   = $10
GRP0    = $1B
GRP1    = $1C
HMP0    = $20
HMOVE   = $2A
HMCLR   = $2B

SWCHA   = $280
INTIM   = $284
TIMINT  = $285
TIM64T  = $296

CYCLES_PER_LINE = 76
VBLANK_LINES    = 37
PICTURE_LINES   = 192
OVERSCAN_LINES  = 30
