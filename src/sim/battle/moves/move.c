/* What can be asked of a move. */
#include "base/random.h"
#include "sim/battle/moves/acting.h"
#include "sim/extensions.h"

#include <string.h>

int32_t move_named(const Game *game, const char *name) {
    for (int32_t i = 0; i < (int32_t)game->moves.count; i++) {
        if (strcmp(game_text(game, game_move(game, i)->name), name) == 0) {
            return i;
        }
    }
    return NONE;
}

static const MoveType *code_of(const Game *game, const Skill *move) {
    return move->code ? extension_type(game, EXTENSION_MOVE, (uint32_t)move->code - 1) : NULL;
}

static int32_t ask_code(Asker asker, int32_t user, const Skill *move, MoveHook hook, int32_t value) {
    const MoveType *type = code_of(asker.game, move);
    return type && type->hooks >> hook & 1U ? type->ask(type, hook, asker.game, asker.world, asker.sim, user, value)
                                            : value;
}

const Skill *fighter_move(Asker asker, int32_t user, int32_t row) {
    const Game *game = asker.game;
    const Fighter *fighter = &asker.world->battle.fighters[user];
    Span own = is_foe(user) ? game_enemy(game, fighter->kind)->moves : game_member(game, fighter->kind)->combat.skills;
    if ((uint32_t)row < own.count) {
        return &GAME_ARRAY(game, Skill, own)[row];
    }
    uint32_t left = (uint32_t)row - own.count;
    EACH_STATUS(status, game, fighter) {
        Span grants = game_status(game, status)->grants;
        uint32_t count = grants.count && status_acts(asker, user, status) ? grants.count : 0;
        if (left < count) {
            return game_move(game, GAME_ARRAY(game, int32_t, grants)[left]);
        }
        left -= count;
    }
    return NULL;
}

bool move_allowed(Asker asker, int32_t user, const Skill *move) {
    Subject subject = subject_of(user, NONE);
    /* A menu asks in every frame, so only an enemy's choice may draw. */
    subject.draws = is_foe(user) && asker.sim;
    return (!move->when.count || evaluate_about(asker, subject, move->when)) &&
           ask_code(asker, user, move, MOVE_WHEN, true);
}

int32_t move_weight(Asker asker, int32_t user, const Skill *move) {
    int32_t weight = amount_value(asker, subject_of(user, NONE), move->weight);
    return clampi(ask_code(asker, user, move, MOVE_WEIGHT, weight), 0, STAT_MAX);
}

int32_t move_price(Asker asker, int32_t user, const Skill *move) {
    int32_t cost = amount_value(asker, subject_of(user, NONE), move->cost);
    cost = cost > 0 ? fighter_adjust(asker, user, STAT_COST, cost, NONE, game_offset(asker.game, move)) : 0;
    return clampi(cost, 0, STAT_MAX);
}

bool move_costs_health(Asker asker, int32_t user, const Skill *move) {
    EACH_STATUS(status, asker.game, &asker.world->battle.fighters[user]) {
        if (game_status(asker.game, status)->costs_health && status_acts(asker, user, status)) {
            return true;
        }
    }
    return move->costs_health;
}

int32_t move_cost(const Game *game, const World *world, int32_t user, const Skill *move) {
    return move_price(asker_of(game, world), user, move);
}

bool move_partners(const Game *game, const Battle *battle, int32_t user, const Skill *move, uint32_t *partners) {
    bool ready = true;
    *partners = 0;
    for (uint32_t i = 0; i < move->with.count && !is_foe(user); i++) {
        int32_t partner = actor_fighter(battle, ACTOR_MEMBER - GAME_ARRAY(game, int32_t, move->with)[i]);
        bool able = partner != NONE && can_act(game, &battle->fighters[partner]);
        ready = ready && able && battle->fighters[partner].turns > 0;
        *partners |= able && partner != user ? fighter_bit(partner) : 0;
    }
    return ready;
}

static bool can_aim_at(const Game *game, const Battle *battle, int32_t user, const Skill *move, int32_t index) {
    const Fighter *fighter = &battle->fighters[index];
    bool ally = is_foe(index) == is_foe(user);
    if (!move) {
        return ally && index != user && can_act(game, fighter);
    }
    if (move->target == AIM_FALLEN_ALLY) {
        return ally && (fighter->present ? fighter->hp == 0 : (battle->fallen & fighter_bit(index)) != 0);
    }
    if (!is_standing(fighter)) {
        return false;
    }
    if (!ally) {
        return (aims_at_foes(move) || move->target == AIM_ANY) && fighter_in_reach(fighter, effect_tags(&move->effect));
    }
    return !aims_at_foes(move) && (index == user || (move->target != AIM_SELF && fighter->position != POSITION_AWAY));
}

static uint32_t targets_of(const Game *game, const Battle *battle, int32_t user, const Skill *move) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        bits |= can_aim_at(game, battle, user, move, i) ? fighter_bit(i) : 0;
    }
    return move && move->target == AIM_FRONT_FOE ? frontmost(bits) : bits;
}

uint32_t move_targets(const Game *game, const World *world, int32_t user, const Skill *move) {
    return targets_of(game, &world->battle, user, move);
}

uint32_t battle_targets(const Game *game, const Battle *battle, const Skill *skill) {
    return targets_of(game, battle, battle->actor, skill);
}

/* The member in front draws twice the attacks of any other. */
int32_t pick_foe(Sim *sim, int32_t user, uint32_t targets) {
    int32_t picked = first_fighter(targets);
    int32_t total = 0;
    for (; targets; targets &= targets - 1) {
        int32_t index = first_fighter(targets);
        int32_t weight = fighter_adjust(asker_in(sim), index, STAT_AIM_WEIGHT, index == 0 ? 2 : 1, user, 0);
        weight = clampi(weight, 0, STAT_MAX);
        total += weight;
        picked = weight && random_int(&sim->world->random, 1, total) <= weight ? index : picked;
    }
    return picked;
}

static int32_t most_hurt(const Battle *battle, uint32_t targets) {
    int32_t picked = NONE;
    int32_t most = -1;
    for (; targets; targets &= targets - 1) {
        const Fighter *fighter = &battle->fighters[first_fighter(targets)];
        if (fighter->stats.hp - fighter->hp > most) {
            most = fighter->stats.hp - fighter->hp;
            picked = first_fighter(targets);
        }
    }
    return picked;
}

int32_t move_pick_target(Sim *sim, int32_t user, const Skill *move, int32_t wish) {
    const Battle *battle = &sim->world->battle;
    uint32_t targets = targets_of(sim->game, battle, user, move);
    if (targets & fighter_bit(wish)) {
        return wish;
    }
    return aims_at_foes(move) || move->target == AIM_ANY ? pick_foe(sim, user, targets) : most_hurt(battle, targets);
}

static const Field PERFORM_ARGS[] = {{PROP(Perform, move, MOVE)}};

static int32_t run_perform(Sim *sim, Thread *thread, const void *args) {
    const MoveType *type = code_of(sim->game, game_move(sim->game, ((const Perform *)args)->move));
    return type->run(type, sim, thread);
}

const StepType PERFORM_STEP = {.args = {RECORD(Perform, PERFORM_ARGS)}, .takes_control = true, .run = run_perform};
