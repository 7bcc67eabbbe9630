/* How the probe and each kind of particle look. */
#include "games/quantum/picture.h"

/* Lengths here are hundredths of the radius. */
static bool within(int x, int y, int radius)
{
    return x * x + y * y <= radius * radius;
}

static bool diamond(int x, int y)
{
    return abs(x) + abs(y) <= 125;
}

static bool ring(int x, int y)
{
    return within(x, y, 100) && !within(x, y, 45);
}

static bool streak(int x, int y)
{
    (void)x;
    return y >= 0 && y <= 50;
}

static bool ball(int x, int y)
{
    return within(x, y, 102);
}

static bool triangle(int x, int y)
{
    return 2 * abs(x) <= y + 112;
}

static bool open_star(int x, int y)
{
    return abs(abs(x) - abs(y)) <= 32 || within(x, y, 50);
}

static bool closed_star(int x, int y)
{
    return (abs(x) + 14) * (abs(y) + 14) <= 3600 && min_int(abs(x), abs(y)) <= 40;
}

static bool box_with_core(int x, int y)
{
    int out = max_int(abs(x), abs(y));
    return out > 58 || out < 24;
}

static bool cracked_box(int x, int y)
{
    return min_int(abs(x), abs(y)) > 26;
}

const struct look quantum_looks[KIND_COUNT] = {
    [KIND_GONE] = {{"@", diamond}, WHITE},
    [KIND_ELECTRON] = {{"o", ring}, BRIGHT | GREEN},
    [KIND_PHOTON] = {{"*", streak}, BRIGHT | GREEN},
    [KIND_NUCLEUS] = {{"(O)", ball}, BRIGHT | RED},
    [KIND_TRIANGLE] = {{"<T>", triangle}, TINT(5, 3, 0)},
    [KIND_PULSAR] = {{">P<", open_star}, BRIGHT | MAGENTA},
    [KIND_SPLITTER] = {{"[S]", box_with_core}, BRIGHT | YELLOW},
};

const struct shape *quantum_shape_of(const struct quantum *game, const struct particle *particle)
{
    static const struct shape resting_pulsar = {"-P-", closed_star};
    static const struct shape cracking_splitter = {"]S[", cracked_box};
    if (particle->kind == KIND_PULSAR && !quantum_pulsars_chase(game))
        return &resting_pulsar;
    if (quantum_is_cracking(particle))
        return &cracking_splitter;
    return &quantum_looks[particle->kind].shape;
}
