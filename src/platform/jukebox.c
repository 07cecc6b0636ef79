#include "platform/jukebox.h"

#include "media/decode.h"

#define FADE_SECONDS 0.4F
#define QUIET 0.35F

struct Jukebox {
    Assets *assets;
    char *name;         /* of the track that is on, or NULL */
    Track *track;       /* NULL in silence, and if its file is missing or broken */
    unsigned version;   /* of the assets, when that file was read */
    GHashTable *places; /* for each name, the second at which it left off */
    float gain;
};

Jukebox *jukebox_new(Assets *assets) {
    Jukebox *jukebox = g_new0(Jukebox, 1);
    jukebox->assets = assets;
    jukebox->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return jukebox;
}

void jukebox_free(Jukebox *jukebox) {
    track_free(jukebox->track);
    g_hash_table_unref(jukebox->places);
    g_free(jukebox->name);
    g_free(jukebox);
}

static void stop(Jukebox *jukebox) {
    if (jukebox->track) {
        double place = Mix_GetMusicPosition(jukebox->track->stream);
        g_hash_table_insert(jukebox->places, g_strdup(jukebox->name), g_memdup2(&place, sizeof place));
        g_clear_pointer(&jukebox->track, track_free);
    }
}

/* A file that is broken, or the same as before, leaves the track playing. */
static void load(Jukebox *jukebox) {
    jukebox->version = assets_version(jukebox->assets);
    g_autofree AssetFile *found = assets_find(jukebox->assets, FILE_MUSIC, jukebox->name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = found ? asset_bytes(found, &error) : NULL;
    Track *track = decode_track(file, &error);
    if (!track) {
        g_autofree char *missing = g_strconcat("music/", jukebox->name, ".ogg", NULL);
        assets_complain(jukebox->assets, found ? found->shown : missing, found ? error->message : "no such track");
        return;
    }
    if (jukebox->track && g_bytes_equal(track->file, jukebox->track->file)) {
        track_free(track);
        return;
    }
    stop(jukebox);
    jukebox->track = track;
    const double *place = g_hash_table_lookup(jukebox->places, jukebox->name);
    bool resumes = place && *place < Mix_MusicDuration(track->stream);
    Mix_FadeInMusicPos(track->stream, -1, 0, resumes ? *place : 0);
    jukebox->gain = resumes ? 0 : 1; /* a track's first note is heard whole */
}

float jukebox_follow(Jukebox *jukebox, Music wanted, float seconds) {
    if (wanted.name && wanted.from_top) {
        g_hash_table_remove(jukebox->places, wanted.name);
    }
    bool on = g_strcmp0(wanted.name, jukebox->name) == 0;
    if (!on && (!jukebox->track || jukebox->gain <= 0)) {
        stop(jukebox);
        g_free(jukebox->name);
        jukebox->name = g_strdup(wanted.name);
        on = true;
        if (jukebox->name) {
            load(jukebox);
        }
    } else if (jukebox->name && jukebox->version != assets_version(jukebox->assets)) {
        load(jukebox);
    }
    float goal = wanted.quiet ? QUIET : 1;
    float most = seconds / FADE_SECONDS;
    jukebox->gain += CLAMP((on ? goal : 0) - jukebox->gain, -most, most);
    return jukebox->gain;
}
