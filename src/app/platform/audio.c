#include "app/platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

/* The buffer lasts 12 ms, which is under a tick: players time their presses by these sounds. */
enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 512, VOICES = 24 };

struct Audio {
    Assets *assets;
    GHashTable *chunks; /* by name; NULL for one that cannot be played */
    unsigned version;   /* of the assets that they came from */
};

static void free_chunk(void *chunk) {
    Mix_FreeChunk(chunk);
}

Audio *audio_open(Assets *assets) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) < 0 || Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES) < 0) {
        return NULL;
    }
    Mix_AllocateChannels(VOICES);
    Audio *audio = g_new0(Audio, 1);
    audio->assets = assets;
    audio->chunks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_chunk);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        g_hash_table_unref(audio->chunks);
        Mix_CloseAudio();
        g_free(audio);
    }
}

static Mix_Chunk *load(Assets *assets, const char *name) {
    g_autofree char *path = assets_find_sound(assets, name);
    SDL_RWops *stream = path ? SDL_RWFromFile(path, "rb") : NULL;
    Mix_Chunk *chunk = stream ? Mix_LoadWAV_RW(stream, 0) : NULL; /* Mix_LoadWAV leaves a damaged file open */
    if (path && !chunk) {
        assets_complain(assets, path, Mix_GetError());
    }
    if (stream) {
        SDL_RWclose(stream);
    }
    return chunk;
}

void audio_play(Audio *audio, const char *name) {
    if (!audio) {
        return;
    }
    if (audio->version != assets_version(audio->assets)) {
        audio->version = assets_version(audio->assets);
        g_hash_table_remove_all(audio->chunks);
    }
    if (!g_hash_table_contains(audio->chunks, name)) {
        g_hash_table_insert(audio->chunks, g_strdup(name), load(audio->assets, name));
    }
    Mix_Chunk *chunk = g_hash_table_lookup(audio->chunks, name);
    if (chunk && Mix_PlayChannel(-1, chunk, 0) < 0) {
        Mix_PlayChannel(Mix_GroupOldest(-1), chunk, 0);
    }
}
