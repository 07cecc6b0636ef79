/* What an enemy does with its turn. */
#include "base/random.h"
#include "sim/battle/moves/acting.h"

static int32_t weight_now(Sim *sim, int32_t foe, const Skill *move) {
    Asker asker = asker_in(sim);
    bool possible =
        move_targets(sim->game, sim->world, foe, move) && move_allowed(asker, foe, move) &&
        !fighter_forbidden(asker, foe, aims_at_foes(move) ? DEED_ATTACK : DEED_SKILL, game_offset(sim->game, move));
    return possible ? move_weight(asker, foe, move) : 0;
}

static const Skill *pick_move(Sim *sim, int32_t index) {
    Fighter *foe = &sim->world->battle.fighters[index];
    bool cycles = game_enemy(sim->game, foe->kind)->pattern == PATTERN_CYCLE;
    int32_t count = 0;
    while (fighter_move(asker_in(sim), index, count)) {
        count++;
    }
    const Skill *picked = NULL;
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t row = (foe->next_move + i) % count;
        const Skill *move = fighter_move(asker_in(sim), index, row);
        int32_t weight = move ? weight_now(sim, index, move) : 0;
        if (weight && cycles) {
            foe->next_move = row + 1;
            return move;
        }
        total = clampi((int64_t)total + weight, 0, INT32_MAX - 1);
        picked = weight && random_int(&sim->world->random, 1, total) <= weight ? move : picked;
    }
    return picked;
}

bool foe_act(Sim *sim, int32_t foe) {
    Battle *battle = &sim->world->battle;
    battle->actor = battle->subject = foe;
    const Skill *move = pick_move(sim, foe);
    battle->subject = NONE;
    if (move) {
        battle->fighters[foe].turns += move->free && battle->foes_turn;
        action_begin(sim, MADE_BY_TURN, foe, move, NONE, move_pick_target(sim, foe, move, NONE));
    }
    return move != NULL;
}
