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
    fighter_create(sim, place, member);
    battle->fighters[place].turns = battle->foes_turn ? 0 : 1;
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
    bool fights = party_members(&world->party) & member_bit(member);
    if (fights && fighter == NONE) {
        battle_emit(sim, EVENT_SUMMON, enlist(sim, member), 0);
    } else if (!fights && fighter != NONE) {
        discharge(world, fighter);
    }
}

bool battle_swap(Sim *sim, int32_t fighter, int32_t member) {
    World *world = sim->world;
    Battle *battle = &world->battle;
    Fighter out = battle->fighters[fighter];
    if (is_foe(fighter) || !out.present || swap_obstacle(sim->game, &world->party, out.kind, member)) {
        return false;
    }
    keep_wound(world, &out);
    party_exchange(world, out.kind, member);
    battle->fighters[fighter] = (Fighter){0};
    Fighter *in = &battle->fighters[enlist(sim, member)];
    in->turns = out.turns;
    in->attacks = out.attacks;
    in->passed = out.passed;
    battle->points = clampi(battle->points, 0, party_max_points(sim->game, world));
    battle_emit(sim, EVENT_SUMMON, fighter, 0);
    return true;
}

int32_t battle_aimed_member(const Game *game, const Battle *battle) {
    const Skill *skill = battle_skill(game, battle);
    if (battle->subject == NONE || is_foe(battle->subject)) {
        return WHOLE_PARTY;
    }
    if (battle->subject != battle->actor || !battle->move_ticks || !skill || aims_at_foes(skill)) {
        return battle->fighters[battle->subject].kind;
    }
    if (aims_at_all(skill)) {
        return WHOLE_PARTY;
    }
    bool on_member = battle->target != NONE && !is_foe(battle->target) && battle->fighters[battle->target].present;
    return battle->fighters[on_member ? battle->target : battle->subject].kind;
}

Outfit outfit_before(const Sim *sim) {
    Outfit outfit = {0};
    for (int32_t i = 0; i < FIRST_FOE && sim->world->battle.fighters[i].present; i++) {
        outfit.stats[i] = member_stats(sim->game, sim->world, sim->world->battle.fighters[i].kind);
    }
    return outfit;
}

/* Only the difference is applied, so that wounds, and what scripts have changed, stay. */
static void refit(Sim *sim, int32_t place, Stats before) {
    Fighter *fighter = &sim->world->battle.fighters[place];
    Stats now = member_stats(sim->game, sim->world, fighter->kind);
    int32_t wounds = fighter->stats.hp - fighter->hp;
    fighter->base_hp += now.hp - before.hp;
    fighter->stats.attack += now.attack - before.attack;
    fighter->stats.defence += now.defence - before.defence;
    fighter_redress(sim, place);
    fighter->hp = fighter->hp ? clampi(fighter->stats.hp - wounds, 1, STAT_MAX) : 0;
}

void battle_refit(Sim *sim, const Outfit *before) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = 0; i < FIRST_FOE && battle->fighters[i].present; i++) {
        refit(sim, i, before->stats[i]);
    }
    battle->points = clampi(battle->points, 0, party_max_points(sim->game, sim->world));
}

void restore_party(Sim *sim) {
    World *world = sim->world;
    const RetryParty *retry_party = WORLD_AT(world, RetryParty, sim->game->layout.retry_party);
    const Party *then = &retry_party->party;
    world->party.abilities = then->abilities;
    world->party.bench = then->bench;
    if (then->count != world->party.count || memcmp(then->order, world->party.order, sizeof then->order) != 0) {
        world->party = *then;
        memset(world->followers, 0, sizeof world->followers);
        followers_regroup(sim, 0);
    }
    world->growth = retry_party->growth;
}
