/* Writes a recording as it is played, so that a crash loses at most its last second. */
#ifndef STORED_RECORDINGS_RECORDER_H
#define STORED_RECORDINGS_RECORDER_H

#include "sim/world.h"
#include "stored/recordings/inputs.h"

typedef struct Recorder Recorder;

/* `model` gives the seed and the start, which are read at the first tick; it and `game` must outlive the Recorder. A
 * file that is at `path` stays there until the first second has been played, or a shorter recording is closed. */
Recorder *recorder_new(const Game *game, const char *path, const Inputs *model);

/* After each tick, with its input and the World that it left. False when writing begins to fail, as on a full disk;
 * the ticks are kept, and written once they can be. */
bool recorder_add(Recorder *recorder, const TfInput *input, const World *world, GError **error);

/* Goes on with a translated copy of its game. */
void recorder_reword(Recorder *recorder, const Game *game);

/* For rewinding: keeps only the first `ticks` ticks. The file follows at the next check, so this is cheap. */
void recorder_cut(Recorder *recorder, uint32_t ticks);

/* Ends the file and frees the Recorder, which may be NULL. `world` is the one after the last tick that is kept. */
bool recorder_close(Recorder *recorder, const World *world, GError **error);

#endif
