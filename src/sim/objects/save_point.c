/* The simulation only asks for a save. Whether one is written is the front end's business. */
#include "sim/objects/types.h"
#include "sim/script/steps.h"

typedef struct SavePoint {
    float radius;
} SavePoint;

static const Field PROPS[] = {
    {PROP(SavePoint, radius, FLOAT), .initial = "2", .min = 0.01F, .max = 1000, .unit = "units",
     .doc = "How near the leader must be to use it."},
};

static float talk_radius(const void *props) {
    return ((const SavePoint *)props)->radius;
}

static void interact(Sim *sim, Obj obj) {
    sim->world->player.respawn = sim->world->player.body.pos;
    object_emit(sim, obj, EVENT_SAVE);
}

const ObjectType SAVE_POINT = {
    .name = "save_point",
    .doc = "Jump beside it saves the game, and moves the respawn point to where the leader stands. It is not solid.",
    .size = {{1, 2, 1}},
    .props = {RECORD(SavePoint, PROPS)},
    .talk_radius = talk_radius,
    .interact = interact,
};

typedef struct Save {
    Bool save;
} Save;

static const Field ARGS[] = {
    {PROP(Save, save, BOOL), .required = true, .doc = "With `true`, saves the game as it is when this event ends."}};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    if (((const Save *)args)->save) {
        emit(sim, EVENT_SAVE);
    }
    return STEP_DONE;
}

const StepType SAVE_STEP = {.args = {RECORD(Save, ARGS)}, .run = run};
