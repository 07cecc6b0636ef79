/* The player: one call that starts a game, from the command line or from any other entry point. It copies what it needs
 * of a descriptor, loads the game, opens a window, and has the platform call its frames. All of its state is on the
 * heap, and it ends by calling back, since a browser's loop never returns. Beneath it, an App (app.h) joins the session
 * to the window, the picture and the sound. The folder drill is a second, smaller front end, which starts the same way.
 */
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "document/status.h"
#include "platform/platform.h"
#include "sim/extensions.h"
#include "stored/recordings/start_options.h"

enum { PLAYER_SIDE_LEAST = 64, PLAYER_SIDE_MOST = 8192 }; /* pixels */

/* The advice for a packed game that lacks one of its folders. */
#define PLAYER_EXTRACT_ALL "If it came in a zip file, extract all of it, and start it from there."

/* Its texts are whole lines or "", and last until the callback returns. */
typedef struct PlayerResult {
    int status;          /* see document/status.h */
    const char *errors;  /* why it could not start, or what went wrong by the end */
    const char *summary; /* a drill's results */
} PlayerResult;

/* Called exactly once, when everything has been closed and freed, even if the start failed. */
typedef void (*PlayerFinished)(const PlayerResult *result, void *user);

/* Zeroed, it plays the example in a window. The fields are the options of `trefoil play`. */
typedef struct PlayerDesc {
    const char *game;     /* its path */
    const char *inputs;   /* a file to play before the controls are handed over */
    const char *record;   /* a file to record in */
    const char *language; /* in place of the one in the settings */
    int slot;             /* to play and save in, from 1, with no title screen */
    PixelSize size;
    bool force; /* plays on when the inputs differ from their checks */
    StartOptions start;

    const char *screenshot; /* runs the inputs at full speed with no display, and writes the last frame here */
    /* These are in the user's words, since what they may be depends on the game and the inputs. */
    const char *frames; /* "FIRST,LAST,STEP": the ticks to write numbered screenshots at */
    const char *seek;   /* the tick of the inputs to start frozen at */
    const char *show;   /* overlays, such as "inputs,colliders" */

    /* A game that is in Folders, and may still be arriving. `game` is then NULL, or the name of a lone room's file. */
    Assets *assets;
    void (*waiting)(bool waiting); /* if set, each frame tells it whether the game is held up by art that is late */

    const Extensions *extensions; /* the program's own types, which must last until `finished` */
    PlayerFinished finished;      /* player_print if NULL */
    void *user;
} PlayerDesc;

/* Plays a game to its end. It may never return, so whatever must follow belongs in `finished`. */
void player_start(const PlayerDesc *desc);

/* Writes the summary to standard output, and the errors to standard error. */
void player_print(const PlayerResult *result, void *unused);

#endif
