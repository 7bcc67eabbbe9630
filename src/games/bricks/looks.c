/* How bricks and capsules look. */
#include "games/bricks/picture.h"

/* A brick that must go is drawn a column short, which leaves mortar between it and the next. */
const struct brick_look brick_looks[UINT8_MAX + 1] = {
    ['d'] = {L"▇▇▇", {RED, BLACK}, TINT(5, 1, 1), TINT(3, 0, 0)},
    ['e'] = {L"▇▇▇", {BRIGHT | RED, BLACK}, TINT(5, 2, 2), TINT(5, 0, 0)},
    ['f'] = {L"▇▇▇", {BRIGHT | YELLOW, BLACK}, TINT(5, 5, 2), TINT(4, 4, 0)},
    ['g'] = {L"▇▇▇", {GREEN, BLACK}, TINT(1, 4, 1), TINT(0, 2, 0)},
    ['h'] = {L"▇▇▇", {CYAN, BLACK}, TINT(1, 4, 4), TINT(0, 2, 3)},
    ['i'] = {L"▇▇▇", {BRIGHT | BLUE, BLACK}, TINT(2, 3, 5), TINT(1, 1, 4)},
    ['j'] = {L"▇▇▇", {MAGENTA, BLACK}, TINT(4, 1, 5), TINT(2, 0, 3)},
    ['k'] = {L"▇▇▇", {WHITE, BLACK}, TINT_GREY(22), TINT_GREY(15)},
    ['F'] = {L"▇▇▇", {YELLOW, BLACK}, TINT(5, 3, 1), TINT(4, 2, 0)},
    ['G'] = {L"▇▇▇", {BRIGHT | GREEN, BLACK}, TINT(3, 5, 2), TINT(1, 4, 0)},
    ['H'] = {L"▇▇▇", {BRIGHT | CYAN, BLACK}, TINT(3, 5, 5), TINT(0, 4, 4)},
    ['I'] = {L"▇▇▇", {BLUE, BLACK}, TINT(1, 2, 5), TINT(0, 0, 3)},
    ['J'] = {L"▇▇▇", {BRIGHT | MAGENTA, BLACK}, TINT(5, 3, 5), TINT(5, 0, 4)},
    ['K'] = {L"▇▇▇", {WHITE, BLACK}, TINT_GREY(22), TINT_GREY(15)},
    ['a'] = {L"·1·", {BLACK, WHITE}, TINT_GREY(21), TINT_GREY(16)},
    ['b'] = {L"·2·", {BLACK, WHITE}, TINT_GREY(21), TINT_GREY(16)},
    ['c'] = {L"·3·", {BLACK, YELLOW}, TINT(5, 4, 2), TINT(4, 3, 0)},
    ['v'] = {L"·4·", {BRIGHT | WHITE, BLUE}, TINT(1, 2, 5), TINT(0, 1, 3)},
    ['x'] = {L"+1+", {BLACK, BRIGHT | CYAN}, TINT(3, 5, 5), TINT(1, 4, 4)},
    ['y'] = {L"+2+", {BLACK, BRIGHT | GREEN}, TINT(3, 5, 3), TINT(1, 4, 1)},
    ['z'] = {L"+3+", {BLACK, GREEN}, TINT(2, 4, 2), TINT(0, 3, 0)},
    ['*'] = {L">*<", {BRIGHT | YELLOW, RED}, TINT(5, 1, 0), TINT(3, 0, 0)},
    ['!'] = {L"(!)", {BRIGHT | WHITE, MAGENTA}, TINT(4, 1, 4), TINT(2, 0, 2)},
    ['#'] = {L"[==]", {BRIGHT | WHITE, GREY}, TINT_GREY(13), TINT_GREY(8)},
    ['@'] = {L"[??]", {BRIGHT | YELLOW, GREY}, TINT_GREY(13), TINT_GREY(8)},
    ['E'] = {L"▒▒▒▒", {WHITE, BLACK}, TINT_GREY(7), TINT_GREY(5)},
};

const struct capsule_look capsule_looks[CAPSULE_KINDS] = {
    [CAPSULE_LONGER] = {"WIDE", "A longer paddle", BRIGHT | GREEN, false},
    [CAPSULE_SHORTER] = {"SLIM", "A shorter paddle!", BRIGHT | RED, true},
    [CAPSULE_SLOW] = {"SLOW", "A slower ball", BRIGHT | GREEN, false},
    [CAPSULE_FAST] = {"FAST", "A faster ball!", BRIGHT | RED, true},
    [CAPSULE_CATCH] = {"GRAB", "Catch, aim, then fire", BRIGHT | CYAN, false},
    [CAPSULE_BALL] = {"BALL", "An extra ball", BRIGHT | CYAN, false},
    [CAPSULE_LASER] = {"BEAM", "Fire shoots the laser", BRIGHT | MAGENTA, false},
    [CAPSULE_PIERCE] = {"THRU", "The ball cuts through", BRIGHT | MAGENTA, false},
    [CAPSULE_FLOOR] = {"SAFE", "A floor, for a while", BRIGHT | GREEN, false},
    [CAPSULE_LIFE] = {"1UP!", "An extra life", BRIGHT | GREEN, false},
    [CAPSULE_POINTS] = {NULL, "Bonus", BRIGHT | YELLOW, false},
};
