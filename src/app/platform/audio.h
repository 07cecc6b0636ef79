#ifndef APP_PLATFORM_AUDIO_H
#define APP_PLATFORM_AUDIO_H

#include "app/assets.h"

typedef struct Audio Audio;

/* NULL without an audio device. The calls that take one accept that. */
Audio *audio_open(Assets *assets);
void audio_close(Audio *audio);
void audio_play(Audio *audio, const char *name);

/* Each is from 0, which is silent, to 1, which it starts at. Equal steps sound about equal. */
void audio_set_volumes(Audio *audio, float music, float sounds);

/* Decodes a file as playing would, within the same limits. The mixer must be open. If not, SDL's error says why. */
bool audio_can_play(const char *path);

#endif
