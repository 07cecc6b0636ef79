#include "app/platform/decode.h"

#include "app/assets.h"

#include <SDL.h>

enum { MAX_SECONDS = 600 };

static SDL_RWops *read_from(GBytes *file) {
    return SDL_RWFromConstMem(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file));
}

static bool is_ogg(GBytes *file) {
    return g_bytes_get_size(file) >= 4 && memcmp(g_bytes_get_data(file, NULL), "OggS", 4) == 0;
}

/* Negative if it is neither WAV nor Ogg Vorbis. The mixer would try any format that it knows, some of which open other
 * files, and a kilobyte at one sample a second would grow to gigabytes. */
static double seconds_of(GBytes *file) {
    double seconds = -1;
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (is_ogg(file)) {
        Mix_Music *music = Mix_LoadMUSType_RW(read_from(file), MUS_OGG, 1);
        seconds = music ? Mix_MusicDuration(music) : -1;
        Mix_FreeMusic(music);
    } else if (SDL_LoadWAV_RW(read_from(file), 1, &spec, &samples, &size)) {
        seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
        SDL_FreeWAV(samples);
    }
    return seconds;
}

static GBytes *read_within_limits(const char *path, double *seconds) {
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (!stream) {
        return NULL;
    }
    if (SDL_RWsize(stream) > (Sint64)ASSET_MAX_MIB << 20U) {
        SDL_RWclose(stream);
        SDL_SetError("it is larger than %d MiB", ASSET_MAX_MIB);
        return NULL;
    }
    size_t size = 0;
    void *bytes = SDL_LoadFile_RW(stream, &size, 1);
    g_autoptr(GBytes) file = g_bytes_new_with_free_func(bytes, size, SDL_free, bytes);
    *seconds = size ? seconds_of(file) : SDL_SetError("it is empty");
    if (*seconds > MAX_SECONDS) {
        SDL_SetError("it lasts more than %d seconds", MAX_SECONDS);
        return NULL;
    }
    return *seconds >= 0 ? g_steal_pointer(&file) : NULL;
}

Mix_Chunk *decode_sound(const char *path) {
    double seconds = 0;
    g_autoptr(GBytes) file = read_within_limits(path, &seconds);
    if (!file) {
        return NULL;
    }
    SDL_RWops *stream = read_from(file);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(stream, 0); /* asked to, it would leave a damaged file's open */
    SDL_RWclose(stream);
    return chunk;
}

Track *decode_track(const char *path) {
    double seconds = 0;
    g_autoptr(GBytes) file = read_within_limits(path, &seconds);
    if (file && seconds <= 0) {
        SDL_SetError("it is empty");
        return NULL;
    }
    Mix_Music *stream = file ? Mix_LoadMUSType_RW(read_from(file), is_ogg(file) ? MUS_OGG : MUS_WAV, 1) : NULL;
    return stream ? g_memdup2(&(Track){g_steal_pointer(&file), stream}, sizeof(Track)) : NULL;
}

void track_free(Track *track) {
    if (track) {
        Mix_FreeMusic(track->stream);
        g_bytes_unref(track->file);
        g_free(track);
    }
}
