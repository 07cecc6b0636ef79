#include "sim/bodies.h"
#include "sim/objects/mechanisms.h"

typedef enum PlatformMode { PLATFORM_SHUTTLE, PLATFORM_LOOP, PLATFORM_LIFT } PlatformMode;

typedef struct MovingPlatform {
    Span path;
    int32_t mode;
    float speed;
    int32_t wait;
    Expression goes;
    int32_t follows;
    int32_t crumbles, returns;
} MovingPlatform;

typedef struct PlatformState {
    float along; /* the distance along its path */
    Bool back;
    int32_t wait;
    int32_t crumble; /* ticks until it is whole again */
} PlatformState;

static const char *const MODES[] = {"shuttle", "loop", "lift", NULL};

static const Field PROPS[] = {
    {PROP(MovingPlatform, path, VEC3), .list = true, .doc = "The places that it goes through after `at`."},
    {PROP(MovingPlatform, mode, CHOICE), .choices = MODES, .initial = "shuttle",
     .doc = "It goes to and fro; or round, from the last place to `at`; or to the end while `while` holds, and back "
            "when it does not."},
    {PROP(MovingPlatform, speed, FLOAT), .initial = "3", .min = 0.1F, .max = 200, .unit = "units/s",
     .doc = "Its speed."},
    {PROP(MovingPlatform, wait, INT), .initial = "60", .max = 36000, .unit = "ticks",
     .doc = "How long a shuttle waits at each end, and a loop at `at`."},
    {KEY("while", MovingPlatform, goes, EXPRESSION), .initial = "true",
     .doc = "A shuttle or a loop stands still unless this holds."},
    {PROP(MovingPlatform, follows, OBJECT),
     .doc =
         "Makes it a lift that goes as far as this crank is turned, or to the end while any other object is active."},
    {PROP(MovingPlatform, crumbles, INT), .max = 36000, .unit = "ticks",
     .doc = "It breaks this long after the leader steps on it; 0 for never."},
    {PROP(MovingPlatform, returns, INT), .initial = "180", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long it stays broken."},
};

static const Field STATE_FIELDS[] = {
    {STATE(PlatformState, along, FLOAT, PUZZLE), SAVED},
    {STATE(PlatformState, back, BOOL, PUZZLE), SAVED},
    {STATE(PlatformState, wait, INT, TIMER), SAVED},
    {STATE(PlatformState, crumble, INT, TIMER), SAVED},
};

/* Finds the place at that distance along the path, and returns the path's length. */
static float trace(const Sim *sim, Obj obj, float along, Vec3 *place) {
    const MovingPlatform *platform = obj.props;
    const Vec3 *path = GAME_ARRAY(sim->game, Vec3, platform->path);
    Vec3 from = *place = obj.def->at;
    float length = 0;
    for (uint32_t i = 0; i < platform->path.count + (platform->mode == PLATFORM_LOOP); i++) {
        Vec3 to = i < platform->path.count ? path[i] : obj.def->at;
        float leg = vdistance(from, to);
        if (along > length) {
            *place = along >= length + leg ? to : vlerp(from, to, (along - length) / leg);
        }
        length += leg;
        from = to;
    }
    return length;
}

static bool is_lift(const MovingPlatform *platform) {
    return platform->mode == PLATFORM_LIFT || platform->follows != NONE;
}

/* The distance along its path that it is making for. */
static float aim(Sim *sim, Obj obj, float length) {
    const MovingPlatform *platform = obj.props;
    const PlatformState *state = obj.state;
    if (!sim_evaluate(sim, platform->goes)) {
        return is_lift(platform) ? 0 : state->along;
    }
    if (platform->follows != NONE) {
        return length * object_progress(sim->game, sim->world, object_def(sim->game, sim->world, platform->follows));
    }
    return state->back ? 0 : length;
}

/* Returns whether it has more to do. */
static bool travel(Sim *sim, Obj obj) {
    const MovingPlatform *platform = obj.props;
    PlatformState *state = obj.state;
    if (state->wait > 0) {
        state->wait--;
        return true;
    }
    Vec3 place;
    float length = trace(sim, obj, 0, &place);
    float target = aim(sim, obj, length);
    if (target == state->along) {
        return false;
    }
    float step = platform->speed * TICK_SECONDS;
    /* The sum of many steps must not leave a sliver for one more tick. */
    float along =
        fabsf(target - state->along) < step * 1.01F ? target : state->along + (target > state->along ? step : -step);
    trace(sim, obj, along, &place);
    if (!object_drive(sim, obj, place)) {
        return true;
    }
    state->along = along;
    object_set_active(sim, obj, along == length);
    if (along == target && !is_lift(platform)) {
        bool loops = platform->mode == PLATFORM_LOOP;
        state->along = loops ? 0 : along;
        state->back = !loops && !state->back;
        state->wait = platform->wait;
    }
    return true;
}

static void crumble(Sim *sim, Obj obj) {
    const MovingPlatform *platform = obj.props;
    PlatformState *state = obj.state;
    if (state->crumble == 0) {
        if (sim->world->player.body.ground == obj.index) {
            state->crumble = platform->crumbles + platform->returns;
            object_emit(sim, obj, EVENT_TICK);
        }
    } else if (--state->crumble == platform->returns) {
        object_emit(sim, obj, EVENT_BREAK);
        object_set_gone(sim, obj, true);
    } else if (state->crumble == 0) {
        object_set_gone(sim, obj, false);
    }
}

static bool update(Sim *sim, Obj obj) {
    bool crumbles = ((const MovingPlatform *)obj.props)->crumbles > 0;
    if (!in_field(sim)) {
        return true;
    }
    if (crumbles) {
        crumble(sim, obj);
    }
    /* Nothing tells it of a step on its top, so one that crumbles keeps watch. */
    return (obj.is->present && travel(sim, obj)) || crumbles;
}

static void sense(Sim *sim, Obj obj) {
    object_wake(sim, obj.index);
}

bool platform_shaking(const Game *game, const World *world, const ObjectDef *def) {
    const PlatformState *state = object_read_state(world, def);
    return state->crumble > GAME_AT(game, MovingPlatform, def->props)->returns;
}

static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)was;
    const MovingPlatform *platform = obj.props;
    PlatformState *state = obj.state;
    Vec3 place;
    float length = trace(sim, obj, 0, &place);
    if (state->along > 0) {
        state->along = obj.is->active ? length : minf(state->along, length);
        obj.is->active = state->along == length;
    }
    trace(sim, obj, state->along, &place);
    if (vdistance(place, obj.is->body.pos) > slop_at(place)) {
        obj.is->body = body_at(place);
    }
    bool shuttles = !is_lift(platform) && platform->mode == PLATFORM_SHUTTLE;
    /* One that was a lift may have no way left to go. */
    state->back = shuttles && state->along > 0 && (state->back || state->along == length);
    state->along = !is_lift(platform) && !shuttles && state->along == length ? 0 : state->along;
    state->wait = is_lift(platform) ? 0 : clampi(state->wait, 0, platform->wait);
    if (platform->crumbles == 0 || state->crumble <= 0) {
        state->crumble = 0;
        obj.is->gone = false;
    } else {
        state->crumble = obj.is->gone
                             ? clampi(state->crumble, 1, platform->returns)
                             : clampi(state->crumble, platform->returns + 1, platform->returns + platform->crumbles);
    }
    return true;
}

const ObjectType PLATFORM = {
    .name = "platform",
    .doc = "A solid that moves along a path, carrying the party and rocks. It passes through the room's solids, waits "
           "rather than crush a body, and stands still during events.",
    .active = "it is at the end of its path",
    .size = {{3, 0.5F, 3}},
    .traits = TRAIT_SOLID | TRAIT_MOVES,
    .props = {RECORD(MovingPlatform, PROPS)},
    .state = {RECORD(PlatformState, STATE_FIELDS)},
    .update = update,
    .sense = sense,
    .resume = resume,
};
