#include "sim/abilities/effects.h"

#include <string.h>

static void *state_of(const Sim *sim, int32_t ability) {
    return WORLD_AT(sim->world, void, sim->game->layout.effects[ability]);
}

static void end(Sim *sim, int32_t ability) {
    memset(state_of(sim, ability), 0, ability_type(sim->game, ability)->effect.state.size);
    sim->world->player.effects &= ~ABILITY_BIT(ability);
    sim->world->player.held_effects &= ~ABILITY_BIT(ability);
}

void *effect_begin(Sim *sim, const AbilityType *type) {
    int32_t ability = ability_index(sim->game, type);
    end(sim, ability);
    sim->world->player.effects |= ABILITY_BIT(ability);
    return state_of(sim, ability);
}

const void *effect_read(const Game *game, const World *world, const AbilityType *type) {
    EACH_ABILITY (ability, world->player.effects) {
        if (ability_type(game, ability) == type) {
            return WORLD_READ(world, void, game->layout.effects[ability]);
        }
    }
    return NULL;
}

/* What an effect strikes may start an event, which ends it or any other. */
static void update(Sim *sim, int32_t ability) {
    Player *player = &sim->world->player;
    EffectStatus status = ability_type(sim->game, ability)->effect.update(sim, state_of(sim, ability));
    if (status == EFFECT_OVER || !(player->effects & ABILITY_BIT(ability))) {
        end(sim, ability);
    } else if (status == EFFECT_HELD) {
        player->held_effects |= ABILITY_BIT(ability);
    } else {
        player->held_effects &= ~ABILITY_BIT(ability);
    }
}

/* Those of holds strike after the others. Recordings depend on the order. */
void effects_update(Sim *sim) {
    const Player *player = &sim->world->player;
    uint32_t holds = 0;
    EACH_ABILITY (ability, player->effects) {
        if (ability_type(sim->game, ability)->gesture == GESTURE_HOLD) {
            holds |= ABILITY_BIT(ability);
        } else {
            update(sim, ability);
        }
    }
    EACH_ABILITY (ability, holds & player->effects) {
        update(sim, ability);
    }
}

void effects_interrupt(Sim *sim, EffectEnding why) {
    EACH_ABILITY (ability, sim->world->player.effects) {
        if (ability_type(sim->game, ability)->effect.ends_on & why) {
            end(sim, ability);
        }
    }
}

const char *blocking_effect(const Sim *sim) {
    EACH_ABILITY (ability, sim->world->player.effects) {
        const AbilityEffect *effect = &ability_type(sim->game, ability)->effect;
        if (effect->blocks) {
            return effect->name;
        }
    }
    return NULL;
}
