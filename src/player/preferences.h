/* The settings of a running game, and the keeping of their file. */
#ifndef PLAYER_PREFERENCES_H
#define PLAYER_PREFERENCES_H

#include "platform/controls.h"
#include "stored/settings/settings.h"

typedef struct Preferences {
    Settings now;
    Settings stored; /* as of the last store that worked, so one that failed is made up for by the next */
    Settings tried;  /* as of the last store */
    bool kept;       /* in the player's file; otherwise they last only as long as the program */
} Preferences;

/* The defaults, which are not kept. */
Preferences preferences_default(void);

/* Takes on the player's file. Returns a line to show about it, or NULL. */
const char *preferences_open(Preferences *preferences);

/* Takes on the settings of a playback, without storing them. */
void preferences_adopt(Preferences *preferences, const TfSettings *play);

/* Acts on F11, and on a pad that is pressed while pads are off. Returns a line to show, or NULL. */
const char *preferences_signal(Preferences *preferences, const Signals *signals);

/* Stores what has changed. False if that has just failed. */
bool preferences_store(Preferences *preferences);

#endif
