/* Who wears what. An item's word among the World's `wearers` has a bit for each member who wears it, or for an item of
 * the whole party's, how many are worn. One of which a member can wear several also has a count for each member. */
#include "sim/sim.h"

static const Modifier *equip_of(const Game *game, int32_t item) {
    return &game_item(game, item)->traits.equip;
}

uint32_t item_wearers(const Game *game, const World *world, int32_t item) {
    return equip_of(game, item)->party ? 0 : WORLD_READ(world, uint32_t, game->layout.wearers)[item];
}

/* `shift` is how far a copy of the World's belongings lies from the ones in use. */
static int32_t worn_in(const Game *game, const World *world, uint32_t shift, int32_t item, int32_t member) {
    uint32_t word = WORLD_READ(world, uint32_t, game->layout.wearers + shift)[item];
    const Item *def = game_item(game, item);
    if (!word || def->traits.equip.party) {
        return (int32_t)word;
    }
    return def->counts ? WORLD_READ(world, int32_t, def->counts + shift)[member]
                       : (int32_t)(word >> (uint32_t)member & 1U);
}

int32_t item_worn(const Game *game, const World *world, int32_t item, int32_t member) {
    return worn_in(game, world, 0, item, member);
}

int32_t item_in_use(const Game *game, const World *world, int32_t item) {
    int32_t count = equip_of(game, item)->party ? item_worn(game, world, item, WHOLE_PARTY) : 0;
    for (uint32_t bits = item_wearers(game, world, item); bits; bits &= bits - 1) {
        count += item_worn(game, world, item, __builtin_ctz(bits));
    }
    return count;
}

int32_t badge_points(const Game *game, const World *world) {
    return clampi(game->tuning.badge_points + (int64_t)game->tuning.badge_points_per_level * world->growth.levels +
                      gains_of(game, world, WHOLE_PARTY).badge_points,
                  0, STAT_MAX);
}

int32_t badge_points_used(const Game *game, const World *world) {
    int32_t used = 0;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        used += equip_of(game, item)->cost * item_in_use(game, world, item);
    }
    return used;
}

static void set_worn(Sim *sim, int32_t item, int32_t member, int32_t count) {
    const Item *def = game_item(sim->game, item);
    uint32_t *word = &WORLD_AT(sim->world, uint32_t, sim->game->layout.wearers)[item];
    Outfit before = outfit_before(sim);
    if (def->traits.equip.party) {
        *word = (uint32_t)count;
    } else {
        *word = (*word & ~member_bit(member)) | (count ? member_bit(member) : 0);
    }
    if (def->counts) {
        WORLD_AT(sim->world, int32_t, def->counts)[member] = count;
    }
    battle_refit(sim, &before);
}

void member_undress(Sim *sim, int32_t member) {
    for (int32_t item = 0; item < (int32_t)sim->game->items.count; item++) {
        if (item_wearers(sim->game, sim->world, item) & member_bit(member)) {
            set_worn(sim, item, member, 0);
        }
    }
}

static int32_t slots_used(const Game *game, const World *world, int32_t member) {
    int32_t used = 0;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        used += equip_of(game, item)->party ? 0 : item_worn(game, world, item, member);
    }
    return used;
}

const char *wear_obstacle(const Game *game, const World *world, int32_t item, int32_t member) {
    const Modifier *equip = equip_of(game, item);
    if (!game_item(game, item)->traits.wearable) {
        return "not_wearable";
    }
    if (item_worn(game, world, item, member) >= equip->copies) {
        return "enough_worn";
    }
    if (item_in_use(game, world, item) >= world_item_count(game, world, item)) {
        return "none_spare";
    }
    if (!equip->party && slots_used(game, world, member) >= game->tuning.equip_slots) {
        return "no_slot";
    }
    return equip->cost > badge_points(game, world) - badge_points_used(game, world) ? "no_badge_points" : NULL;
}

const char *item_wear(Sim *sim, int32_t item, int32_t member, bool wear) {
    const Modifier *equip = equip_of(sim->game, item);
    int32_t worn = item_worn(sim->game, sim->world, item, member);
    if (wear ? worn && equip->copies == 1 : !worn) {
        return NULL;
    }
    const char *why = wear ? wear_obstacle(sim->game, sim->world, item, member) : NULL;
    if (!why && (!wear || equip->party || party_joined(&sim->world->party) & member_bit(member))) {
        set_worn(sim, item, member, wear ? worn + 1 : worn - 1);
    }
    return why;
}

static void take_one_off(Sim *sim, int32_t item) {
    uint32_t wearers = item_wearers(sim->game, sim->world, item);
    item_wear(sim, item, wearers ? __builtin_ctz(wearers) : WHOLE_PARTY, false);
}

void item_limit_wearers(Sim *sim, int32_t item) {
    while (item_in_use(sim->game, sim->world, item) > world_item_count(sim->game, sim->world, item)) {
        take_one_off(sim, item);
    }
}

void limit_badges(Sim *sim) {
    const Game *game = sim->game;
    int32_t over = badge_points_used(game, sim->world) - badge_points(game, sim->world);
    for (int32_t item = (int32_t)game->items.count - 1; item >= 0; item--) {
        int32_t cost = equip_of(game, item)->cost;
        for (; over > 0 && cost && item_in_use(game, sim->world, item); over -= cost) {
            take_one_off(sim, item);
        }
    }
}

void item_wear_again(Sim *sim, int32_t item, uint32_t copy) {
    const Game *game = sim->game;
    for (int32_t member = 0; member < (int32_t)game->members.count; member++) {
        int32_t then = worn_in(game, sim->world, copy - game->layout.variables, item, member);
        for (int32_t now = item_worn(game, sim->world, item, member); now < then; now++) {
            item_wear(sim, item, member, true);
        }
    }
}
