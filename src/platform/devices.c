#include "platform/devices.h"

#include "platform/platform.h"

_Static_assert((int)CODE_UP == SDL_SCANCODE_UP && (int)PAD_UP == SDL_CONTROLLER_BUTTON_DPAD_UP &&
                   PAD_LEFT_TRIGGER == SDL_CONTROLLER_BUTTON_TOUCHPAD + 1,
               "the codes of bindings are SDL's");

enum { INSIST_MS = 2000 };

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
static const char *const BUTTON_LABELS[PAD_CODE_COUNT][FAMILIES] = {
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
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"LS", "L3", "LS"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"RS", "R3", "RS"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
    [SDL_CONTROLLER_BUTTON_MISC1] = {"Share", "Mute", "Capture"},
    [SDL_CONTROLLER_BUTTON_PADDLE1] = {"P1", "P1", "P1"},
    [SDL_CONTROLLER_BUTTON_PADDLE2] = {"P3", "P3", "P3"},
    [SDL_CONTROLLER_BUTTON_PADDLE3] = {"P2", "P2", "P2"},
    [SDL_CONTROLLER_BUTTON_PADDLE4] = {"P4", "P4", "P4"},
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = {"Touch", "Touch", "Touch"},
    [PAD_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
    [PAD_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
};

/* A stick takes over past this, so that a worn one drifting on the table does not. */
#define TAKE_OVER_TILT 0.3F

/* A trigger is down past the first, until it is back under the second. */
#define TRIGGER_DOWN 0.6F
#define TRIGGER_UP 0.4F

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
    *devices = (Devices){.bindings = DEFAULT_BINDINGS, .touch.shown = touch_is_all_there_is()};
    set_pad_in_use(devices, false);
}

static void hide_touch(Devices *devices, Controls *controls) {
    touch_release_all(&devices->touch, controls);
    devices->touch.shown = false;
}

static void use_pad(Devices *devices, SDL_JoystickID id, Controls *controls) {
    hide_touch(devices, controls);
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad != devices->pad) {
        devices->pad = pad;
        devices->stick_x = devices->stick_y = 0;
        controls_stick(controls, 0, 0);
    }
    set_pad_in_use(devices, true);
}

/* TOOL_COUNT if it is no tool's. */
static Tool tool_of(TfDevice device, int32_t code) {
    if (device == TF_PAD) {
        return code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER    ? TOOL_REWIND
               : code == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER ? TOOL_FAST
                                                             : TOOL_COUNT;
    }
    Tool tool = 0;
    while (tool < TOOL_COUNT && (int32_t)TOOL_KEYS[tool] != code) {
        tool++;
    }
    return tool;
}

static void pass_on(const Held *held, TfDevice device, bool down, Controls *controls) {
    if (held->tool == TOOL_COUNT) {
        controls_button(controls, device, held->key, down);
    } else {
        controls_tool(controls, held->tool, down);
    }
}

static void press(Devices *devices, TfDevice device, int32_t code, Controls *controls) {
    Held *held = &devices->held[device][code];
    bool capturing = controls->listening == LISTEN_CAPTURE;
    Signals *signals = &controls->signals;
    if (capturing && !signals->caught) {
        *signals = (Signals){true, device, code, .is_tool = tool_of(device, code) != TOOL_COUNT};
    }
    if (held->count++ == 0) {
        held->key = capturing                            ? TF_UNBOUND
                    : controls->listening == LISTEN_MENU ? bindings_find_in_menus(&devices->bindings, device, code)
                                                         : bindings_find(&devices->bindings, device, code);
        held->tool = held->key == TF_UNBOUND && controls->has_tools ? tool_of(device, code) : TOOL_COUNT;
    }
    pass_on(held, device, true, controls);
}

static void release(Devices *devices, TfDevice device, int32_t code, Controls *controls) {
    Held *held = &devices->held[device][code];
    if (held->count) {
        held->count--;
        pass_on(held, device, false, controls);
    }
}

static void on_key(Devices *devices, const SDL_KeyboardEvent *event, Controls *controls) {
    int32_t code = (int32_t)event->keysym.scancode;
    /* Alt+Tab and Alt+F4 are the desktop's. */
    bool desktops = event->keysym.mod & KMOD_LALT && (code == SDL_SCANCODE_TAB || code == SDL_SCANCODE_F4);
    if (event->state != SDL_PRESSED) {
        release(devices, TF_KEYBOARD, code, controls);
    } else if (!event->repeat && !desktops) {
        set_pad_in_use(devices, false);
        /* A phone's volume keys, say, are no sign of a keyboard. */
        if (bindings_find_in_menus(&devices->bindings, TF_KEYBOARD, code) != TF_UNBOUND) {
            hide_touch(devices, controls);
        }
        press(devices, TF_KEYBOARD, code, controls);
    }
}

/* It takes a release, so that a faulty pad whose button is stuck stays off. */
static void watch_start(Devices *devices, const SDL_ControllerButtonEvent *event, Signals *signals) {
    bool down = event->state == SDL_PRESSED;
    signals->pad_ignored |= down;
    if (event->button == PAD_START) {
        signals->pad_insists |= !down && devices->start_ms && event->timestamp - devices->start_ms >= INSIST_MS;
        devices->start_ms = down ? event->timestamp : 0;
    }
}

static void on_button(Devices *devices, const SDL_ControllerButtonEvent *event, Controls *controls) {
    if (event->button >= PAD_LEFT_TRIGGER) {
        return; /* of a later SDL */
    }
    if (devices->pads_off) {
        watch_start(devices, event, &controls->signals);
    }
    if (event->state != SDL_PRESSED) {
        release(devices, TF_PAD, event->button, controls);
    } else if (!devices->pads_off) {
        use_pad(devices, event->which, controls);
        press(devices, TF_PAD, event->button, controls);
    }
}

static void on_trigger(Devices *devices, const SDL_ControllerAxisEvent *event, float pull, Controls *controls) {
    int32_t code = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    if (pull < TRIGGER_UP) {
        release(devices, TF_PAD, code, controls);
    } else if (pull > TRIGGER_DOWN && !devices->held[TF_PAD][code].count) {
        use_pad(devices, event->which, controls);
        press(devices, TF_PAD, code, controls);
    }
}

static void on_axis(Devices *devices, const SDL_ControllerAxisEvent *event, Controls *controls) {
    float tilt = devices->pads_off ? 0 : (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        on_trigger(devices, event, tilt, controls);
    }
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    if (SDL_fabsf(tilt) > TAKE_OVER_TILT) {
        use_pad(devices, event->which, controls);
    }
    if (devices->touch.shown || devices->pad != SDL_GameControllerFromInstanceID(event->which)) {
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

/* A laptop's touchpad has fingers too, but they are not on the window. */
static void on_finger(Devices *devices, const SDL_TouchFingerEvent *event, Controls *controls) {
    if (event->touchId == SDL_MOUSE_TOUCHID || SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    FingerPhase phase = event->type == SDL_FINGERDOWN ? FINGER_DOWN
                        : event->type == SDL_FINGERUP ? FINGER_UP
                                                      : FINGER_MOVED;
    touch_finger(&devices->touch, (FingerEvent){phase, event->touchId, event->fingerId, event->x, event->y}, controls);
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
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        on_finger(devices, &event->tfinger, controls);
        break;
    case SDL_CONTROLLERDEVICEADDED: /* sent for those that were there at the start, too */
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        on_removed(devices, event->cdevice.which, controls);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            touch_release_all(&devices->touch, controls);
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

Labels devices_labels(const Devices *devices, const Bindings *bindings) {
    Labels labels = {.touch = devices->touch.shown};
    int pad = family(devices->pad);
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        g_strlcpy(labels.text[TF_KEYBOARD][key], key_label((SDL_Scancode)bindings->codes[TF_KEYBOARD][key]),
                  sizeof **labels.text);
        g_strlcpy(labels.text[TF_PAD][key], BUTTON_LABELS[bindings->codes[TF_PAD][key]][pad], sizeof **labels.text);
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        bool taken = bindings_find(bindings, TF_KEYBOARD, (int32_t)TOOL_KEYS[tool]) != TF_UNBOUND;
        g_strlcpy(labels.tools[tool], taken ? "none" : key_label(TOOL_KEYS[tool]), sizeof *labels.tools);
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
