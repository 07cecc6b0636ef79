#include "platform/pitch.h"

#include <SDL.h>

typedef struct Spec {
    int rate, channels;
    Uint16 format;
    Uint32 frame_size;
} Spec;

static Spec mixer_spec(void) {
    Spec spec = {0};
    Mix_QuerySpec(&spec.rate, &spec.format, &spec.channels);
    spec.frame_size = SDL_AUDIO_BITSIZE(spec.format) / 8U * (Uint32)spec.channels;
    return spec;
}

int64_t chunk_duration_us(const Mix_Chunk *chunk) {
    Spec spec = mixer_spec();
    return (int64_t)(chunk->alen / spec.frame_size) * 1000000 / spec.rate;
}

/* It is converted in one piece, because the streams of SDL 2.26 click between pieces and lose the end. */
Mix_Chunk *chunk_at_pitch(const Mix_Chunk *chunk, float pitch) {
    Spec spec = mixer_spec();
    Uint8 channels = (Uint8)spec.channels;
    int rate = (int)SDL_roundf((float)spec.rate * pitch);
    SDL_AudioCVT work;
    if (SDL_BuildAudioCVT(&work, spec.format, channels, rate, spec.format, channels, spec.rate) <= 0 ||
        chunk->alen > (Uint32)(SDL_MAX_SINT32 / work.len_mult)) {
        return NULL;
    }
    work.len = (int)chunk->alen;
    work.buf = SDL_malloc((size_t)work.len * (size_t)work.len_mult);
    if (!work.buf) {
        return NULL;
    }
    SDL_memcpy(work.buf, chunk->abuf, chunk->alen);
    Mix_Chunk *pitched = SDL_ConvertAudio(&work) == 0 ? Mix_QuickLoad_RAW(work.buf, (Uint32)work.len_cvt) : NULL;
    if (!pitched) {
        SDL_free(work.buf);
        return NULL;
    }
    /* Mix_FreeChunk is to free the samples too, which need much less room than converting them did. */
    Uint8 *shrunk = SDL_realloc(work.buf, SDL_max(pitched->alen, 1));
    pitched->abuf = shrunk ? shrunk : work.buf;
    pitched->allocated = 1;
    return pitched;
}
