#include "sim/objects/respawn.h"

enum { STANDING_TICKS = 15 };

typedef struct RespawnState {
    int32_t ticks;
} RespawnState;

static const Field PROPS[] = {
    {PROP(Respawn, point, VEC3), GIVEN(Respawn, has_point),
     .doc = "The new respawn point. Without it, that is where the leader stands after each 16 ticks on the ground "
            "inside."},
};
static const Field STATE_FIELDS[] = {{STATE(RespawnState, ticks, INT, INCIDENTAL), SAVED}};

static void touch(Sim *sim, Obj obj, bool entered) {
    const Respawn *respawn = obj.props;
    RespawnState *state = obj.state;
    Player *player = &sim->world->player;
    state->ticks = (entered ? 0 : state->ticks) + (player->body.grounded && !respawn->has_point);
    if (respawn->has_point || state->ticks > STANDING_TICKS) {
        player->respawn = respawn->has_point ? respawn->point : player->body.pos;
        state->ticks = 0;
    }
}

const ObjectType RESPAWN = {
    .name = "respawn",
    .doc = "Moves the respawn point when the leader is inside it.",
    .size = {{4, 2, 4}},
    .props = {RECORD(Respawn, PROPS)},
    .state = {RECORD(RespawnState, STATE_FIELDS)},
    .touch = touch,
};
