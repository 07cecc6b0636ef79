/* Joins a drill to a window, devices and sound. */
#ifndef PLAYER_DRILL_WINDOW_H
#define PLAYER_DRILL_WINDOW_H

#include "platform/platform.h"
#include "player/drill/drill.h"
#include "stored/recordings/inputs.h"

/* Plays `playback`, which may be NULL, and then the player's input until the program is told to quit. With a
 * `screenshot` path it instead runs the playback at full speed, and writes the frame after it. */
bool drill_run(Drill *drill, const Inputs *playback, const char *screenshot, GError **error);

#endif
