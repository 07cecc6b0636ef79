#include "tools/battle/policy.h"

#include "base/random.h"
#include "tools/battle/buttons.h"

#include <string.h>

const char *const POLICY_NAMES[] = {"attack", "random", "sensible", NULL};

static const Decision WAIT = {.order = ORDER_WAIT};

/* An action that lasts longer is judged as it stands then. */
enum { LOOK_AHEAD_TICKS = 3600 };

/* A policy that could go on for ever gives up its free moves after this many orders in a turn, and after twice as many,
 * its extra turns. */
enum { ORDERS_PER_TURN = 12 };

/* What the sensible policy values. A point of an enemy's health is 10. */
enum {
    WORTH_FOE_HP = 10,
    WORTH_FOE_STANDING = 20,
    WORTH_LOW_HP = 20, /* for each point of a member's, up to half */
    WORTH_HIGH_HP = 2, /* and above that */
    WORTH_MEMBER_STANDING = 60,
    WORTH_ABLE = 20,  /* of a fighter that will get its turn */
    WORTH_STATUS = 8, /* for one that is tagged helpful, and against one that is tagged harmful */
    WORTH_TURN = 10,  /* that a member has to spare */
    WORTH_DELAYED = 15,
    WORTH_FLYING = 5,
    WORTH_STAT = 15, /* of attack or defence */
    WORTH_POINT = 3,
    WORTH_ITEM = 15,
};

Planner planner_new(const Game *game) {
    return (Planner){game, g_array_new(false, false, sizeof(Decision)), g_malloc(game->layout.size), events_new(game)};
}

void planner_clear(Planner *planner) {
    g_array_unref(planner->options);
    g_free(planner->future);
    g_free(planner->events);
}

static void add_options(Planner *planner, const World *world, Decision option, const MenuEntry *entry, bool free) {
    uint32_t targets =
        entry->why || (entry->skill->free && !free) ? 0 : battle_targets(planner->game, &world->battle, entry->skill);
    for (; targets; targets = option.target == NONE ? 0 : targets & (targets - 1)) {
        option.target = aims_by_choice(entry->skill) ? __builtin_ctz(targets) : NONE;
        g_array_append_val(planner->options, option);
    }
}

/* Attacks first, then skills, then items, each from the front target back. */
static void list_options(Planner *planner, const World *world, bool only_attacks, bool free) {
    MenuEntry entry;
    g_array_set_size(planner->options, 0);
    battle_entry(planner->game, world, PHASE_MENU, ORDER_ATTACK, &entry);
    add_options(planner, world, (Decision){.order = ORDER_ATTACK}, &entry, free);
    for (Order order = ORDER_SKILL; order <= ORDER_ITEM && !only_attacks; order++) {
        Phase list = order == ORDER_SKILL ? PHASE_SKILLS : PHASE_ITEMS;
        for (int32_t row = 0; battle_entry(planner->game, world, list, row, &entry); row++) {
            add_options(planner, world, (Decision){.order = order, .row = row}, &entry, free);
        }
    }
}

/* To its own side. */
static int32_t fighter_worth(const Game *game, const World *world, int32_t index) {
    const Fighter *fighter = &world->battle.fighters[index];
    bool foe = is_foe(index);
    int32_t low = MIN(fighter->hp, (fighter->stats.hp + 1) / 2);
    int32_t worth = foe ? WORTH_FOE_STANDING + WORTH_FOE_HP * fighter->hp
                        : WORTH_MEMBER_STANDING + WORTH_LOW_HP * low + WORTH_HIGH_HP * (fighter->hp - low);
    bool able = can_act(game, fighter);
    worth += !foe && fighter->turns > 1 ? WORTH_TURN * (fighter->turns - 1) : 0;
    worth += fighter->position != POSITION_GROUND ? WORTH_FLYING : 0;
    worth += WORTH_STAT * (fighter_attack(asker_of(game, world), index) +
                           fighter_stat(asker_of(game, world), index, STAT_DEFENCE, fighter->stats.defence));
    EACH_STATUS(status, game, fighter) {
        const StatusDef *def = game_status(game, status);
        able = able && def->ends != ENDS_RECOVERY;
        worth += WORTH_STATUS * (tags_have(def->tags, TAGGED_HELPFUL) - tags_have(def->tags, TAGGED_HARMFUL));
    }
    return MAX(worth + (able ? WORTH_ABLE : 0), 1);
}

static int64_t party_worth(const Game *game, const World *world) {
    const Battle *battle = &world->battle;
    int64_t worth = (int64_t)WORTH_POINT * battle->points;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (is_standing(&battle->fighters[i])) {
            int32_t own = fighter_worth(game, world, i);
            worth += is_foe(i) ? -own : own;
        }
    }
    const Agenda *agenda = battle_agenda(game, world);
    for (int32_t i = 0; i < agenda->delayed_count; i++) {
        worth += is_foe(agenda->delayed[i].place) ? -WORTH_DELAYED : WORTH_DELAYED;
    }
    return worth;
}

/* Its steps and the counters that it provokes are part of it. */
static bool action_is_over(const Game *game, const World *world) {
    const Battle *battle = &world->battle;
    if (battle->phase == PHASE_BETWEEN) {
        bool steps = battle->move_ticks && battle->thread != NONE && world->script.threads[battle->thread].step != NONE;
        return !steps && !battle_agenda(game, world)->queued_count;
    }
    return battle->phase < PHASE_APPROACH || battle->phase > PHASE_BEAT;
}

/* Plays the action on a copy of the World, so that it needs to know nothing of what actions do. The copy has dice of
 * its own, since a player cannot see the real ones. */
static int64_t try_out(Planner *planner, const World *world, Decision decision, uint32_t dice) {
    World *future = memcpy(planner->future, world, planner->game->layout.size);
    const Battle *battle = &future->battle;
    future->random = dice;
    bool begun = false;
    for (int tick = 0; tick < LOOK_AHEAD_TICKS && in_battle(future); tick++) {
        begun = begun || battle->phase > PHASE_TARGET || battle->phase < PHASE_MENU;
        if (begun && action_is_over(planner->game, future)) {
            break;
        }
        TfInput input = buttons_for(future, decision);
        world_step(planner->game, future, &input, planner->events);
        if (events_have(planner->events, EVENT_RUNAWAY)) {
            break;
        }
    }
    return party_worth(planner->game, future) - (decision.order == ORDER_ITEM ? WORTH_ITEM : 0);
}

static bool may_order(const Game *game, const World *world, Order order) {
    MenuEntry entry;
    return battle_entry(game, world, PHASE_MENU, (int32_t)order, &entry) && !entry.why;
}

/* Waiting, or where that is forbidden, whatever else spends a turn. */
static Decision last_resort(Planner *planner, const World *world) {
    if (may_order(planner->game, world, ORDER_WAIT)) {
        return WAIT;
    }
    list_options(planner, world, false, false);
    if (planner->options->len) {
        return g_array_index(planner->options, Decision, 0);
    }
    Order order = may_order(planner->game, world, ORDER_PASS)   ? ORDER_PASS
                  : may_order(planner->game, world, ORDER_FLEE) ? ORDER_FLEE
                                                                : ORDER_SWAP;
    return (Decision){.order = order, .target = NONE};
}

/* NONE if none beats waiting. */
static int32_t best_option(Planner *planner, const World *world, uint32_t dice) {
    int32_t best = NONE;
    /* An action that changes nothing now still beats waiting, since a trigger may answer it. */
    int64_t most = party_worth(planner->game, world) - 1;
    for (guint i = 0; i < planner->options->len; i++) {
        Decision option = g_array_index(planner->options, Decision, i);
        int64_t worth = try_out(planner, world, option, dice);
        if (worth > most) {
            most = worth;
            best = (int32_t)i;
        }
    }
    return best;
}

Decision policy_decide(Policy policy, Planner *planner, const World *world, int32_t given, uint32_t *random) {
    if (given >= 2 * ORDERS_PER_TURN) {
        return last_resort(planner, world);
    }
    list_options(planner, world, policy == POLICY_ATTACK, given < ORDERS_PER_TURN);
    int32_t count = (int32_t)planner->options->len;
    int32_t index = policy == POLICY_SENSIBLE ? best_option(planner, world, random_next(random))
                    : !count                  ? NONE
                    : policy == POLICY_RANDOM ? random_int(random, 0, count - 1)
                                              : 0;
    return index == NONE ? last_resort(planner, world) : g_array_index(planner->options, Decision, index);
}
