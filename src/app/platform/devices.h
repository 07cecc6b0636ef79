/* From SDL's keyboard and pad events to the ten inputs. */
#ifndef APP_PLATFORM_DEVICES_H
#define APP_PLATFORM_DEVICES_H

#include "app/controls.h"

#include <SDL.h>

typedef struct Binding {
    SDL_Scancode key; /* a position, whatever the layout prints on it */
    SDL_GameControllerButton button;
} Binding;

typedef struct Devices {
    Binding bindings[TF_KEY_COUNT];
    SDL_GameController *pad; /* the last one used, whose stick counts; or NULL */
    bool pad_in_use;         /* no key has been pressed since */
    float stick_x, stick_y;
} Devices;

void devices_init(Devices *devices);
void devices_event(Devices *devices, const SDL_Event *event, Controls *controls);
Labels devices_labels(const Devices *devices);

#endif
