#include "sim/sim.h"

#include <string.h>

static const Field FIELDS[] = {
    {STATE(Growth, levels, INT, INCIDENTAL), SAVED},  {STATE(Growth, xp, INT, INCIDENTAL), SAVED},
    {STATE(Growth, choices, INT, INCIDENTAL), SAVED}, {STATE(Growth, spent, INT, INCIDENTAL), SAVED},
    {STATE(Growth, wounds, INT, INCIDENTAL), SAVED},
};
const Record GROWTH_RECORD = {RECORD(Growth, FIELDS)};

#define GAIN(member) PROP(Gains, member, INT), .min = -STAT_MAX, .max = STAT_MAX

static const Field GAINS_FIELDS[] = {
    {GAIN(hp), .doc = "Added to health."},
    {GAIN(attack), .doc = "Added to attack."},
    {GAIN(defence), .doc = "Added to defence."},
    {GAIN(points), .doc = "Added to the party's points."},
    {GAIN(badge_points), .doc = "Added to the party's badge points."},
};
const Record GAINS_RECORD = {RECORD(Gains, GAINS_FIELDS)};

Gains gains_of(const Game *game, const World *world, int32_t member) {
    return game->layout.gains ? *WORLD_READ(world, Gains, gains_offset(game, member)) : (Gains){0};
}

static int32_t add_times(int32_t stat, int32_t more, int32_t times) {
    return clampi(stat + (int64_t)more * times, -STAT_MAX, STAT_MAX);
}

void gains_add(Gains *gains, const Gains *more, int32_t times) {
    *gains = (Gains){add_times(gains->hp, more->hp, times), add_times(gains->attack, more->attack, times),
                     add_times(gains->defence, more->defence, times), add_times(gains->points, more->points, times),
                     add_times(gains->badge_points, more->badge_points, times)};
}

void raise_stats(Sim *sim, int32_t member, const Gains *gains) {
    const Game *game = sim->game;
    World *world = sim->world;
    Outfit before = outfit_before(sim);
    gains_add(WORLD_AT(world, Gains, gains_offset(game, member)),
              &(Gains){gains->hp, gains->attack, gains->defence, 0, 0}, 1);
    gains_add(WORLD_AT(world, Gains, gains_offset(game, WHOLE_PARTY)),
              &(Gains){.points = gains->points, .badge_points = gains->badge_points}, 1);
    if (in_battle(world) && gains->points > 0) {
        world->battle.points += gains->points;
    }
    battle_refit(sim, &before);
    limit_badges(sim);
}

Stats member_stats(const Game *game, const World *world, int32_t member) {
    const MemberCombat *combat = &game_member(game, member)->combat;
    Stats stats = combat->stats;
    Gains gains = gains_of(game, world, member);
    Gains shared = gains_of(game, world, WHOLE_PARTY);
    stats.hp += combat->hp_per_level * world->growth.levels + gains.hp + shared.hp;
    stats.attack += gains.attack + shared.attack;
    stats.defence += gains.defence + shared.defence;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        for (int32_t copies = item_worn(game, world, item, member); copies > 0; copies--) {
            const Stats *more = &game_item(game, item)->traits.equip.stats;
            stats = (Stats){stats.hp + more->hp, stats.attack + more->attack, stats.defence + more->defence};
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
    points += gains_of(game, world, WHOLE_PARTY).points;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        const Modifier *equip = &game_item(game, item)->traits.equip;
        for (int32_t place = 0; equip->points && place < (equip->party ? 1 : world->party.count); place++) {
            points += (int64_t)equip->points * item_worn(game, world, item, world->party.order[place]);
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
        growth->choices += sim->game->level_options.count > 0;
        party_rest(sim);
    }
    growth->xp = growth->levels + 1 < sim->tuning->max_level ? growth->xp : 0;
    sim->world->logic_changed |= growth->levels > before;
    return growth->levels - before;
}
