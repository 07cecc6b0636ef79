/* A start as a user asks for it, in words: --room, --set and the rest. */
#ifndef STORED_RECORDINGS_START_OPTIONS_H
#define STORED_RECORDINGS_START_OPTIONS_H

#include "stored/recordings/start_lines.h"

/* Zeroed, it asks for nothing. */
typedef struct StartOptions {
    char **values[START_KEY_COUNT]; /* each is NULL, or ends with NULL */
    const char *save;               /* the path of one to start from */
} StartOptions;

bool start_options_given(const StartOptions *options);

/* Lays them over a start, before start_check. Returns whether they had no mistakes. */
bool start_options_apply(const StartOptions *options, Start *start, Problems *problems);

#endif
