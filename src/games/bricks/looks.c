#include "games/bricks/looks.h"

#define PLAIN(colour)     \
    {                     \
        L"▁▁▁▕",          \
        {                 \
            BLACK, colour \
        }                 \
    }

const struct brick_look brick_looks[UINT8_MAX + 1] = {
    ['d'] = PLAIN(RED),
    ['e'] = PLAIN(BRIGHT | RED),
    ['f'] = PLAIN(BRIGHT | YELLOW),
    ['g'] = PLAIN(GREEN),
    ['h'] = PLAIN(CYAN),
    ['i'] = PLAIN(BRIGHT | BLUE),
    ['j'] = PLAIN(MAGENTA),
    ['k'] = PLAIN(BRIGHT | WHITE),
    ['F'] = PLAIN(YELLOW),
    ['G'] = PLAIN(BRIGHT | GREEN),
    ['H'] = PLAIN(BRIGHT | CYAN),
    ['I'] = PLAIN(BLUE),
    ['J'] = PLAIN(BRIGHT | MAGENTA),
    ['K'] = PLAIN(WHITE),
    ['a'] = {L"▁/▁▕", {BLACK, WHITE}},
    ['b'] = {L"▁2▁▕", {BLACK, WHITE}},
    ['c'] = {L"▁3▁▕", {BLACK, YELLOW}},
    ['v'] = {L"▁4▁▕", {BRIGHT | WHITE, BLUE}},
    ['x'] = {L"+1+▕", {BLACK, BRIGHT | CYAN}},
    ['y'] = {L"+2+▕", {BLACK, BRIGHT | GREEN}},
    ['z'] = {L"+3+▕", {BLACK, GREEN}},
    ['*'] = {L"<**>", {BRIGHT | YELLOW, RED}},
    ['!'] = {L"(())", {BRIGHT | WHITE, MAGENTA}},
    ['#'] = {L"[==]", {BRIGHT | WHITE, GREY}},
    ['@'] = {L"[??]", {BRIGHT | YELLOW, GREY}},
    ['E'] = {L"▒▒▒▒", {WHITE, BLACK}},
};

const struct capsule_look capsule_looks[CAPSULE_KINDS] = {
    [CAPSULE_LONGER] = {"WIDE", "A longer paddle", BRIGHT | GREEN},
    [CAPSULE_SHORTER] = {"SLIM", "A shorter paddle!", BRIGHT | RED},
    [CAPSULE_SLOW] = {"SLOW", "A slower ball", BRIGHT | GREEN},
    [CAPSULE_FAST] = {"FAST", "A faster ball!", BRIGHT | RED},
    [CAPSULE_CATCH] = {"GRAB", "Catch, aim, then fire", BRIGHT | CYAN},
    [CAPSULE_BALL] = {"BALL", "An extra ball", BRIGHT | CYAN},
    [CAPSULE_LASER] = {"BEAM", "Fire shoots the laser", BRIGHT | MAGENTA},
    [CAPSULE_PIERCE] = {"THRU", "The ball cuts through", BRIGHT | MAGENTA},
    [CAPSULE_FLOOR] = {"SAFE", "A floor, for a while", BRIGHT | GREEN},
    [CAPSULE_LIFE] = {"1UP!", "An extra life", BRIGHT | GREEN},
    [CAPSULE_POINTS] = {NULL, "Bonus", BRIGHT | YELLOW},
};
