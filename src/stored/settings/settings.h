/* The player's settings, which are one file in the user's preference folder. Only live play reads them. */
#ifndef STORED_SETTINGS_SETTINGS_H
#define STORED_SETTINGS_SETTINGS_H

#include "base/field.h"
#include "document/problems.h"
#include "stored/settings/bindings.h"

enum { SETTINGS_FORMAT = 1, VOLUME_MAX = 100, LANGUAGE_SIZE = 64 };

typedef enum TextSpeed { TEXT_NORMAL, TEXT_FAST, TEXT_INSTANT, TEXT_SLOW } TextSpeed;
typedef enum Shake { SHAKE_FULL, SHAKE_LESS, SHAKE_OFF } Shake;

/* A new setting is a member here and a row in settings.c, or if it changes the simulation, in SETTINGS_RECORD. */
typedef struct Settings {
    TfSettings play;
    int32_t music, sound;
    Bool full_screen;
    int32_t shake;      /* a Shake */
    int32_t text_speed; /* a TextSpeed */
    Bool text_skip;
    Bool pads;
    Bindings bindings;
    char language[LANGUAGE_SIZE]; /* "" for a game's own; zero to its end */
} Settings;

Settings settings_default(void);

/* The description of a setting that exists. Its offset is into Settings. */
const Field *settings_field(const char *name);

/* Free with g_free. */
char *settings_path(void);

/* Whatever the file lacks or has wrong is its default, and the latter adds a problem. It writes nothing. */
Settings settings_load(Problems *problems);

/* The same, with the problems written to standard error. */
Settings settings_in_use(void);

/* As a game starts: the same, but it replaces a damaged file and repairs bindings, after copying the file aside.
 * `news` is a line for the screen, or NULL if all was well. */
Settings settings_open(const char **news);

/* Every setting's value in use and meaning, as YAML. Free with g_free. */
char *settings_describe(Problems *problems);

/* Stores one setting, given as YAML, and leaves every other key as it is, known or not. A file that cannot be read is
 * first copied aside. Returns whether it was stored; `problems` may have something to tell either way. */
bool settings_store(const char *name, const char *value, Problems *problems);

/* Likewise stores what differs between the two, so that what another program has stored meanwhile stays. */
bool settings_store_changes(const Settings *before, const Settings *after, Problems *problems);

#endif
