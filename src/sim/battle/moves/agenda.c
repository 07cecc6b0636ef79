/* Moves that wait: counters and the like, which come next, and delayed ones, which come in a later turn. */
#include "sim/battle/moves/acting.h"

#include <string.h>

const Agenda *battle_agenda(const Game *game, const World *world) {
    return WORLD_READ(world, Agenda, game->layout.agenda);
}

static PendingMove pending_of(const Sim *sim, int32_t user, const Skill *move, int32_t target) {
    const Fighter *fighters = sim->world->battle.fighters;
    return (PendingMove){.skill = game_offset(sim->game, move),
                         .user = fighters[user].id,
                         .target = target == NONE ? 0 : fighters[target].id,
                         .place = user,
                         .score = SCORE_MAX};
}

static PendingMove take_out(PendingMove *list, int32_t *count, int32_t index) {
    PendingMove taken = list[index];
    memmove(list + index, list + index + 1, (size_t)(--*count - index) * sizeof *list);
    list[*count] = (PendingMove){0};
    return taken;
}

const char *battle_queue(Sim *sim, int32_t user, const Skill *move, int32_t target) {
    Agenda *agenda = agenda_of(sim);
    if (agenda->queued_this_turn == QUEUED_PER_TURN) {
        return "a move was not queued, after " QUOTED(QUEUED_PER_TURN) " in one turn";
    }
    if (agenda->queued_count == QUEUED_MAX) {
        return "a move was not queued, with " QUOTED(QUEUED_MAX) " waiting already";
    }
    agenda->queued_this_turn++;
    agenda->queued[agenda->queued_count++] = pending_of(sim, user, move, target);
    return NULL;
}

const char *agenda_delay(Sim *sim, PendingMove pending) {
    Agenda *agenda = agenda_of(sim);
    if (agenda->delayed_count == DELAYED_MAX) {
        return "a move was not delayed, with " QUOTED(DELAYED_MAX) " waiting already";
    }
    agenda->delayed[agenda->delayed_count++] = pending;
    int32_t target = fighter_by_id(sim->world, pending.target);
    battle_emit(sim, EVENT_DELAY, target == NONE ? pending.place : target, pending.turns);
    return NULL;
}

const char *battle_delay(Sim *sim, int32_t user, const Skill *move, int32_t turns, int32_t target) {
    PendingMove pending = pending_of(sim, user, move, move_pick_target(sim, user, move, target));
    pending.turns = clampi(turns, 1, STATUS_TURNS_MAX);
    return agenda_delay(sim, pending);
}

int32_t delayed_turns(const Game *game, const World *world, int32_t fighter) {
    const Agenda *agenda = battle_agenda(game, world);
    int32_t fewest = NONE;
    for (const PendingMove *each = agenda->delayed; each < agenda->delayed + agenda->delayed_count; each++) {
        const Skill *move = GAME_AT(game, Skill, each->skill);
        bool marked = aims_at_all(move) ? (is_foe(fighter) != is_foe(each->place)) == aims_at_foes(move)
                                        : world->battle.fighters[fighter].id == each->target;
        fewest = marked && (fewest == NONE || each->turns < fewest) ? each->turns : fewest;
    }
    return fewest;
}

void agenda_begin_turn(Sim *sim) {
    Agenda *agenda = agenda_of(sim);
    agenda->queued_this_turn = agenda->queued_count;
    for (int32_t i = 0; i < agenda->delayed_count; i++) {
        count_down(&agenda->delayed[i].turns);
    }
}

bool agenda_begin_queued(Sim *sim) {
    Agenda *agenda = agenda_of(sim);
    while (agenda->queued_count > 0) {
        PendingMove next = take_out(agenda->queued, &agenda->queued_count, 0);
        const Skill *move = GAME_AT(sim->game, Skill, next.skill);
        int32_t user = fighter_by_id(sim->world, next.user);
        bool able = user != NONE && can_act(sim->game, &sim->world->battle.fighters[user]);
        int32_t target = able ? move_pick_target(sim, user, move, fighter_by_id(sim->world, next.target)) : NONE;
        if (target != NONE) {
            action_begin(sim, MADE_BY_QUEUE, user, move, NONE, target);
            return true;
        }
    }
    return false;
}

bool agenda_begin_delayed(Sim *sim, bool foes) {
    Agenda *agenda = agenda_of(sim);
    for (int32_t i = 0; i < agenda->delayed_count; i++) {
        if (agenda->delayed[i].turns == 0 && is_foe(agenda->delayed[i].place) == foes) {
            PendingMove due = take_out(agenda->delayed, &agenda->delayed_count, i);
            action_land_delayed(sim, &due);
            return true;
        }
    }
    return false;
}
