/* Touch controls: where they lie, and what fingers do to them. They have margins of their own, so that they cover
 * nothing of the game. To the game they are a pad's stick and buttons. Lengths are in the window's coordinates. */
#ifndef PLATFORM_TOUCH_H
#define PLATFORM_TOUCH_H

#include "platform/controls.h"

typedef enum TouchPart {
    TOUCH_JUMP, /* a thumb can slide among the first four */
    TOUCH_ABILITY,
    TOUCH_SWITCH,
    TOUCH_HUD,
    TOUCH_PAUSE,
    TOUCH_HELP,
    TOUCH_STICK,
    TOUCH_REWIND, /* these two are there only while the practice tools are */
    TOUCH_FAST,
    TOUCH_PART_COUNT
} TouchPart;

enum { FINGERS_MAX = 10 };

typedef struct TouchSpot {
    float x, y, radius;
} TouchSpot;

typedef struct Finger {
    bool down;
    int64_t device, id;
    TouchPart part;
} Finger;

/* Starts zeroed. */
typedef struct Touch {
    bool shown;
    bool has_tools;
    float width, height;
    struct {
        float x, y, width, height;
    } view; /* what is left for the game */
    TouchSpot spots[TOUCH_PART_COUNT];
    Finger fingers[FINGERS_MAX];
    float stick_x, stick_y; /* within a circle of radius 1, with y up */
} Touch;

typedef enum FingerPhase { FINGER_DOWN, FINGER_MOVED, FINGER_UP } FingerPhase;

typedef struct FingerEvent {
    FingerPhase phase;
    int64_t device, id;
    float x, y; /* from 0 to 1 across the window, and down it */
} FingerEvent;

/* Lays the controls out for a window of this size. If that moves them, every finger is let go. */
void touch_fit(Touch *touch, float width, float height, Controls *controls);

/* The finger that brings hidden controls out presses none of them. */
void touch_finger(Touch *touch, FingerEvent event, Controls *controls);
void touch_release_all(Touch *touch, Controls *controls);

bool touch_holds(const Touch *touch, TouchPart part);

static inline TouchPart touch_part_count(const Touch *touch) {
    return touch->has_tools ? TOUCH_PART_COUNT : TOUCH_REWIND;
}

/* The input of a part before TOUCH_STICK. */
static inline TfKey touch_key(TouchPart part) {
    return (TfKey)(TF_JUMP + (int)part);
}

/* Whether fingers are all that the device has. */
bool touch_is_all_there_is(void);

#endif
