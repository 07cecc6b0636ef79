/* Finds out whether sound files can be played, with no sound device. */
#ifndef MEDIA_SOUND_CHECK_H
#define MEDIA_SOUND_CHECK_H

#include <glib.h>
#include <stdbool.h>

/* Starts zeroed. It opens a silent mixer when it first needs one. */
typedef struct SoundCheck {
    bool mixing;
} SoundCheck;

/* As a sound, or as a `track` of music. If not it sets `error` to the cause, which a NULL `file` leaves as it is. */
bool sound_check(SoundCheck *check, GBytes *file, bool track, GError **error);
void sound_check_clear(SoundCheck *check);

#endif
