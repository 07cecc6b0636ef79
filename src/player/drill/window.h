/* Joins a drill to a window, devices and sound. */
#ifndef PLAYER_DRILL_WINDOW_H
#define PLAYER_DRILL_WINDOW_H

#include "player/player.h"

/* Zeroed, it opens the menu of drills in a window. */
typedef struct DrillDesc {
    const char *command;     /* the one to start on, or "lag" */
    const char *with;        /* its parameters, as YAML */
    const char *inputs;      /* a file to play before the controls are handed over */
    const char *screenshot;  /* runs the inputs at full speed with no display, and writes the last frame here */
    PlayerFinished finished; /* player_print if NULL */
    void *user;
} DrillDesc;

/* As player_start, for a drill. */
void drill_start(const DrillDesc *desc);

#endif
