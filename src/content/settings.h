/* The player's settings, which are one file in the user's preference folder. Only live play reads them. */
#ifndef CONTENT_SETTINGS_H
#define CONTENT_SETTINGS_H

#include "content/problems.h"
#include "sim/field.h"
#include "trefoil/input.h"

enum { SETTINGS_FORMAT = 1 };

/* A new setting is a member here and a row in settings.c, or if it changes the simulation, in SETTINGS_RECORD. */
typedef struct Settings {
    TfSettings play;
} Settings;

/* Free with g_free. */
char *settings_path(void);

/* Whatever the file lacks or has wrong is its default, and the latter adds a problem. It writes nothing. */
Settings settings_load(Problems *problems);

/* The same, with the problems written to standard error. */
Settings settings_in_use(void);

/* The `language` setting, or NULL. Free with g_free. */
char *settings_language(void);

/* Every setting's value in use and meaning, as YAML. Free with g_free. */
char *settings_describe(Problems *problems);

/* Stores one setting, given as YAML, and leaves every other key as it is, known or not. A file that cannot be read is
 * first copied aside. Returns whether it was stored; `problems` may have something to tell either way. */
bool settings_store(const char *name, const char *value, Problems *problems);

#endif
