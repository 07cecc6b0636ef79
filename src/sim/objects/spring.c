#include "sim/objects/types.h"

enum { JUMP_COOLDOWN = 30, STRETCH_TICKS = 12 };

typedef struct Spring {
    float height;
    Bool from_above;
} Spring;

typedef struct SpringState {
    int32_t stretch;
} SpringState;

static const Field PROPS[] = {
    {PROP(Spring, height, FLOAT), .initial = "5", .min = 0.1F, .max = 1000, .unit = "units",
     .doc = "How high it throws."},
    {PROP(Spring, from_above, BOOL), .doc = "It throws only a leader who falls onto it."},
};
static const Field STATE_FIELDS[] = {{STATE(SpringState, stretch, INT, TIMER), SAVED}};

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    const Spring *spring = obj.props;
    const Body *body = &sim->world->player.body;
    float speed = sqrtf(2 * sim->tuning->gravity * spring->height);
    if (leader_is(sim->world, IS_SINKING | IS_DIGGING | IS_SUBMARINE | IS_LEAPING) ||
        (obj.is->active && body->rise > 0) || (spring->from_above && (body->grounded || body->rise >= 0))) {
        return;
    }
    player_spring(sim, speed, JUMP_COOLDOWN);
    ((SpringState *)obj.state)->stretch = STRETCH_TICKS;
    object_set_active(sim, obj, true);
    object_emit(sim, obj, EVENT_SPRING);
    object_wake(sim, obj.index);
}

static bool update(Sim *sim, Obj obj) {
    SpringState *state = obj.state;
    count_down(&state->stretch);
    object_set_active(sim, obj, state->stretch > 0);
    return obj.is->active;
}

const ObjectType SPRING = {
    .name = "spring",
    .doc = "Throws the leader up, and ends its ability, though a boomerang flies on. To throw the party to a set "
           "place, give it an `on_active` with a `jump_to` step.",
    .active = "it has just thrown",
    .size = {{1.4F, 0.6F, 1.4F}},
    .props = {RECORD(Spring, PROPS)},
    .state = {RECORD(SpringState, STATE_FIELDS)},
    .update = update,
    .touch = touch,
};
