#include "timing/tv.h"

const struct tv_standard tv_standards[TV_COUNT] = {
    [TV_NTSC] = {"ntsc", 60, 3, 37, 192, 30},
    [TV_PAL] = {"pal", 50, 3, 45, 228, 36},
};

int tv_budget_cycles(enum tv tv)
{
    return (tv_standards[tv].vblank_lines + tv_standards[tv].overscan_lines) * CYCLES_PER_LINE;
}

int tv_frame_lines(enum tv tv, int cycles)
{
    int logic_cycles = max_int(cycles, tv_budget_cycles(tv));
    int logic_lines = (logic_cycles + CYCLES_PER_LINE - 1) / CYCLES_PER_LINE;
    return tv_standards[tv].vsync_lines + tv_standards[tv].picture_lines + logic_lines;
}

int tv_roll(enum tv tv, int slipped_lines, int cycles)
{
    enum { SETTLING_FRAMES = 8 };
    int standard = tv_frame_lines(tv, 0);
    int extra = tv_frame_lines(tv, cycles) - standard;
    if (extra)
        return (slipped_lines + extra) % standard;
    int astray = slipped_lines > standard / 2 ? slipped_lines - standard : slipped_lines;
    return (slipped_lines - astray / SETTLING_FRAMES - sign_of(astray)) % standard;
}
