#include "media/decode.h"

#include "media/surface.h"

#include <SDL.h>
#include <stdbool.h>

enum { MAX_SECONDS = 600 };

static bool has_at(GBytes *file, size_t place, const char *mark) {
    const void *bytes = g_bytes_get_region(file, 1, place, strlen(mark));
    return bytes && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* Left to itself, the mixer would try any format that it knows, and some of those open other files. */
static Mix_MusicType type_of(GBytes *file) {
    if (has_at(file, 0, "OggS")) {
        return has_at(file, 28, "OpusHead") ? MUS_OPUS : MUS_OGG;
    }
    if (has_at(file, 0, "fLaC")) {
        return MUS_FLAC;
    }
    const uint8_t *start = g_bytes_get_region(file, 1, 0, 2);
    bool layer_3 = start && start[0] == 0xFF && (start[1] & 0xE6U) == 0xE2;
    return layer_3 || has_at(file, 0, "ID3") ? MUS_MP3 : MUS_WAV;
}

/* Negative if it cannot be opened. */
static double seconds_of(GBytes *file) {
    double seconds = -1;
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (type_of(file) != MUS_WAV) {
        Mix_Music *music = Mix_LoadMUSType_RW(stream_of(file), type_of(file), 1);
        seconds = music ? Mix_MusicDuration(music) : -1;
        Mix_FreeMusic(music);
    } else if (SDL_LoadWAV_RW(stream_of(file), 1, &spec, &samples, &size)) {
        seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
        SDL_FreeWAV(samples);
    }
    return seconds;
}

/* Negative unless it is within the limit. A kilobyte at one sample a second would grow to gigabytes. */
static double allowed_seconds(GBytes *file) {
    double seconds = seconds_of(file);
    return seconds > MAX_SECONDS ? SDL_SetError("it lasts more than %d seconds", MAX_SECONDS) : seconds;
}

Mix_Chunk *decode_sound(GBytes *file, GError **error) {
    if (!file) {
        return NULL;
    }
    if (allowed_seconds(file) < 0) {
        return fail_with_sdl_error(error);
    }
    SDL_RWops *stream = stream_of(file);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(stream, 0); /* asked to, it would leave a damaged file's open */
    SDL_RWclose(stream);
    return chunk ? chunk : fail_with_sdl_error(error);
}

Track *decode_track(GBytes *file, GError **error) {
    if (!file) {
        return NULL;
    }
    double seconds = allowed_seconds(file);
    if (seconds == 0) {
        SDL_SetError("it is empty");
    }
    Mix_Music *stream = seconds > 0 ? Mix_LoadMUSType_RW(stream_of(file), type_of(file), 1) : NULL;
    return stream ? g_memdup2(&(Track){g_bytes_ref(file), stream}, sizeof(Track)) : fail_with_sdl_error(error);
}

void track_free(Track *track) {
    if (track) {
        Mix_FreeMusic(track->stream);
        g_bytes_unref(track->file);
        g_free(track);
    }
}
