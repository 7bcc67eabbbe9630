/* A loop, its boxes and some lettered points, drawn as text for `explain loop`. */
#ifndef CLI_LOOP_PICTURE_H
#define CLI_LOOP_PICTURE_H

#include "base/text.h"
#include "collision/loop.h"

char loop_picture_letter(int point);

/* Without its trailing spaces and blank rows. The loop must have its inner box. */
void loop_picture_add(struct text *out, const struct loop *loop, const struct vector *points,
                      int point_count);

#endif
