#include "sim/bodies.h"
#include "sim/objects/mechanisms.h"

#define CREST 0.01F /* a cube this far above the jet still rides it */

enum { BREAK, FREEZE }; /* its reactions */

typedef struct Geyser {
    int32_t ticks;
} Geyser;

typedef struct GeyserState {
    int32_t left; /* ticks until it thaws */
} GeyserState;

static const Field PROPS[] = {
    {PROP(Geyser, ticks, INT), .initial = "480", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long it stays frozen after its last freeze. The count waits during events."},
};
static const Field STATE_FIELDS[] = {{STATE(GeyserState, left, INT, TIMER), SAVED}};

static void thaw(Sim *sim, Obj obj) {
    ((GeyserState *)obj.state)->left = 0;
    object_set_solid(sim, obj, false);
    object_set_active(sim, obj, false);
    object_emit(sim, obj, EVENT_SHATTER);
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    if (tags_cause(sim->game, obj.def, hit->tags, BREAK) && obj.is->active) {
        thaw(sim, obj);
        return true;
    }
    if (!tags_cause(sim->game, obj.def, hit->tags, FREEZE) || !object_set_solid(sim, obj, true)) {
        return false;
    }
    ((GeyserState *)obj.state)->left = ((const Geyser *)obj.props)->ticks;
    object_set_active(sim, obj, true);
    object_emit(sim, obj, EVENT_FROZEN);
    object_wake(sim, obj.index);
    return true;
}

static bool update(Sim *sim, Obj obj) {
    GeyserState *state = obj.state;
    if (state->left > 0 && (!obj.is->present || (in_field(sim) && --state->left == 0))) {
        thaw(sim, obj);
    }
    return state->left > 0;
}

bool geyser_lifts(Sim *sim, Vec3 point, Vec3 *top) {
    IdList near;
    sim_objects_near(sim, box_grow((Box){point, point}, CREST), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        if (obj.type == &GEYSER && !obj.is->solid) {
            *top = vraise(obj.is->body.pos, obj.def->size.y);
            return true;
        }
    }
    return false;
}

bool geyser_shaking(const Game *game, const World *world, const ObjectDef *def) {
    const GeyserState *state = object_read_state(world, def);
    return state->left > 0 && state->left < game->tuning.melt_shake_ticks;
}

static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    (void)was;
    GeyserState *state = obj.state;
    state->left = clampi(state->left, 0, ((const Geyser *)obj.props)->ticks);
    return true;
}

const ObjectType GEYSER = {
    .name = "geyser",
    .doc = "A jet that lifts ice cubes to its top, and leaves the party alone. Unless a body is in it, a freeze or an "
           "icicle makes it a pillar to stand on, until it thaws or the horn breaks it.",
    .active = "frozen",
    .size = {{2, 4, 2}},
    .tags = TAG_HORN | TAG_FREEZE,
    .reactions = {[BREAK] = {.name = "break"}, [FREEZE] = {.name = "freeze", .tags = TAG_FREEZE}},
    .props = {RECORD(Geyser, PROPS)},
    .state = {RECORD(GeyserState, STATE_FIELDS)},
    .update = update,
    .strike = strike,
    .resume = resume,
};
