/* What a file from the player turns out to be: a save or a recording that the game can use, or neither. */
#ifndef SESSION_UPLOAD_H
#define SESSION_UPLOAD_H

#include "sim/game.h"
#include "stored/recordings/inputs.h"

/* One of the three is set. */
typedef struct Upload {
    char *save; /* its text */
    Inputs *recording;
    const char *refusal; /* what follows the file's name in a sentence */
} Upload;

/* Adds the details of a refusal to `problems`. */
Upload upload_open(const Game *game, const char *name, GBytes *bytes, Problems *problems);
void upload_clear(Upload *upload);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Upload, upload_clear)

#endif
