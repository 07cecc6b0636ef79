#include "platform/touch.h"

#include "base/vec.h"

#include <stddef.h>

_Static_assert(TF_JUMP + TOUCH_HELP == TF_HELP, "the buttons are in the order of their inputs");

/* In units, each about a sixth of a millimetre on a phone. A negative place counts from the right or the bottom. */
enum { SIDE_MARGIN = 128, BOTTOM_MARGIN = 270, LEAST_WIDE_HEIGHT = 300, LEAST_TALL_WIDTH = 340, MOST_SIDE = 640 };
enum { SLOP = 16 }; /* how far a finger may miss */

static const TouchSpot WIDE[TOUCH_PART_COUNT] = {
    [TOUCH_JUMP] = {-44, -60, 36},  [TOUCH_ABILITY] = {-93, -118, 30}, [TOUCH_SWITCH] = {-36, -164, 27},
    [TOUCH_HUD] = {-94, -206, 26},  [TOUCH_PAUSE] = {-34, 34, 24},     [TOUCH_HELP] = {-94, 34, 24},
    [TOUCH_STICK] = {64, -104, 59}, [TOUCH_REWIND] = {34, 34, 24},     [TOUCH_FAST] = {94, 34, 24},
};

static const TouchSpot TALL[TOUCH_PART_COUNT] = {
    [TOUCH_JUMP] = {-52, -82, 38},  [TOUCH_ABILITY] = {-132, -62, 32}, [TOUCH_SWITCH] = {-122, -142, 28},
    [TOUCH_HUD] = {-48, -164, 27},  [TOUCH_PAUSE] = {-36, -236, 24},   [TOUCH_HELP] = {-96, -236, 24},
    [TOUCH_STICK] = {86, -108, 72}, [TOUCH_REWIND] = {36, -236, 24},   [TOUCH_FAST] = {96, -236, 24},
};

#define WIDE_SHAPE 1.3F    /* from this ratio of width to height, the controls are at the sides */
#define TALLEST_VIEW 0.75F /* of its width; any more would show what lies beyond a room's floor */
#define FULL_TILT 0.65F    /* of the stick's radius */

void touch_fit(Touch *touch, float width, float height, Controls *controls) {
    touch->has_tools = controls->has_tools;
    if (width == touch->width && height == touch->height) {
        return;
    }
    touch_release_all(touch, controls);
    touch->width = width;
    touch->height = height;
    bool wide = width >= height * WIDE_SHAPE;
    float side = minf(width, height);
    float unit = maxf(minf(side / (wide ? LEAST_WIDE_HEIGHT : LEAST_TALL_WIDTH), 1), side / MOST_SIDE);
    for (TouchPart part = 0; part < TOUCH_PART_COUNT; part++) {
        TouchSpot spot = (wide ? WIDE : TALL)[part];
        touch->spots[part] = (TouchSpot){spot.x * unit + (spot.x < 0 ? width : 0),
                                         spot.y * unit + (spot.y < 0 ? height : 0), spot.radius * unit};
    }
    float free_height = wide ? height : height - BOTTOM_MARGIN * unit;
    touch->view.x = wide ? SIDE_MARGIN * unit : 0;
    touch->view.width = width - 2 * touch->view.x;
    touch->view.height = minf(free_height, touch->view.width * TALLEST_VIEW);
    touch->view.y = (free_height - touch->view.height) / 2;
}

/* The nearest of the first `count` parts that is in reach, or TOUCH_PART_COUNT. */
static TouchPart part_at(const Touch *touch, TouchPart count, float x, float y) {
    TouchPart nearest = TOUCH_PART_COUNT;
    float least = SLOP * touch->spots[TOUCH_PAUSE].radius / WIDE[TOUCH_PAUSE].radius;
    for (TouchPart part = 0; part < count; part++) {
        TouchSpot spot = touch->spots[part];
        float gap = hypotf(x - spot.x, y - spot.y) - spot.radius;
        if (gap < least) {
            least = gap;
            nearest = part;
        }
    }
    return nearest;
}

static void lean(Touch *touch, float x, float y, Controls *controls) {
    float length = maxf(hypotf(x, y), 1);
    touch->stick_x = x / length;
    touch->stick_y = y / length;
    controls_stick(controls, touch->stick_x, touch->stick_y);
}

static void hold(Touch *touch, Finger *finger, bool down, Controls *controls) {
    finger->down = down;
    if (finger->part < TOUCH_STICK) {
        controls_button(controls, TF_PAD, touch_key(finger->part), down);
    } else if (finger->part > TOUCH_STICK) {
        controls_tool(controls, finger->part == TOUCH_REWIND ? TOOL_REWIND : TOOL_FAST, down);
    } else if (!touch_holds(touch, TOUCH_STICK)) {
        lean(touch, 0, 0, controls);
    }
}

static Finger *find_finger(Touch *touch, FingerEvent event) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + FINGERS_MAX; finger++) {
        if (finger->down && finger->device == event.device && finger->id == event.id) {
            return finger;
        }
    }
    return NULL;
}

static Finger *put_down(Touch *touch, FingerEvent event, TouchPart part, Controls *controls) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + FINGERS_MAX; finger++) {
        if (!finger->down && part != TOUCH_PART_COUNT) {
            *finger = (Finger){.device = event.device, .id = event.id, .part = part};
            hold(touch, finger, true, controls);
            return finger;
        }
    }
    return NULL;
}

void touch_finger(Touch *touch, FingerEvent event, Controls *controls) {
    float x = event.x * touch->width;
    float y = event.y * touch->height;
    Finger *finger = find_finger(touch, event);
    if (finger && event.phase != FINGER_MOVED) {
        hold(touch, finger, false, controls);
        finger = NULL;
    }
    if (event.phase == FINGER_DOWN && controls->listening == LISTEN_CAPTURE) {
        /* It is of neither device, and so cancels. */
        controls->signals = (Signals){.caught = true, .device = (TfDevice)DEVICE_COUNT};
    } else if (event.phase == FINGER_DOWN && touch->shown) {
        finger = put_down(touch, event, part_at(touch, touch_part_count(touch), x, y), controls);
    }
    touch->shown |= event.phase == FINGER_DOWN;
    if (finger && finger->part == TOUCH_STICK) {
        TouchSpot stick = touch->spots[TOUCH_STICK];
        lean(touch, (x - stick.x) / (stick.radius * FULL_TILT), (stick.y - y) / (stick.radius * FULL_TILT), controls);
    } else if (finger && finger->part < TOUCH_PAUSE) {
        /* Only well onto another, so that a thumb between two does not rattle. */
        TouchPart part = part_at(touch, TOUCH_PAUSE, x, y);
        if (part != finger->part && part != TOUCH_PART_COUNT &&
            hypotf(x - touch->spots[part].x, y - touch->spots[part].y) < touch->spots[part].radius) {
            hold(touch, finger, false, controls);
            put_down(touch, event, part, controls);
        }
    }
}

void touch_release_all(Touch *touch, Controls *controls) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + FINGERS_MAX; finger++) {
        if (finger->down) {
            hold(touch, finger, false, controls);
        }
    }
}

bool touch_holds(const Touch *touch, TouchPart part) {
    for (const Finger *finger = touch->fingers; finger < touch->fingers + FINGERS_MAX; finger++) {
        if (finger->down && finger->part == part) {
            return true;
        }
    }
    return false;
}
