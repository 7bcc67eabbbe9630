/* How the probe and each kind of particle look. */
#include "games/quantum/picture.h"

enum { SPLIT_WARNING_TICKS = 60 };

/* clang-format off */
const struct look quantum_looks[KIND_COUNT] = {
    [KIND_GONE] = {{"@", {".##.",
                          "####",
                          "####",
                          ".##."}}, WHITE},
    [KIND_ELECTRON] = {{"o", {NULL}}, GREEN},
    [KIND_PHOTON] = {{"*", {NULL}}, BRIGHT | GREEN},
    [KIND_NUCLEUS] = {{"(O)", {".####.",
                               "######",
                               "######",
                               "######",
                               "######",
                               ".####."}}, BRIGHT | RED},
    [KIND_TRIANGLE] = {{"<T>", {"..##..",
                                "..##..",
                                ".####.",
                                ".####.",
                                "######"}}, YELLOW},
    [KIND_PULSAR] = {{">P<", {"#...#",
                              ".###.",
                              ".###.",
                              ".###.",
                              "#...#"}}, BRIGHT | MAGENTA},
    [KIND_SPLITTER] = {{"[S]", {"#####",
                                "#...#",
                                "#.#.#",
                                "#...#",
                                "#####"}}, BRIGHT | YELLOW},
};

static const struct shape resting_pulsar = {"-P-", {"..#..",
                                                    "..#..",
                                                    "#####",
                                                    "..#..",
                                                    "..#.."}};

static const struct shape cracking_splitter = {"]S[", {"##.##",
                                                       "##.##",
                                                       ".....",
                                                       "##.##",
                                                       "##.##"}};
/* clang-format on */

const struct shape *quantum_shape_of(const struct quantum *game, const struct particle *particle)
{
    if (particle->kind == KIND_PULSAR && !quantum_pulsars_chase(game))
        return &resting_pulsar;
    if (particle->splits_left > 0 && particle->timer < SPLIT_WARNING_TICKS)
        return &cracking_splitter;
    return &quantum_looks[particle->kind].shape;
}
