/* The ways in which a battle can go. Most are not fought: the result is forced. */
#include "solve/pilot_parts.h"
#include "solve/relevance.h"

enum {
    TURNS_FOUGHT = 20,    /* after which a battle whose steps have done nothing more is won */
    TRIAL_TICKS = 100000, /* far more than those take */
    PLANS_MOST = 64,
};

typedef struct PlanList {
    uint32_t count;
    BattlePlan plans[PLANS_MOST];
    int32_t items[PLANS_MOST];
} PlanList;

static void add_plan(const Pilot *pilot, PlanList *list, bool possible, BattlePlan plan, int32_t item) {
    if (possible && list->count == PLANS_MOST) {
        assume(pilot->rules, ASSUME_FORKS);
    } else if (possible) {
        list->plans[list->count] = plan;
        list->items[list->count++] = item;
    }
}

/* Whether the battle's steps change something, or end it, while the side that a plan wears down still has more than
 * half of its health. If so, that side is taken not to fall before they do. */
static bool steps_come_first(Pilot *pilot, BattlePlan plan) {
    const Game *game = pilot->rules->game;
    g_autofree World *world = world_copy(game, pilot->world);
    g_autofree Events *events = events_new(game);
    Pilot trial = pilot_new(pilot->rules, world, events);
    trial.forks = (Forks){.trial = true, .plan = plan, .holdings = probe_holdings_hash(game, world)};
    bool foes = plan == PLAN_ATTACK;
    int32_t half = probe_side_health(world, foes) / 2;
    bool changed = false;
    while (!changed && probe_side_health(world, foes) > half && trial.forks.plan == plan && trial.ticks < TRIAL_TICKS) {
        pilot_tick(&trial, world->script.dialogue.thread == NONE ? 0 : fresh_press(world, TF_JUMP), (Stick){0});
        changed = !probe_battle_is_open(world) ||
                  (world->script.running && probe_holdings_hash(game, world) != trial.forks.holdings);
    }
    pilot->ticks += trial.ticks;
    return changed && probe_side_health(world, foes) > half;
}

static void add_item_plans(Pilot *pilot, PlanList *list, BattleWays ways) {
    const Game *game = pilot->rules->game;
    bool wound_matters = false;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        const ItemTraits *traits = &game_item(game, item)->traits;
        bool spare = traits->usable && !traits->key && (ways.steals || !probe_steps_act(game, traits->use.steps));
        if (spare && item_matters(pilot->rules, item)) {
            pilot->scripted = true;
            wound_matters |= probe_needs_wound(game, item);
            add_plan(pilot, list, world_item_count(game, pilot->world, item) > 0, PLAN_SPEND, item);
        }
    }
    bool can_hurt = ways.harms && !probe_is_hurt(game, pilot->world) && pilot->forks.plan != PLAN_HURT;
    add_plan(pilot, list, wound_matters && can_hurt, PLAN_HURT, NONE);
}

static void make_plan(Pilot *pilot) {
    const World *world = pilot->world;
    Forks *forks = &pilot->forks;
    BattleWays ways = probe_battle_ways(pilot->rules->game, world);
    assume(pilot->rules, ASSUME_BATTLES);
    if (ways.party_acts) {
        assume(pilot->rules, ASSUME_BATTLE_STEPS);
    }
    bool fights = ways.acts && world->battle.turn < TURNS_FOUGHT;
    PlanList list = {0};
    add_plan(pilot, &list, !fights || !steps_come_first(pilot, PLAN_ATTACK), PLAN_WIN, NONE);
    add_plan(pilot, &list, fights && (forks->plan != PLAN_WAIT || !list.count), PLAN_ATTACK, NONE);
    add_plan(pilot, &list, fights && forks->plan != PLAN_ATTACK, PLAN_WAIT, NONE);
    add_plan(pilot, &list, ways.harms && (!fights || !steps_come_first(pilot, PLAN_WAIT)), PLAN_LOSE, NONE);
    /* To flee from an enemy of the room leaves all as it was, unless something has happened first. */
    add_plan(pilot, &list, ways.flees && (world->battle.enemy < 0 || forks->plan != PLAN_NONE), PLAN_FLEE, NONE);
    add_item_plans(pilot, &list, ways);
    uint32_t way = fork_pick(pilot, list.count);
    pilot->scripted |= ways.acts;
    forks->plan = list.plans[way];
    forks->item = list.items[way];
    forks->holdings = probe_holdings_hash(pilot->rules->game, world);
    forks->acted = false;
}

/* At the menu of orders. */
static void follow_plan(Pilot *pilot, TfInput *input) {
    static const ForcedKind FORCED[] = {
        [PLAN_LOSE] = FORCED_LOST, [PLAN_FLEE] = FORCED_FLED, [PLAN_HURT] = FORCED_HURT, [PLAN_SPEND] = FORCED_SPEND};
    Forks *forks = &pilot->forks;
    bool fighting = forks->plan == PLAN_ATTACK || forks->plan == PLAN_WAIT;
    if (!forks->trial &&
        (fighting ? probe_holdings_hash(pilot->rules->game, pilot->world) != forks->holdings : forks->acted)) {
        make_plan(pilot);
    } else if (fighting && pilot->world->battle.turn >= TURNS_FOUGHT) {
        forks->plan = PLAN_WIN;
    }
    forks->acted = true;
    if (FORCED[forks->plan]) {
        force(input, (Forced){FORCED[forks->plan], forks->plan == PLAN_SPEND ? (uint32_t)forks->item : 0});
    }
}

void steer_battle(Pilot *pilot, TfInput *input) {
    const Game *game = pilot->rules->game;
    const World *world = pilot->world;
    Forks *forks = &pilot->forks;
    if (forks->plan == PLAN_NONE && probe_battle_is_open(world)) {
        make_plan(pilot);
    }
    forks->gave_up |= world->battle.phase == PHASE_DEFEAT;
    if (forks->plan != PLAN_WIN && probe_awaits_order(world)) {
        input->keyboard = 0;
        follow_plan(pilot, input);
    }
    bool wins = probe_battle_is_open(world) ? forks->plan == PLAN_WIN : world->battle.result == RESULT_WON;
    input->settings.battles =
        wins && (forks->plan == PLAN_WIN || world->battle.phase >= PHASE_VICTORY) ? TF_BATTLES_WON : TF_BATTLES_FOUGHT;
    if (!wins && !forced_by(input).kind && world->script.dialogue.thread == NONE) {
        input->keyboard = fresh_press(world, probe_battle_key(game, world, forks->plan == PLAN_ATTACK));
    }
}
