/* What an enemy does with its turn. */
#include "base/random.h"
#include "sim/battle/flow.h"

static int32_t weight_now(Sim *sim, const Skill *move) {
    bool possible = battle_targets(sim->game, &sim->world->battle, move) && evaluate(sim->game, sim->world, move->when);
    return possible ? move->weight : 0;
}

static const Skill *pick_move(Sim *sim, Fighter *foe) {
    const EnemyDef *enemy = game_enemy(sim->game, foe->kind);
    const Skill *moves = GAME_ARRAY(sim->game, Skill, enemy->moves);
    const Skill *picked = NULL;
    int32_t total = 0;
    for (uint32_t i = 0; i < enemy->moves.count; i++) {
        uint32_t index = ((uint32_t)foe->next_move + i) % enemy->moves.count;
        int32_t weight = weight_now(sim, &moves[index]);
        if (weight && enemy->pattern == PATTERN_CYCLE) {
            foe->next_move = (int32_t)index + 1;
            return &moves[index];
        }
        total = clampi((int64_t)total + weight, 0, INT32_MAX - 1);
        picked = weight && random_int(&sim->world->random, 1, total) <= weight ? &moves[index] : picked;
    }
    return picked;
}

/* The member in front draws twice the attacks of any other. Help goes to the most hurt. */
static int32_t pick_target(Sim *sim, const Skill *move) {
    const Battle *battle = &sim->world->battle;
    int32_t picked = NONE;
    int32_t total = 0;
    int32_t most_hurt = -1;
    for (uint32_t bits = battle_targets(sim->game, battle, move); bits; bits &= bits - 1) {
        int32_t index = __builtin_ctz(bits);
        int32_t weight = index == 0 ? 2 : 1;
        int32_t hurt = battle->fighters[index].stats.hp - battle->fighters[index].hp;
        total += weight;
        if (aims_at_foes(move) ? random_int(&sim->world->random, 1, total) <= weight : hurt > most_hurt) {
            picked = index;
            most_hurt = hurt;
        }
    }
    return picked;
}

bool foe_act(Sim *sim, int32_t foe) {
    Battle *battle = &sim->world->battle;
    battle->actor = battle->subject = foe;
    const Skill *move = pick_move(sim, &battle->fighters[foe]);
    battle->subject = NONE;
    if (move) {
        battle->skill = game_offset(sim->game, move);
        battle->item = NONE;
        battle->target = pick_target(sim, move);
        action_begin(sim);
    }
    return move != NULL;
}
