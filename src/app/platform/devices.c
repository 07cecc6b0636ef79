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

/* A key or button that is bound to one of the ten inputs is never a tool's. */
static const SDL_Scancode TOOL_KEYS[TOOL_COUNT] = {
    [TOOL_REWIND] = SDL_SCANCODE_BACKSPACE,
    [TOOL_FAST] = SDL_SCANCODE_TAB,
    [TOOL_SLOW] = SDL_SCANCODE_MINUS,
    [TOOL_FREEZE] = SDL_SCANCODE_SLASH,
    [TOOL_ADVANCE] = SDL_SCANCODE_PERIOD,
    [TOOL_RETREAT] = SDL_SCANCODE_COMMA,
    [TOOL_EARLIER] = SDL_SCANCODE_LEFTBRACKET,
    [TOOL_LATER] = SDL_SCANCODE_RIGHTBRACKET,
    [TOOL_START] = SDL_SCANCODE_HOME,
    [TOOL_END] = SDL_SCANCODE_END,
    [TOOL_SAVE] = SDL_SCANCODE_F5,
    [TOOL_NEXT_STATE] = SDL_SCANCODE_F6,
    [TOOL_LOAD] = SDL_SCANCODE_F7,
    [TOOL_TAKE_OVER] = SDL_SCANCODE_F8,
    [TOOL_HELP] = SDL_SCANCODE_F1,
    [TOOL_INPUTS] = SDL_SCANCODE_F2,
    [TOOL_COLLIDERS] = SDL_SCANCODE_F3,
    [TOOL_STATUS] = SDL_SCANCODE_F4,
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
    for (Tool tool = 0; key == TF_UNBOUND && controls->has_tools && tool < TOOL_COUNT; tool++) {
        if (TOOL_KEYS[tool] == event->keysym.scancode) {
            /* Alt+Tab and Alt+F4 are the desktop's. */
            controls_tool(controls, tool, event->state == SDL_PRESSED && !(event->keysym.mod & KMOD_LALT));
            return;
        }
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
    bool left = event->button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER;
    if (key == TF_UNBOUND && controls->has_tools && (left || event->button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)) {
        controls_tool(controls, left ? TOOL_REWIND : TOOL_FAST, event->state == SDL_PRESSED);
    } else {
        controls_button(controls, TF_PAD, key, event->state == SDL_PRESSED);
    }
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
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        g_strlcpy(labels.tools[tool], key_label(TOOL_KEYS[tool]), sizeof *labels.tools);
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
