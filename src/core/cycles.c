#include "core/cycles.h"

const struct tv_standard tv_standards[TV_COUNT] = {
    [TV_NTSC] = {"ntsc", 60, 3, 37, 192, 30},
    [TV_PAL] = {"pal", 50, 3, 45, 228, 36},
};

const char *const phase_names[PHASE_COUNT] = {"input", "motion", "collision", "pilot"};

#define ROUTINE_LABEL(id, label, estimate) label,
const char *const routine_names[ROUTINE_COUNT] = {ROUTINES(ROUTINE_LABEL)};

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
