#include "app/platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>

/* The buffer lasts 12 ms, which is under a tick: players time their presses by these sounds. */
enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 512, VOICES = 24, SOUND_MAX_SECONDS = 600 };

struct Audio {
    Assets *assets;
    GHashTable *chunks; /* the last good version of each, by name */
    GHashTable *tried;  /* the names that have been loaded under this `version` of the assets */
    unsigned version;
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
    audio->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        g_hash_table_unref(audio->chunks);
        g_hash_table_unref(audio->tried);
        Mix_CloseAudio();
        g_free(audio);
    }
}

/* Negative if it is neither WAV nor Ogg Vorbis. The mixer would try any format that it knows, some of which open other
 * files, and a kilobyte at one sample a second would grow to gigabytes. */
static double seconds_of(SDL_RWops *stream) {
    char magic[4] = {0};
    SDL_RWread(stream, magic, 1, sizeof magic);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    double seconds = -1;
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (memcmp(magic, "OggS", sizeof magic) == 0) {
        Mix_Music *music = Mix_LoadMUSType_RW(stream, MUS_OGG, 0);
        seconds = music ? Mix_MusicDuration(music) : -1;
        Mix_FreeMusic(music);
    } else if (SDL_LoadWAV_RW(stream, 0, &spec, &samples, &size)) {
        seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
        SDL_FreeWAV(samples);
    }
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return seconds;
}

/* NULL with SDL's error set. */
static Mix_Chunk *decode(const char *path) {
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (!stream) {
        return NULL;
    }
    Mix_Chunk *chunk = NULL;
    if (SDL_RWsize(stream) > (Sint64)ASSET_MAX_MIB << 20U) {
        SDL_SetError("it is larger than %d MiB", ASSET_MAX_MIB);
    } else {
        double seconds = seconds_of(stream);
        if (seconds > SOUND_MAX_SECONDS) {
            SDL_SetError("it lasts more than %d seconds", SOUND_MAX_SECONDS);
        } else if (seconds >= 0) {
            chunk = Mix_LoadWAV_RW(stream, 0); /* Mix_LoadWAV leaves a damaged file open */
        }
    }
    SDL_RWclose(stream);
    return chunk;
}

bool audio_can_play(const char *path) {
    Mix_Chunk *chunk = decode(path);
    bool decoded = chunk != NULL;
    Mix_FreeChunk(chunk);
    return decoded;
}

/* A broken file leaves the last good version. */
static void load(Audio *audio, const char *name) {
    g_autofree char *path = assets_find_sound(audio->assets, name);
    Mix_Chunk *chunk = path ? decode(path) : NULL;
    if (path && !chunk) {
        assets_complain(audio->assets, path, Mix_GetError());
    } else {
        g_hash_table_insert(audio->chunks, g_strdup(name), chunk);
    }
}

void audio_play(Audio *audio, const char *name) {
    if (!audio) {
        return;
    }
    if (audio->version != assets_version(audio->assets)) {
        audio->version = assets_version(audio->assets);
        g_hash_table_remove_all(audio->tried);
    }
    if (g_hash_table_add(audio->tried, g_strdup(name))) {
        load(audio, name);
    }
    Mix_Chunk *chunk = g_hash_table_lookup(audio->chunks, name);
    if (chunk && Mix_PlayChannel(-1, chunk, 0) < 0) {
        Mix_PlayChannel(Mix_GroupOldest(-1), chunk, 0);
    }
}

static int mixer_volume(float volume) {
    return (int)SDL_ceilf(volume * volume * MIX_MAX_VOLUME);
}

void audio_set_volumes(Audio *audio, float music, float sounds) {
    if (audio) {
        Mix_VolumeMusic(mixer_volume(music));
        Mix_Volume(-1, mixer_volume(sounds));
    }
}
