/* What a player does in one tick, and the questions that a game asks about it. */
#ifndef TREFOIL_INPUT_H
#define TREFOIL_INPUT_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TfWorld TfWorld;

/* The ten inputs, and four aliases that stand for groups of them. */
typedef enum TfKey {
    TF_ANY_INPUT = -4,     /* any of the ten */
    TF_ANY_BUTTON = -3,    /* jump to help */
    TF_ANY_DIRECTION = -2, /* up to right; a stick counts as soon as it leaves its dead zone */
    TF_ANY_KEY = -1,       /* any key or pad button at all, bound or not */
    TF_UP,
    TF_DOWN,
    TF_LEFT,
    TF_RIGHT,
    TF_JUMP,
    TF_ABILITY,
    TF_SWITCH,
    TF_HUD,
    TF_PAUSE,
    TF_HELP,
    TF_KEY_COUNT,
    TF_UNBOUND = TF_KEY_COUNT, /* a key that is none of the ten; only TF_ANY_KEY sees it */
} TfKey;

#define TF_BIT(key) (1U << (unsigned)(key))

typedef enum TfDevice { TF_KEYBOARD, TF_PAD } TfDevice;

typedef enum TfAnalog { TF_ANALOG_FULL, TF_ANALOG_LOW, TF_ANALOG_OFF } TfAnalog;

typedef enum TfAim { TF_AIM_FREE, TF_AIM_EIGHT } TfAim;

typedef enum TfEnemies { TF_ENEMIES_ROAM, TF_ENEMIES_STILL } TfEnemies;

typedef enum TfBattles { TF_BATTLES_FOUGHT, TF_BATTLES_WON } TfBattles;

typedef enum TfMash { TF_MASH_PRESS, TF_MASH_SEQUENCE, TF_MASH_HOLD } TfMash;

typedef enum TfWindows { TF_WINDOWS_NORMAL, TF_WINDOWS_WIDE } TfWindows;

typedef enum TfCommands { TF_COMMANDS_MANUAL, TF_COMMANDS_AUTO } TfCommands;

enum { TF_LAG_MAX = 30 };

/* Settings that change the simulation. They travel with each tick's input. Zero is every setting's default. */
typedef struct TfSettings {
    int32_t analog;    /* a TfAnalog */
    int32_t axis_hold; /* quirk: opposite directions share one latch, so a flick across a pad's axis is dropped */
    int32_t aim;       /* a TfAim */
    int32_t battles;   /* a TfBattles */
    int32_t mash;      /* a TfMash */
    int32_t windows;   /* a TfWindows */
    int32_t commands;  /* a TfCommands */
    int32_t lag;       /* ticks by which the display is late, up to TF_LAG_MAX */
    int32_t enemies;   /* a TfEnemies */
} TfSettings;

typedef struct TfInput {
    uint32_t keyboard; /* TF_BIT of each key that is down */
    uint32_t pad;      /* likewise for the pad; its directions are the d-pad */
    float stick_x;     /* -1 to 1, to the right */
    float stick_y;     /* -1 to 1, up */
    int32_t suspend;   /* nonzero pauses the game whatever it is doing, as when the window loses focus */
    TfSettings settings;
} TfInput;

/* Whether either device held the input or alias in the last tick. */
bool tf_held(const TfWorld *world, TfKey key);

/* Whether either device freshly pressed the input or alias in the last tick. */
bool tf_pressed(const TfWorld *world, TfKey key);

/* Whether a held direction auto-repeated in the last tick: on the 24th tick of a hold, then every 8th. */
bool tf_repeated(const TfWorld *world, TfKey direction);

/* How many of the ten inputs were pressed in the last tick, or with `held`, were held. */
int tf_count_keys(const TfWorld *world, bool held);

/* Whether one of the ten inputs other than `key` was pressed in the last tick, or with `held`, was held. */
bool tf_any_key_but(const TfWorld *world, TfKey key, bool held);

/* The device that last produced a fresh input. */
TfDevice tf_device(const TfWorld *world);

#ifdef __cplusplus
}
#endif

#endif
