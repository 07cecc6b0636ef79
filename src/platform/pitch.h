/* Playing a sound faster or slower, which the mixer cannot do. The mixer must be open. */
#ifndef PLATFORM_PITCH_H
#define PLATFORM_PITCH_H

#include <SDL_mixer.h>

/* A copy that plays `pitch` times as fast, for Mix_FreeChunk; or NULL. */
Mix_Chunk *chunk_at_pitch(const Mix_Chunk *chunk, float pitch);

int64_t chunk_duration_us(const Mix_Chunk *chunk);

#endif
