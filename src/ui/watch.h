/* The watch screen: a recording or a script at the pace of play, with pause, speed and seeking. */
#ifndef UI_WATCH_H
#define UI_WATCH_H

#include "match/runner.h"
#include "ui/arcade.h"

/*
 * Shows a file until the viewer leaves, and follows it if it grows. Returns STEP_DONE, or the
 * step at which reading failed.
 */
enum step watch_file(struct arcade *arcade, struct runner *runner);

/* The same for a script on a pipe, but it leaves at the end. `printed` gets the script's output. */
enum step watch_script(struct arcade *arcade, struct runner *runner, struct text *printed);

/* From a list: any problem is told on screen. */
void watch_path(struct arcade *arcade, const char *path);

#endif
