/* Keeps the party's fighters in step with the party, and with what it wears. */
#include "sim/battle/flow.h"

#include <string.h>

static void keep_wound(World *world, const Fighter *fighter) {
    world->growth.wounds[fighter->kind] = fighter->stats.hp - clampi(fighter->hp, 1, STAT_MAX);
}

void keep_wounds(Sim *sim) {
    World *world = sim->world;
    for (int32_t i = 0; i < FIRST_FOE && world->battle.fighters[i].present; i++) {
        keep_wound(world, &world->battle.fighters[i]);
    }
    world->growth.spent = clampi(party_max_points(sim->game, world) - world->battle.points, 0, STAT_MAX);
}

int32_t enlist(Sim *sim, int32_t member) {
    Battle *battle = &sim->world->battle;
    int32_t place = 0;
    while (battle->fighters[place].present) {
        place++;
    }
    battle->fighters[place] = (Fighter){.present = true,
                                        .kind = member,
                                        .hp = member_hp(sim->game, sim->world, member),
                                        .stats = member_stats(sim->game, sim->world, member),
                                        .turns = battle->foes_turn ? 0 : 1};
    return place;
}

static void discharge(World *world, int32_t place) {
    Battle *battle = &world->battle;
    keep_wound(world, &battle->fighters[place]);
    memmove(battle->fighters + place, battle->fighters + place + 1, (size_t)(FIRST_FOE - 1 - place) * sizeof(Fighter));
    battle->fighters[FIRST_FOE - 1] = (Fighter){0};
    battle->subject = battle->subject == place ? NONE : battle->subject;
    int32_t *places[] = {&battle->subject, &battle->actor, &battle->target};
    for (size_t i = 0; i < COUNT(places); i++) {
        if (*places[i] > place && !is_foe(*places[i])) {
            (*places[i])--;
        }
    }
}

void battle_follow_party(Sim *sim, int32_t member) {
    World *world = sim->world;
    int32_t fighter = actor_fighter(&world->battle, ACTOR_MEMBER - member);
    bool fights = party_members(&world->party) >> (uint32_t)member & 1U;
    if (fights && fighter == NONE) {
        battle_emit(sim, EVENT_SUMMON, enlist(sim, member), 0);
    } else if (!fights && fighter != NONE) {
        discharge(world, fighter);
    }
}

void battle_refit(Sim *sim, int32_t member, Stats before) {
    Battle *battle = &sim->world->battle;
    int32_t place = actor_fighter(battle, ACTOR_MEMBER - member);
    if (place == NONE) {
        return;
    }
    /* Only the difference is applied, so that boosts and wounds stay. */
    Fighter *fighter = &battle->fighters[place];
    Stats now = member_stats(sim->game, sim->world, member);
    fighter->hp = fighter->hp ? clampi(fighter->hp + now.hp - before.hp, 1, now.hp) : 0;
    now.attack += fighter->stats.attack - before.attack;
    now.defence += fighter->stats.defence - before.defence;
    fighter->stats = now;
    battle->points = clampi(battle->points, 0, party_max_points(sim->game, sim->world));
}

void restore_party(Sim *sim) {
    World *world = sim->world;
    const RetryParty *retry_party = WORLD_AT(world, RetryParty, sim->game->layout.retry_party);
    const Party *then = &retry_party->party;
    world->party.abilities = then->abilities;
    if (then->count != world->party.count || memcmp(then->order, world->party.order, sizeof then->order) != 0) {
        world->party = *then;
        memset(world->followers, 0, sizeof world->followers);
        followers_regroup(sim, 0);
    }
    world->growth = retry_party->growth;
}
