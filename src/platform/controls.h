/* Gathers what the devices do between ticks, so that each tick gets one input and no press is lost. */
#ifndef PLATFORM_CONTROLS_H
#define PLATFORM_CONTROLS_H

#include "session/practice_keys.h"
#include "stored/settings/bindings.h"

/* What keys and buttons are taken for. */
typedef enum Listening {
    LISTEN_GAME,
    LISTEN_MENU,    /* the title and settings screens, where some are fixed */
    LISTEN_CAPTURE, /* a press gives no input, and is only caught */
} Listening;

/* What the devices have done that is no input. Whoever reads it clears it. */
typedef struct Signals {
    bool caught;
    TfDevice device; /* these three are of the press that was caught */
    int32_t code;
    bool is_tool;
    bool full_screen; /* F11 has switched it */
    bool pad_ignored; /* a button was pressed while pads are off */
    bool pad_insists; /* and Start was held */
} Signals;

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
    uint32_t stale[DEVICE_COUNT]; /* held through a jump in time, and hidden until they are released */
    Axis x, y;
    bool suspend;
    bool has_tools; /* otherwise their keys are like any that is not bound */
    ToolKeys tools;
    Listening listening;
    Signals signals;
} Controls;

void controls_button(Controls *controls, TfDevice device, TfKey key, bool down);
void controls_tool(Controls *controls, Tool tool, bool down);
void controls_stick(Controls *controls, float x, float y);

/* Releases everything, and has the next tick pause the game. */
void controls_suspend(Controls *controls);

/* While no tick runs: forgets what is waiting for one, so that the next sees only what is down by then. */
void controls_settle(Controls *controls);

/* After a jump in time to a tick with this input: settles, and hides each button that would seem freshly pressed. */
void controls_rejoin(Controls *controls, const TfInput *last);

/* The next tick's input. Each button makes one of its waiting changes. */
TfInput controls_take(Controls *controls);

/* What the player's own keys and buttons are called, such as "W", "Up" or "Cross". */
typedef struct Labels {
    char text[DEVICE_COUNT][TF_KEY_COUNT][24];
    char tools[TOOL_COUNT][24];
    bool touch; /* the touch controls are in use, so theirs are shown instead */
} Labels;

#endif
