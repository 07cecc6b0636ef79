/* An object type, a step and an action command. */
#include "types.h"

/* {type: beacon, burns: 300, when_fed: has_oil} */

typedef struct Beacon {
    int32_t burns;
    TfExpression when_fed;
} Beacon;

typedef struct BeaconState {
    int32_t left;
} BeaconState;

static const TfField BEACON_PROPS[] = {
    {TF_FIELD(Beacon, burns, TF_INT), .doc = "How long it stays lit.", .unit = "ticks", .initial = "300", .min = 1,
     .max = 36000},
    {TF_FIELD(Beacon, when_fed, TF_EXPRESSION), .doc = "It can be lit only while this holds."},
    {0},
};
static const TfField BEACON_STATE[] = {{TF_FIELD(BeaconState, left, TF_INT), .mark = TF_TIMER}, {0}};

static void beacon_touch(TfContext *context, const void *props, void *state, bool entered) {
    const Beacon *beacon = props;
    if (entered && tf_evaluate(context, beacon->when_fed)) {
        ((BeaconState *)state)->left = beacon->burns;
        tf_set_active(context, true);
        tf_sound(context, "on");
    }
}

static bool beacon_update(TfContext *context, const void *props, void *state) {
    (void)props;
    BeaconState *flame = state;
    if (flame->left > 0 && --flame->left == 0) {
        tf_set_active(context, false);
        tf_sound(context, "off");
    }
    return flame->left > 0;
}

/* {roll: luck, sides: 20} */

typedef struct Roll {
    TfFlag roll;
    int32_t sides;
} Roll;

static const TfField ROLL_ARGS[] = {
    {TF_FIELD(Roll, roll, TF_FLAG), .doc = "Sets a counter to the roll of a die.", .required = true},
    {TF_FIELD(Roll, sides, TF_INT), .doc = "Of the die.", .initial = "6", .min = 1, .max = 1000},
    {0},
};

static bool roll_run(TfContext *context, const void *args) {
    const Roll *step = args;
    tf_set_flag(context, step->roll, tf_random(context, 1, step->sides));
    return true;
}

/* {command: {type: pour, ticks: 60}} */

typedef struct Pour {
    int32_t ticks;
} Pour;

typedef struct PourState {
    int32_t poured;
} PourState;

static const TfField POUR_PARAMS[] = {
    {TF_FIELD(Pour, ticks, TF_INT), .doc = "How long to hold.", .unit = "ticks", .initial = "60", .min = 1, .max = 600},
    {0},
};
static const TfField POUR_STATE[] = {{TF_FIELD(PourState, poured, TF_INT)}, {0}};

static TfOutcome pour_update(TfContext *context, const void *params, void *state) {
    const Pour *pour = params;
    PourState *cup = state;
    cup->poured += tf_held(tf_world(context), TF_DOWN);
    tf_prompt(context, TF_DOWN, (float)cup->poured / (float)pour->ticks);
    if (cup->poured == pour->ticks) {
        return TF_SUCCESS;
    }
    return tf_window(context, 1, 3 * pour->ticks) > 0 ? TF_FAIL : TF_PENDING;
}

static const TfObjectType OBJECTS[] = {
    {.name = "beacon",
     .doc = "The leader lights it by walking into it, and it burns for a while.",
     .active = "lit",
     .look = "switch",
     .size = {1, 2, 1},
     .props = {sizeof(Beacon), BEACON_PROPS},
     .state = {sizeof(BeaconState), BEACON_STATE},
     .update = beacon_update,
     .touch = beacon_touch},
    {0},
};

static const TfStepType STEPS[] = {{.args = {sizeof(Roll), ROLL_ARGS}, .run = roll_run}, {.run = NULL}};

static const TfCommandType COMMANDS[] = {
    {.name = "pour",
     .doc = "Hold down until the bar is full.",
     .advice = "Hold to pour the oil!",
     .params = {sizeof(Pour), POUR_PARAMS},
     .state = {sizeof(PourState), POUR_STATE},
     .update = pour_update},
    {0},
};

const TfExtensions BEACON_TYPES = {.objects = OBJECTS, .steps = STEPS, .commands = COMMANDS};
