#include "sim/abilities/toss.h"

#include "sim/bodies.h"
#include "sim/player/states.h"

#define ARRIVED 0.2F /* from the far end */
#define CAUGHT 0.45F

static const Field FIELDS[] = {
    {STATE(Boomerang, phase, INT, TIMER)},
    {STATE(Boomerang, pos, VEC3, INCIDENTAL)},
    {STATE(Boomerang, target, VEC3, INCIDENTAL)},
    {STATE(Boomerang, strike, INT, INCIDENTAL)},
};

static Vec3 hand(const Sim *sim) {
    return vraise(sim->world->player.body.pos, sim->tuning->reach_height);
}

static Vec3 aim(const Sim *sim) {
    Vec3 heading = sim->world->player.heading;
    if (sim->input->settings.aim == TF_AIM_FREE) {
        return heading;
    }
    Vec3 best = vscale(heading, -1);
    for (int eighth = 0; eighth < 8; eighth++) {
        Vec3 direction = yaw_direction(sim->world->view.yaw + 45.0F * (float)eighth);
        best = vdot(direction, heading) > vdot(best, heading) ? direction : best;
    }
    return best;
}

static void decide(Sim *sim) {
    Player *player = &sim->world->player;
    if (player->age == sim->tuning->toss_windup) {
        Boomerang *boomerang = effect_begin(sim, &TOSS_ABILITY);
        *boomerang =
            (Boomerang){BOOMERANG_OUT, hand(sim), vmad(hand(sim), aim(sim), sim->tuning->toss_range), player->strike};
    } else if (player->age >= sim->tuning->toss_windup + sim->tuning->toss_recovery) {
        tap_finish(sim);
    }
}

static const StateType TOSS_STATE = {.name = "toss", .clip = "toss", .stands = true, .decide = decide};

/* Returns whether it can go no farther. */
static bool fly_out(Sim *sim, Boomerang *boomerang) {
    float radius = sim->tuning->boomerang_radius;
    Vec3 delta = vscale(vsub(boomerang->target, boomerang->pos), sim->tuning->toss_rate);
    Hit hit;
    bool blocked =
        solid_ahead(sim, capsule_form(radius, 2 * radius), vraise(boomerang->pos, -radius), delta, NONE, &hit);
    boomerang->pos = vmad(boomerang->pos, delta, blocked ? hit.contact.time : 1);
    if (blocked) {
        emit_event(sim, (Event){.kind = EVENT_CLANK, .object = NONE, .at = boomerang->pos});
    }
    return blocked || vdistance(boomerang->pos, boomerang->target) <= ARRIVED;
}

static EffectStatus update(Sim *sim, void *state) {
    const Player *player = &sim->world->player;
    Boomerang *boomerang = state;
    bool halts = held(sim, TF_ABILITY) && leader_upgrade(sim, &TOSS_ABILITY, GESTURE_TAP_AND_HOLD);
    Vec3 from = boomerang->pos;
    if (boomerang->phase == BOOMERANG_OUT) {
        if (fly_out(sim, boomerang)) {
            boomerang->phase = halts ? BOOMERANG_HALTED : BOOMERANG_BACK;
        }
        if (boomerang->phase == BOOMERANG_HALTED) {
            emit_event(sim, (Event){.kind = EVENT_HALT, .object = NONE, .at = boomerang->pos});
        }
    } else if (boomerang->phase == BOOMERANG_BACK || !halts) {
        boomerang->phase = BOOMERANG_BACK;
        boomerang->pos = vlerp(boomerang->pos, hand(sim), sim->tuning->return_rate);
    }

    /* All of this tick's path, so that nothing thin is missed. */
    Vec3 path = vsub(boomerang->pos, from);
    float width = 4 * sim->tuning->boomerang_radius;
    Strike strike = {TAG_BOOMERANG,
                     boomerang->strike,
                     vlerp(from, boomerang->pos, 0.5F),
                     vunit(vflat(path), player->heading),
                     vec3(width, width + fabsf(path.y), width + vlength(vflat(path))),
                     NULL};
    objects_strike(sim, &strike);
    if (boomerang->phase == BOOMERANG_HALTED) {
        float span = 2 * sim->tuning->halt_reach;
        objects_strike(
            sim, &(Strike){TAG_HALT, boomerang->strike, boomerang->pos, vec3(0, 0, 1), vec3(span, span, span), NULL});
    }

    /* It trails a leader who moves, by more the faster that is. */
    float trail = vlength(player->velocity) * TICK_SECONDS / sim->tuning->return_rate;
    if (boomerang->phase == BOOMERANG_BACK && vdistance(boomerang->pos, hand(sim)) <= maxf(CAUGHT, trail)) {
        sim->world->player.caught = boomerang->strike;
        emit(sim, EVENT_CATCH);
        return EFFECT_OVER;
    }
    return boomerang->phase == BOOMERANG_HALTED ? EFFECT_HELD : EFFECT_GOES_ON;
}

static Vec3 position(const void *state) {
    return ((const Boomerang *)state)->pos;
}

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->toss_range, .radius = 3 * tuning->boomerang_radius};
}

const AbilityType TOSS_ABILITY = {
    .name = "toss",
    .title = "Toss",
    .how = "Tap to throw the boomerang.",
    .look = "boomerang",
    .gesture = GESTURE_TAP,
    .tags = TAG_BOOMERANG,
    .thrown = true,
    .reach = reach,
    .cue = EVENT_TOSS,
    .states = {&TOSS_STATE},
    .effect = {.name = "boomerang",
               .state = {RECORD(Boomerang, FIELDS)},
               .ends_on = ENDS_ON_CANCEL | ENDS_ON_PAUSE,
               .blocks = true,
               .update = update,
               .position = position},
};
