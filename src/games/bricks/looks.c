/* How bricks and capsules look. */
#include "games/bricks/picture.h"

/* A brick that must go is drawn a column short, which leaves mortar between it and the next. */
const struct brick_look brick_looks[UINT8_MAX + 1] = {
    ['d'] = {L"▇▇▇", {RED, BLACK}},
    ['e'] = {L"▇▇▇", {BRIGHT | RED, BLACK}},
    ['f'] = {L"▇▇▇", {BRIGHT | YELLOW, BLACK}},
    ['g'] = {L"▇▇▇", {GREEN, BLACK}},
    ['h'] = {L"▇▇▇", {CYAN, BLACK}},
    ['i'] = {L"▇▇▇", {BRIGHT | BLUE, BLACK}},
    ['j'] = {L"▇▇▇", {MAGENTA, BLACK}},
    ['k'] = {L"▇▇▇", {WHITE, BLACK}},
    ['F'] = {L"▇▇▇", {YELLOW, BLACK}},
    ['G'] = {L"▇▇▇", {BRIGHT | GREEN, BLACK}},
    ['H'] = {L"▇▇▇", {BRIGHT | CYAN, BLACK}},
    ['I'] = {L"▇▇▇", {BLUE, BLACK}},
    ['J'] = {L"▇▇▇", {BRIGHT | MAGENTA, BLACK}},
    ['K'] = {L"▇▇▇", {WHITE, BLACK}},
    ['a'] = {L"·1·", {BLACK, WHITE}},
    ['b'] = {L"·2·", {BLACK, WHITE}},
    ['c'] = {L"·3·", {BLACK, YELLOW}},
    ['v'] = {L"·4·", {BRIGHT | WHITE, BLUE}},
    ['x'] = {L"+1+", {BLACK, BRIGHT | CYAN}},
    ['y'] = {L"+2+", {BLACK, BRIGHT | GREEN}},
    ['z'] = {L"+3+", {BLACK, GREEN}},
    ['*'] = {L">*<", {BRIGHT | YELLOW, RED}},
    ['!'] = {L"(!)", {BRIGHT | WHITE, MAGENTA}},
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
