/* How a fighter's health rises and falls. */
#include "sim/battle/statuses/holding.h"

static int32_t restore(Sim *sim, int32_t fighter, int32_t amount, int32_t healer) {
    Fighter *healed = fighter_at(sim, fighter);
    int32_t gained = clampi(amount, 0, healed->stats.hp - healed->hp);
    healed->hp += gained;
    battle_emit(sim, EVENT_HEAL, fighter, gained);
    fighter_refresh(sim, fighter);
    if (gained) {
        StatusCall call = status_call(HOOK_HEALED, fighter);
        call.value = gained;
        call.other = healer;
        statuses_raise(sim, &call);
    }
    return gained;
}

int32_t fighter_heal(Sim *sim, int32_t fighter, int32_t amount, int32_t healer) {
    const Fighter *healed = fighter_at(sim, fighter);
    if (!is_standing(healed) && !healed->falling) {
        return 0;
    }
    return restore(sim, fighter, fighter_adjust(asker_in(sim), fighter, STAT_HEALING, amount, healer, 0), healer);
}

int32_t fighter_revive(Sim *sim, int32_t fighter, int32_t hp) {
    const Fighter *self = fighter_at(sim, fighter);
    if (self->present && self->hp == 0 && hp > 0) {
        battle_emit(sim, EVENT_REVIVE, fighter, 0);
    }
    return self->present ? restore(sim, fighter, hp, NONE) : 0;
}

static void raise_hit(Sim *sim, StatusHook hook, BattleHit *hit) {
    StatusCall call = status_call(hook, hit->target);
    call.hit = hit;
    statuses_raise(sim, &call);
}

/* Of a fighter whose health has just reached 0. */
static void fall(Sim *sim, BattleHit *hit) {
    int32_t id = id_at(sim->world, hit->target);
    fighter_at(sim, hit->target)->falling = true;
    raise_hit(sim, HOOK_FALL, hit);
    if (fighter_by_id(sim->world, id) == NONE) {
        return;
    }
    fighter_at(sim, hit->target)->falling = false;
    if (fighter_at(sim, hit->target)->hp > 0) {
        return;
    }
    battle_emit(sim, EVENT_KNOCK_OUT, hit->target, 0);
    StatusWalk walk = status_walk(sim->world, hit->target);
    raise_hit(sim, HOOK_FELL, hit);
    while (status_walk_next(sim->game, sim->world, &walk)) {
        if (!game_status(sim->game, walk.status)->lasts_when_fallen) {
            holding_lower(sim, walk.fighter, walk.status, holding_at(sim, walk.fighter, walk.status)->innate);
        }
    }
    hit->target = fighter_follow(sim->world, hit->target, id);
}

void fighter_damage(Sim *sim, BattleHit *hit) {
    Fighter *hurt = fighter_at(sim, hit->target);
    hurt->hp = clampi(hurt->hp - hit->amount, 0, STAT_MAX);
    battle_emit(sim, EVENT_DAMAGE, hit->target, hit->amount);
    if (hit->amount > 0) {
        sim->world->battle.calm_since = sim->world->battle.turn;
    }
    fighter_refresh(sim, hit->target);
    if (hurt->hp == 0) {
        fall(sim, hit);
    }
    raise_hit(sim, HOOK_HURT, hit);
}

void fighter_hurt(Sim *sim, int32_t fighter, int32_t amount, TagSet tags) {
    BattleHit hit = hit_of(NONE, fighter, clampi(amount, 0, STAT_MAX), tags);
    if (is_standing(fighter_at(sim, fighter))) {
        fighter_damage(sim, &hit);
    }
}

void fighter_set_hp(Sim *sim, int32_t fighter, int32_t hp) {
    Fighter *self = fighter_at(sim, fighter);
    BattleHit hit = hit_of(NONE, fighter, self->hp, (TagSet){0});
    self->hp = clampi(hp, 0, self->stats.hp);
    fighter_refresh(sim, fighter);
    if (hit.amount > 0 && self->hp == 0) {
        fall(sim, &hit);
    }
}
