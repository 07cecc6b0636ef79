/* Decodes WAV, Ogg Vorbis, FLAC, Opus and MP3 files from anyone, within the limits. The mixer must be open. Both calls
 * return NULL and set `error` to the cause, which a NULL `file` leaves as it is. */
#ifndef MEDIA_DECODE_H
#define MEDIA_DECODE_H

#include <SDL_mixer.h>
#include <glib.h>

/* It is decoded as it plays, from a copy of the file, which may be saved over meanwhile. */
typedef struct Track {
    GBytes *file;
    Mix_Music *stream;
} Track;

Mix_Chunk *decode_sound(GBytes *file, GError **error);
Track *decode_track(GBytes *file, GError **error);
void track_free(Track *track);

#endif
