/* From SDL's keyboard, pad and finger events to the ten inputs. */
#ifndef PLATFORM_DEVICES_H
#define PLATFORM_DEVICES_H

#include "platform/touch.h"

#include <SDL.h>

/* A key or button that is down. Its release goes where its press went, whatever has been rebound since. */
typedef struct Held {
    int count; /* several pads may hold it */
    TfKey key;
    Tool tool; /* instead, unless it is TOOL_COUNT */
} Held;

typedef struct Devices {
    Bindings bindings;
    bool pads_off;
    uint32_t start_ms; /* when Start went down while pads were off, or 0 */
    Held held[DEVICE_COUNT][SDL_NUM_SCANCODES];
    SDL_GameController *pad; /* the last one used, whose stick counts; or NULL */
    bool pad_in_use;         /* no key has been pressed since */
    float stick_x, stick_y;
    Touch touch; /* shown from a finger until a key or a pad */
} Devices;

void devices_init(Devices *devices);
void devices_event(Devices *devices, const SDL_Event *event, Controls *controls);
Labels devices_labels(const Devices *devices, const Bindings *bindings);

#endif
