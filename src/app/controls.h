/* Gathers what the devices do between ticks, so that each tick gets one input and no press is lost. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "trefoil/input.h"

enum { DEVICE_COUNT = TF_PAD + 1 };

typedef struct Button {
    int down;    /* how many keys that are bound to it are down */
    int changes; /* presses and releases that no tick has seen yet */
} Button;

typedef struct Axis {
    float now, given;
    float peak; /* the farthest that it has leaned since the last tick */
} Axis;

/* Starts zeroed. */
typedef struct Controls {
    Button buttons[DEVICE_COUNT][TF_UNBOUND + 1];
    uint32_t given[DEVICE_COUNT]; /* to the last tick */
    Axis x, y;
    bool suspend;
} Controls;

void controls_button(Controls *controls, TfDevice device, TfKey key, bool down);
void controls_stick(Controls *controls, float x, float y);

/* Releases everything, and has the next tick pause the game. */
void controls_suspend(Controls *controls);

/* The next tick's input. Each button makes one of its waiting changes. */
TfInput controls_take(Controls *controls);

/* What the player's own keys and buttons are called, such as "W", "Up" or "Cross". */
typedef struct Labels {
    char text[DEVICE_COUNT][TF_KEY_COUNT][24];
} Labels;

#endif
