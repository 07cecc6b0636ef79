/* Using an item outside a battle. */
#include "sim/player/states.h"

/* A suspend can pause the game anywhere, so a pause is not always one that the player could have asked for. */
bool pause_is_busy(const World *world) {
    return world->script.running || world->ended || in_battle(world) || travelling(&world->travel) ||
           world->player.no_pause || !world->player.body.grounded ||
           leader_is(world, IS_ACTION | IS_DASHING | IS_DIGGING | IS_HOLD);
}

static int32_t cost_of(const Game *game, const World *world, const Skill *use) {
    return clampi(amount_value(asker_of(game, world), subject_of(world->party.order[0], NONE), use->cost), 0, STAT_MAX);
}

const char *item_obstacle(const Game *game, const World *world, Tab tab, int32_t item) {
    const ItemTraits *traits = &game_item(game, item)->traits;
    const Skill *use = &traits->use;
    if (pause_is_busy(world)) {
        return "busy";
    }
    if (tab == TAB_EQUIPMENT) {
        return NULL;
    }
    if (!traits->usable) {
        return "no_use";
    }
    if (aims_at_foes(use) || use->target == AIM_FALLEN_ALLY ||
        (!amount_given(use->effect.heal) && !amount_given(use->effect.points) && use->steps == NONE)) {
        return "battle_only";
    }
    if (!evaluate(game, world, use->when)) {
        return "not_now";
    }
    return cost_of(game, world, use) > party_points(game, world) ? "no_points" : NULL;
}

bool item_needs_member(const Game *game, int32_t item) {
    const Skill *use = &game_item(game, item)->traits.use;
    bool may_raise = game->layout.gains && use->steps != NONE && use->target == AIM_ALLY;
    return may_raise || (amount_given(use->effect.heal) && !aims_at_all(use));
}

/* Outside a battle, the member is both the user and the target. */
static int32_t amount_for(Sim *sim, int32_t member, Amount amount) {
    Subject subject = subject_of(member, member);
    subject.score = SCORE_MAX;
    subject.draws = true;
    return amount_value(asker_in(sim), subject, amount);
}

/* Returns whether there was anything to heal. */
static bool heal(Sim *sim, int32_t member, int32_t amount) {
    int32_t wounds = member_stats(sim->game, sim->world, member).hp - member_hp(sim->game, sim->world, member);
    if (wounds == 0 || amount <= 0) {
        return false;
    }
    sim->world->growth.wounds[member] = clampi(wounds - amount, 0, STAT_MAX);
    return true;
}

const char *item_use(Sim *sim, int32_t item, int32_t member) {
    World *world = sim->world;
    const ItemTraits *traits = &game_item(sim->game, item)->traits;
    const Skill *use = &traits->use;
    int32_t spent = party_max_points(sim->game, world) - party_points(sim->game, world);
    int32_t points =
        clampi(amount_for(sim, member == NONE ? world->party.order[0] : member, use->effect.points), 0, STAT_MAX);
    bool helps = use->steps != NONE || (points > 0 && spent > 0);
    for (uint32_t bits = member == NONE ? party_members(&world->party) : member_bit(member); bits; bits &= bits - 1) {
        helps |= heal(sim, __builtin_ctz(bits), amount_for(sim, __builtin_ctz(bits), use->effect.heal));
    }
    if (!helps) {
        return amount_given(use->effect.heal) ? "full_health" : "full_points";
    }
    world->growth.spent = clampi(spent + cost_of(sim->game, world, use) - points, 0, STAT_MAX);
    give_item(sim, item, traits->key ? 0 : -1);
    script_queue(&world->script, use->steps, NONE, SCRIPT_EVENT);
    if (use->steps != NONE) {
        world->script.aimed = member == NONE && use->target == AIM_SELF ? world->party.order[0] : member;
    }
    return NULL;
}
