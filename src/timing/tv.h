/* The television standards: how long a frame is, and what an overlong one does to the picture. */
#ifndef TIMING_TV_H
#define TIMING_TV_H

#include "base/base.h"

enum { CYCLES_PER_LINE = 76 };

enum tv { TV_NTSC, TV_PAL, TV_COUNT };

struct tv_standard {
    const char *name;
    int frames_per_second;
    int vsync_lines, vblank_lines, picture_lines, overscan_lines;
};

extern const struct tv_standard tv_standards[TV_COUNT];

/* The cycles of vertical blank and overscan, when the processor is not drawing. */
int tv_budget_cycles(enum tv tv);

/* The length of a frame whose logic took `cycles`. An overrun adds whole lines. */
int tv_frame_lines(enum tv tv, int cycles);

/*
 * How far the picture has slipped, in lines, after one more frame. A television's vertical hold
 * lets it slip by what the frame was too long, and pulls it back once frames are right again.
 */
int tv_roll(enum tv tv, int slipped_lines, int cycles);

#endif
