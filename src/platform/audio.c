#include "platform/audio.h"

#include "media/decode.h"
#include "platform/jukebox.h"
#include "platform/pitch.h"

#include <SDL.h>

/* The buffer lasts 12 ms, which is under a tick: players time their presses by these sounds. */
enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 512, VOICES = 24 };

/* A page mixes between its frames, so its buffer has to outlast a slow one. */
enum { PAGE_BUFFER_FRAMES = 2048 };

enum { LONGEST_FRAME_US = 100000 }; /* so that loading a room does not cut a fade short */

/* These are tunes, which would clash with the music. */
static const char *const JINGLES[] = {"pickup",  "unlock", "goal",     "save",    "rest",
                                      "victory", "defeat", "level_up", "the_end", NULL};
enum { JINGLE_GROUP = 1 };

/* What one of the mixer's channels last played. */
typedef struct Voice {
    const Mix_Chunk *sound; /* only to tell it from others */
    Mix_Chunk *pitched;     /* its own copy of that, unless the pitch is 1 */
    float volume;
    int32_t source;
    int64_t halfway_us;
} Voice;

struct Audio {
    Assets *assets;
    GHashTable *chunks; /* the last good version of each, by name */
    GHashTable *tried;  /* the names that have been loaded under this `version` of the assets */
    unsigned version;
    Jukebox *jukebox;
    int64_t then_us; /* when it last followed */
    float music_gain, sounds_gain;
    Voice voices[VOICES];
};

static void free_chunk(void *chunk) {
    Mix_FreeChunk(chunk);
}

Audio *audio_open(Assets *assets, bool in_page) {
    int frames = in_page ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) < 0 || Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, frames) < 0) {
        return NULL;
    }
    Mix_AllocateChannels(VOICES);
    Audio *audio = g_new0(Audio, 1);
    audio->assets = assets;
    audio->chunks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_chunk);
    audio->tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    audio->jukebox = jukebox_new(assets);
    audio_set_volumes(audio, 1, 1);
    Mix_VolumeMusic(0);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        for (int i = 0; i < VOICES; i++) {
            Mix_FreeChunk(audio->voices[i].pitched);
        }
        g_hash_table_unref(audio->chunks);
        g_hash_table_unref(audio->tried);
        jukebox_free(audio->jukebox);
        Mix_CloseAudio();
        g_free(audio);
    }
}

/* A broken file leaves the last good version. */
static void load(Audio *audio, const char *name) {
    g_autofree AssetFile *found = assets_find_sound(audio->assets, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = found ? asset_bytes(found, &error) : NULL;
    Mix_Chunk *chunk = decode_sound(file, &error);
    if (found && !chunk) {
        assets_complain(audio->assets, found->shown, error->message);
    } else {
        g_hash_table_insert(audio->chunks, g_strdup(name), chunk);
    }
}

static Mix_Chunk *sound_named(Audio *audio, const char *name) {
    if (audio->version != assets_version(audio->assets)) {
        audio->version = assets_version(audio->assets);
        g_hash_table_remove_all(audio->tried);
    }
    if (g_hash_table_add(audio->tried, g_strdup(name))) {
        load(audio, name);
    }
    return g_hash_table_lookup(audio->chunks, name);
}

static int mixer_volume(float gain) {
    return (int)SDL_ceilf(gain * MIX_MAX_VOLUME);
}

/* The one that the source is using, or else a free one, or else the oldest. */
static int channel_for(const Audio *audio, int32_t source) {
    for (int i = 0; source && i < VOICES; i++) {
        if (audio->voices[i].source == source && Mix_Playing(i)) {
            return i;
        }
    }
    int oldest = Mix_GroupOldest(-1);
    int idle = Mix_GroupAvailable(-1);
    return idle >= 0 ? idle : MAX(oldest, 0);
}

void audio_cue(Audio *audio, Cue cue, int64_t now_us) {
    Mix_Chunk *sound = audio ? sound_named(audio, cue.name) : NULL;
    if (!sound) {
        return;
    }
    int channel = channel_for(audio, cue.source);
    Voice *voice = &audio->voices[channel];
    if (cue.yields && Mix_Playing(channel) && voice->source == cue.source && voice->sound == sound &&
        now_us <= voice->halfway_us) {
        return;
    }
    Mix_Chunk *pitched = cue.pitch == 1 ? NULL : chunk_at_pitch(sound, cue.pitch);
    Mix_Chunk *played = pitched ? pitched : sound;
    Mix_HaltChannel(channel);
    Mix_FreeChunk(voice->pitched);
    *voice = (Voice){sound, pitched, cue.volume, cue.source, now_us + chunk_duration_us(played) / 2};
    Mix_Volume(channel, mixer_volume(audio->sounds_gain * cue.volume));
    Mix_GroupChannel(channel, g_strv_contains(JINGLES, cue.name) ? JINGLE_GROUP : -1);
    Mix_PlayChannel(channel, played, 0);
}

void audio_music(Audio *audio, Music music, int64_t now_us) {
    if (audio) {
        float seconds = (float)MIN(now_us - audio->then_us, LONGEST_FRAME_US) / G_USEC_PER_SEC;
        audio->then_us = now_us;
        music.quiet |= audio->sounds_gain > 0 && Mix_GroupOldest(JINGLE_GROUP) >= 0;
        Mix_VolumeMusic(mixer_volume(audio->music_gain * jukebox_follow(audio->jukebox, music, seconds)));
    }
}

void audio_set_volumes(Audio *audio, float music, float sounds) {
    if (audio) {
        audio->music_gain = music * music;
        audio->sounds_gain = sounds * sounds;
        for (int i = 0; i < VOICES; i++) {
            Mix_Volume(i, mixer_volume(audio->sounds_gain * audio->voices[i].volume));
        }
    }
}
