#include "sim/objects/mechanisms.h"

enum { NUDGE_TICKS = 10, CLICK_TICKS = 10 };
enum { NUDGE, TURN }; /* its reactions */

typedef struct Crank {
    int32_t ticks;
    Bool unwinds;
    int32_t unwind_ticks;
} Crank;

/* Turns count in steps that make both rates whole: a full turn is ticks * unwind_ticks. */
typedef struct CrankState {
    int32_t wound; /* of one that unwinds */
    int32_t kept;  /* of one that does not */
    Bool held;     /* the boomerang was at it in the last tick */
} CrankState;

static const Field PROPS[] = {
    {PROP(Crank, ticks, INT), SAVED, .initial = "90", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long the boomerang takes to turn it fully. A strike of the horn is worth 10."},
    {PROP(Crank, unwinds, BOOL), .initial = "true", .doc = "It runs back while nothing turns it."},
    {PROP(Crank, unwind_ticks, INT), SAVED, .initial = "300", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long it takes to run all the way back. The count waits during events."},
};

static const Field STATE_FIELDS[] = {
    {STATE(CrankState, wound, INT, TIMER), SAVED},
    {STATE(CrankState, kept, INT, PUZZLE), SAVED},
    {STATE(CrankState, held, BOOL, INCIDENTAL), SAVED},
};

static int32_t full_turn(const Crank *crank) {
    return crank->ticks * crank->unwind_ticks;
}

/* Returns whether it moved. */
static bool turn(Sim *sim, Obj obj, int32_t by) {
    const Crank *crank = obj.props;
    CrankState *state = obj.state;
    int32_t *turned = crank->unwinds ? &state->wound : &state->kept;
    by = clampi(by, -*turned, full_turn(crank) - *turned);
    *turned += by;
    sim->world->logic_changed |= by != 0; /* for the platforms that follow it */
    if (object_set_active(sim, obj, *turned == full_turn(crank))) {
        object_emit(sim, obj, obj.is->active ? EVENT_ON : EVENT_OFF);
    }
    return by != 0;
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    const Crank *crank = obj.props;
    CrankState *state = obj.state;
    bool nudged = tags_cause(sim->game, obj.def, hit->tags, NUDGE);
    Vec3 handle = vraise(obj.is->body.pos, sim->tuning->reach_height);
    if (!nudged && hit->tags & TAG_HALT && vdistance(hit->middle, handle) >= sim->tuning->halt_reach) {
        return false;
    }
    state->held = true;
    object_wake(sim, obj.index);
    bool moved = turn(sim, obj, (nudged ? NUDGE_TICKS : 1) * crank->unwind_ticks);
    if (nudged || (moved && (state->wound + state->kept) / crank->unwind_ticks % CLICK_TICKS == 1)) {
        object_emit(sim, obj, EVENT_CRANK);
    }
    return nudged; /* the boomerang goes on turning it */
}

static bool update(Sim *sim, Obj obj) {
    const Crank *crank = obj.props;
    CrankState *state = obj.state;
    if (crank->unwinds && !state->held && in_field(sim)) {
        turn(sim, obj, -crank->ticks);
    }
    state->held = false;
    return state->wound > 0;
}

float object_progress(const Game *game, const World *world, const ObjectDef *def) {
    const Object *is = object_read(world, def);
    if (def_type(game, def) != &CRANK) {
        return is->active ? 1 : 0;
    }
    const CrankState *state = object_read_state(world, def);
    return (float)(state->wound + state->kept) / (float)full_turn(GAME_AT(game, Crank, def->props));
}

/* It is as much of the way round as it was. */
static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    const Crank *crank = obj.props;
    CrankState *state = obj.state;
    int32_t full = full_turn(crank);
    int64_t turned = ((int64_t)state->wound + state->kept) * full / full_turn(was);
    state->wound = state->kept = 0;
    *(crank->unwinds ? &state->wound : &state->kept) = obj.is->active ? full : clampi(turned, 0, full - 1);
    return true;
}

const ObjectType CRANK = {
    .name = "crank",
    .doc = "The boomerang turns it while halted within `halt_reach`, and the horn nudges it. It is solid, so a toss "
           "stops at it. A platform can follow it.",
    .active = "fully turned",
    .size = {{1, 1.6F, 1}},
    .traits = TRAIT_SOLID,
    .tags = TAG_HORN | TAG_HALT,
    .reactions = {[NUDGE] = {.name = "nudge"}, [TURN] = {.name = "turn", .tags = TAG_HALT}},
    .props = {RECORD(Crank, PROPS)},
    .state = {RECORD(CrankState, STATE_FIELDS)},
    .update = update,
    .strike = strike,
    .resume = resume,
};
