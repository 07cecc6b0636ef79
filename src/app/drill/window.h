/* Joins a drill to a window, devices and sound. */
#ifndef APP_DRILL_WINDOW_H
#define APP_DRILL_WINDOW_H

#include "app/drill/drill.h"
#include "app/platform/platform.h"
#include "content/inputs.h"

/* Plays `playback`, which may be NULL, and then the player's input until the program is told to quit. With a
 * `screenshot` path it instead runs the playback at full speed, and writes the frame after it. */
bool drill_run(Drill *drill, const Inputs *playback, const char *screenshot, GError **error);

#endif
