#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "media/assets.h"
#include "media/cue.h"
#include "sim/music.h"

typedef struct Audio Audio;

/* NULL without an audio device. The calls that take one accept that. */
Audio *audio_open(Assets *assets, bool in_page);
void audio_close(Audio *audio);
void audio_cue(Audio *audio, Cue cue, int64_t now_us);

/* Called in every frame, with what should be playing. */
void audio_music(Audio *audio, Music music, int64_t now_us);

/* Each is from 0, which is silent, to 1, which it starts at. Equal steps sound about equal. */
void audio_set_volumes(Audio *audio, float music, float sounds);

#endif
