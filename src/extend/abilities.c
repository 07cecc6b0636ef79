/* The row of an ability that a program or a script adds, and the calls that its hooks make. */
#include "extend/hooks.h"
#include "sim/abilities/use.h"
#include "sim/player/states.h"

#include <string.h>

static const OwnAbility *in_use(const Sim *sim) {
    return use_read(sim->game, sim->world) ? (const OwnAbility *)ability_in_use(sim->game, sim->world) : NULL;
}

static const char *refuse(const AbilityType *type, Sim *sim) {
    const OwnAbility *ability = (const OwnAbility *)type;
    return ability->own.refuse(&(TfContext){.sim = sim, .ability = ability});
}

/* What a hook strikes may start an event, which ends the ability under it. Returns whether it goes on. */
static bool run(Sim *sim, const OwnAbility *ability, void (*hook)(TfContext *context, void *state)) {
    void *state = use_state(sim->game, sim->world);
    if (hook) {
        hook(&(TfContext){.sim = sim, .ability = ability, .age = sim->world->player.age + 1}, state);
    }
    if (in_use(sim) != ability) {
        use_wipe(sim);
        return false;
    }
    tidy_state(&ability->state, state);
    if (use_of(sim)->finished) {
        use_finish(sim);
    }
    return in_use(sim);
}

static void begin(Sim *sim) {
    const OwnAbility *ability = in_use(sim);
    use_begin(sim);
    if (ability->initial) {
        memcpy(use_state(sim->game, sim->world), ability->initial, ability->state.size);
    }
    run(sim, ability, ability->own.start);
}

static void release(Sim *sim) {
    const OwnAbility *ability = in_use(sim);
    if (ability->own.release) {
        run(sim, ability, ability->own.release);
    } else {
        use_finish(sim);
    }
}

static void decide(Sim *sim) {
    const OwnAbility *ability = in_use(sim);
    const TfAbilityType *own = &ability->own;
    bool is_instant = !own->update && own->gesture != TF_HOLD;
    bool is_over = own->ticks ? sim->world->player.age >= own->ticks : is_instant;
    int32_t place = ability_user(sim->game, sim->world, ability_index(sim->game, &ability->type));
    if (is_over || place == NONE) {
        use_finish(sim);
    } else {
        use_of(sim)->place = place;
    }
}

static void steer(Sim *sim) {
    if (run(sim, in_use(sim), in_use(sim)->own.update)) {
        use_steer(sim);
    }
}

void hook_ability(OwnAbility *ability) {
    const TfAbilityType *own = &ability->own;
    ability->state_type =
        (StateType){.name = own->name,
                    .clip = own->clip,
                    .kinds = IS_OWN_ABILITY | (own->passive ? 0U : IS_ACTION) | (own->gathers ? IS_GATHERED : 0U),
                    .stands = own->stands,
                    .begin = begin,
                    .release = release,
                    .decide = decide,
                    .steer = steer};
    ability->type.states[0] = &ability->state_type;
    ability->type.refuse = own->refuse ? refuse : NULL;
}

/* A hook that only answers whether its ability may begin must not change another that is in use. */
static Sim *acting(const TfContext *context) {
    return context->ability && context->age && in_use(context->sim) == context->ability ? context->sim : NULL;
}

void tf_finish(TfContext *context) {
    if (acting(context)) {
        use_of(context->sim)->finished = true;
    }
}

void tf_leader_set(TfContext *context, TfLeaderValue which, float value) {
    AbilityUse *use = acting(context) ? use_of(context->sim) : NULL;
    if (!use) {
        return;
    }
    switch (which) {
    case TF_LEADER_SPEED:
        use->speed = use_number(value, 0, USE_FACTOR_MAX);
        break;
    case TF_LEADER_GRAVITY:
        use->gravity = use_number(value, 0, USE_FACTOR_MAX);
        break;
    case TF_LEADER_FALL_SPEED:
        use->fall_speed = use_number(value, 0, USE_SPEED_MAX);
        break;
    case TF_LEADER_VISIBLE:
        use_set_kind(context->sim, IS_UNSEEN, value == 0);
        break;
    }
}

void tf_leader_drive(TfContext *context, TfVec3 velocity, bool hovers) {
    if (acting(context)) {
        use_drive(context->sim, vec3(velocity.x, velocity.y, velocity.z), hovers);
    }
}

void tf_leader_launch(TfContext *context, float speed) {
    if (acting(context)) {
        use_launch(context->sim, speed);
    }
}

bool tf_leader_resize(TfContext *context, float radius, float height) {
    return acting(context) && use_resize(context->sim, radius, height);
}

bool tf_strike_ahead(TfContext *context, TfVec3 size) {
    if (!acting(context)) {
        return false;
    }
    Vec3 held = vec3(use_number(size.x, 0, 100), use_number(size.y, 0, 100), use_number(size.z, 0, 100));
    Strike strike = strike_ahead(context->sim, context->ability->type.tags, 0, held);
    return objects_strike(context->sim, &strike);
}
