#include "app/platform/devices.h"

#include "app/platform/platform.h"

static const Binding DEFAULTS[TF_KEY_COUNT] = {
    [TF_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [TF_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [TF_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [TF_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [TF_JUMP] = {SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_A},
    [TF_ABILITY] = {SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_B},
    [TF_SWITCH] = {SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_X},
    [TF_HUD] = {SDL_SCANCODE_V, SDL_CONTROLLER_BUTTON_Y},
    [TF_PAUSE] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
    [TF_HELP] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_BACK},
};

enum { XBOX, PLAYSTATION, NINTENDO, FAMILIES };

/* SDL reports a Nintendo pad's face buttons by their letters, not their places. */
static const char *const BUTTON_LABELS[SDL_CONTROLLER_BUTTON_MAX][FAMILIES] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", "A"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", "B"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", "X"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", "Y"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"Back", "Share", "-"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "+"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"Up", "Up", "Up"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"Down", "Down", "Down"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"Left", "Left", "Left"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"Right", "Right", "Right"},
};

/* A stick takes over past this, so that a worn one drifting on the table does not. */
#define TAKE_OVER_TILT 0.3F

/* The screen saver sees keys for itself, but not pads. */
static void set_pad_in_use(Devices *devices, bool in_use) {
    devices->pad_in_use = in_use;
    if (in_use) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void devices_init(Devices *devices) {
    *devices = (Devices){0};
    memcpy(devices->bindings, DEFAULTS, sizeof DEFAULTS);
    set_pad_in_use(devices, false);
}

static void use_pad(Devices *devices, SDL_JoystickID id, Controls *controls) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad != devices->pad) {
        devices->pad = pad;
        devices->stick_x = devices->stick_y = 0;
        controls_stick(controls, 0, 0);
    }
    set_pad_in_use(devices, true);
}

static void on_key(Devices *devices, const SDL_KeyboardEvent *event, Controls *controls) {
    if (event->repeat) {
        return;
    }
    TfKey key = TF_UP;
    while (key < TF_UNBOUND && devices->bindings[key].key != event->keysym.scancode) {
        key++;
    }
    if (event->state == SDL_PRESSED) {
        set_pad_in_use(devices, false);
    }
    controls_button(controls, TF_KEYBOARD, key, event->state == SDL_PRESSED);
}

static void on_button(Devices *devices, const SDL_ControllerButtonEvent *event, Controls *controls) {
    TfKey key = TF_UP;
    while (key < TF_UNBOUND && devices->bindings[key].button != event->button) {
        key++;
    }
    if (event->state == SDL_PRESSED) {
        use_pad(devices, event->which, controls);
    }
    controls_button(controls, TF_PAD, key, event->state == SDL_PRESSED);
}

static void on_axis(Devices *devices, const SDL_ControllerAxisEvent *event, Controls *controls) {
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    float tilt = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (SDL_fabsf(tilt) > TAKE_OVER_TILT) {
        use_pad(devices, event->which, controls);
    }
    if (devices->pad != SDL_GameControllerFromInstanceID(event->which)) {
        return;
    }
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        devices->stick_x = tilt;
    } else {
        devices->stick_y = -tilt;
    }
    controls_stick(controls, devices->stick_x, devices->stick_y);
}

/* SDL has already sent releases for whatever the pad was holding. */
static void on_removed(Devices *devices, SDL_JoystickID id, Controls *controls) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad == devices->pad) {
        if (devices->pad_in_use) {
            controls_suspend(controls);
        }
        devices->pad = NULL;
        set_pad_in_use(devices, false);
    }
    SDL_GameControllerClose(pad);
}

void devices_event(Devices *devices, const SDL_Event *event, Controls *controls) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_key(devices, &event->key, controls);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        on_button(devices, &event->cbutton, controls);
        break;
    case SDL_CONTROLLERAXISMOTION:
        on_axis(devices, &event->caxis, controls);
        break;
    case SDL_CONTROLLERDEVICEADDED: /* sent for those that were there at the start, too */
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        on_removed(devices, event->cdevice.which, controls);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            controls_suspend(controls);
            set_pad_in_use(devices, false);
        }
        break;
    default:
        break;
    }
}

static int family(SDL_GameController *pad) {
    switch (pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return NINTENDO;
    default:
        return XBOX;
    }
}

/* What the layout prints on the key, or for a dead key, what a US keyboard has there. */
static const char *key_label(SDL_Scancode key) {
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return key == SDL_SCANCODE_ESCAPE ? "Esc" : *name ? name : SDL_GetScancodeName(key);
}

Labels devices_labels(const Devices *devices) {
    Labels labels;
    int pad = family(devices->pad);
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        const Binding *binding = &devices->bindings[key];
        g_strlcpy(labels.text[TF_KEYBOARD][key], key_label(binding->key), sizeof **labels.text);
        g_strlcpy(labels.text[TF_PAD][key], BUTTON_LABELS[binding->button][pad], sizeof **labels.text);
    }
    return labels;
}

char **platform_pad_names(GError **error) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) < 0) {
        g_set_error(error, PLATFORM_ERROR, 0, "cannot look for pads: %s", SDL_GetError());
        return NULL;
    }
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        const char *name = SDL_IsGameController(i) ? SDL_GameControllerNameForIndex(i) : NULL;
        if (name && SDL_utf8strlen(name) > 1) {
            g_strv_builder_add(names, name);
        }
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    return g_strv_builder_end(names);
}
