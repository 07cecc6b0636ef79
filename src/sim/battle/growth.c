#include "sim/sim.h"

#include <string.h>

static const Field FIELDS[] = {
    {STATE(Growth, levels, INT, INCIDENTAL), SAVED},
    {STATE(Growth, xp, INT, INCIDENTAL), SAVED},
    {STATE(Growth, spent, INT, INCIDENTAL), SAVED},
    {STATE(Growth, wounds, INT, INCIDENTAL), SAVED},
};
const Record GROWTH_RECORD = {RECORD(Growth, FIELDS)};

uint32_t item_wearers(const Game *game, const World *world, int32_t item) {
    return WORLD_READ(world, uint32_t, game->layout.wearers)[item];
}

int32_t item_worn(const Game *game, const World *world, int32_t item, int32_t member) {
    return (int32_t)(item_wearers(game, world, item) >> (uint32_t)member & 1U);
}

Stats member_stats(const Game *game, const World *world, int32_t member) {
    const MemberCombat *combat = &game_member(game, member)->combat;
    Stats stats = combat->stats;
    stats.hp += combat->hp_per_level * world->growth.levels;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        if (item_worn(game, world, item, member)) {
            const Stats *more = &game_item(game, item)->traits.equip.stats;
            stats = (Stats){stats.hp + more->hp, stats.attack + more->attack, stats.defence + more->defence,
                            stats.immune | more->immune};
        }
    }
    stats.hp = clampi(stats.hp, 1, STAT_MAX);
    return stats;
}

int32_t member_hp(const Game *game, const World *world, int32_t member) {
    return clampi((int64_t)member_stats(game, world, member).hp - world->growth.wounds[member], 1, STAT_MAX);
}

int32_t party_max_points(const Game *game, const World *world) {
    int64_t points = game->tuning.points + (int64_t)game->tuning.points_per_level * world->growth.levels;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        for (int32_t place = 0; place < world->party.count; place++) {
            points += item_worn(game, world, item, world->party.order[place])
                          ? game_item(game, item)->traits.equip.points
                          : 0;
        }
    }
    return clampi(points, 0, STAT_MAX);
}

int32_t party_points(const Game *game, const World *world) {
    return clampi((int64_t)party_max_points(game, world) - world->growth.spent, 0, STAT_MAX);
}

int32_t level_xp(const Game *game, const World *world) {
    return game->tuning.level_xp + game->tuning.level_xp_step * world->growth.levels;
}

uint32_t party_members(const Party *party) {
    uint32_t bits = 0;
    for (int32_t place = 0; place < party->count; place++) {
        bits |= 1U << (uint32_t)party->order[place];
    }
    return bits;
}

static void take_off(Sim *sim, int32_t item, int32_t member) {
    Stats before = member_stats(sim->game, sim->world, member);
    WORLD_AT(sim->world, uint32_t, sim->game->layout.wearers)[item] &= ~(1U << (uint32_t)member);
    battle_refit(sim, member, before);
}

void member_undress(Sim *sim, int32_t member) {
    for (int32_t item = 0; item < (int32_t)sim->game->items.count; item++) {
        if (item_worn(sim->game, sim->world, item, member)) {
            take_off(sim, item, member);
        }
    }
}

const char *item_wear(Sim *sim, int32_t item, int32_t member, bool wear) {
    const Game *game = sim->game;
    uint32_t *wearers = &WORLD_AT(sim->world, uint32_t, game->layout.wearers)[item];
    uint32_t others = *wearers & ~(1U << (uint32_t)member);
    int32_t worn = 0;
    for (int32_t other = 0; other < (int32_t)game->items.count; other++) {
        if (other != item && item_worn(game, sim->world, other, member)) {
            worn++;
        }
    }
    if (wear && !game_item(game, item)->traits.wearable) {
        return "not_wearable";
    }
    if (wear && __builtin_popcount(others) >= world_item_count(game, sim->world, item)) {
        return "none_spare";
    }
    if (wear && worn >= sim->tuning->equip_slots) {
        return "no_slot";
    }
    *wearers = (others | (uint32_t)wear << (uint32_t)member) & party_members(&sim->world->party);
    return NULL;
}

void item_limit_wearers(Sim *sim, int32_t item) {
    const uint32_t *wearers = &WORLD_AT(sim->world, uint32_t, sim->game->layout.wearers)[item];
    while (__builtin_popcount(*wearers) > world_item_count(sim->game, sim->world, item)) {
        take_off(sim, item, __builtin_ctz(*wearers));
    }
}

void party_rest(Sim *sim) {
    Growth *growth = &sim->world->growth;
    growth->spent = 0;
    memset(growth->wounds, 0, sizeof growth->wounds);
}

int32_t gain_xp(Sim *sim, int32_t xp) {
    Growth *growth = &sim->world->growth;
    int32_t before = growth->levels;
    growth->xp = clampi((int64_t)growth->xp + xp, 0, INT32_MAX);
    while (growth->levels + 1 < sim->tuning->max_level && growth->xp >= level_xp(sim->game, sim->world)) {
        growth->xp -= level_xp(sim->game, sim->world);
        growth->levels++;
        party_rest(sim);
    }
    growth->xp = growth->levels + 1 < sim->tuning->max_level ? growth->xp : 0;
    sim->world->logic_changed |= growth->levels > before;
    return growth->levels - before;
}
