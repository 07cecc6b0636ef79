#include "sim/player/states.h"
#include "sim/script/steps.h"

#define BUOYANCY 6.0F /* how fast it comes up to the surface */
#define STILL 0.02F   /* a slower glide has stopped */

/* The water that it is in or on, or NONE. */
static int32_t water(Sim *sim) {
    return trait_around(sim, TRAIT_WATER, vraise(sim->world->player.body.pos, -0.05F));
}

static void steer(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    const Player *player = &sim->world->player;
    Vec3 glide = vscale(vflat(player->velocity), 1 - tuning->submarine_drag);
    if (!vzero(sim->move.walk)) {
        sim->move.walk = vscale(sim->move.walk, tuning->submarine_speed / tuning->walk_speed);
    } else if (in_field(sim) && vlength(glide) > STILL) {
        sim->move.walk = vscale(glide, TICK_SECONDS);
    }
    int32_t index = water(sim);
    if (index != NONE) {
        float below = object_box(sim->world, object_def(sim->game, sim->world, index)).max.y - player->body.pos.y;
        sim->move.hover = true;
        sim->move.climb = minf(below, BUOYANCY * TICK_SECONDS);
    }
}

/* Afloat it counts as grounded, so that it can dive, talk and pause. */
static void strike(Sim *sim) {
    Body *body = &sim->world->player.body;
    body->grounded |= sim->move.hover;
    body->restless |= sim->move.hover;
}

const StateType SUBMARINE_STATE = {
    .name = "submarine", .clip = "submarine", .kinds = IS_SUBMARINE, .steer = steer, .strike = strike};
const StateType DIVE_STATE = {
    .name = "dive", .clip = "dive", .kinds = IS_SUBMARINE | IS_DIGGING, .steer = steer, .strike = strike};

const char *submarine_tap(Sim *sim) {
    bool under = leader_is(sim->world, IS_DIGGING);
    if (under && trait_around(sim, TRAIT_DIGGABLE | TRAIT_KEEP_DIG, sim->world->player.body.pos) != NONE) {
        return "keep_dig";
    }
    player_enter(sim, under ? STATE_SUBMARINE : STATE_DIVE);
    emit(sim, under ? EVENT_SPLASH : EVENT_DIVE);
    return NULL;
}

typedef struct Board {
    Bool submarine;
} Board;

static const Field ARGS[] = {
    {PROP(Board, submarine, BOOL), .required = true, .doc = "Boards the submarine, or with `false` leaves it."}};

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    Player *player = &sim->world->player;
    player->velocity = vec3(0, 0, 0);
    player_enter(sim, ((const Board *)args)->submarine ? STATE_SUBMARINE : STATE_FREE);
    return STEP_DONE;
}

const StepType SUBMARINE_STEP = {.args = {RECORD(Board, ARGS)}, .takes_control = true, .run = run};
