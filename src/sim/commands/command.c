#include "sim/commands/hold_key_countdown.h"
#include "sim/sim.h"

static const CommandType *const TYPES[] = {&HOLD_KEY_COUNTDOWN};

static const Field FIELDS[] = {
    {STATE(Command, def, COMMAND, INCIDENTAL)}, {STATE(Command, tick, INT, INCIDENTAL)},
    {STATE(Command, outcome, INT, INCIDENTAL)}, {STATE(Command, linger, INT, TIMER)},
    {STATE(Command, demo, BOOL, INCIDENTAL)},   {STATE(Command, state, INT, INCIDENTAL)},
};
const Record COMMAND_RECORD = {RECORD(Command, FIELDS)};

const CommandType *command_type(const Game *game, int32_t index) {
    (void)game;
    return (size_t)index < COUNT(TYPES) ? TYPES[index] : NULL;
}

void command_clear(Command *command) {
    *command = (Command){.def.type = NONE};
}

void command_start(Sim *sim, CommandDef def) {
    sim->world->command = (Command){.def = def};
}

void command_finish(Sim *sim, Outcome outcome, int32_t linger) {
    sim->world->command.outcome = (int32_t)outcome;
    sim->world->command.linger = linger;
    emit(sim, outcome == OUTCOME_SUCCESS ? EVENT_SUCCESS : EVENT_FAIL);
}

Outcome command_update(Sim *sim) {
    Command *command = &sim->world->command;
    command->tick += command->tick < INT32_MAX;
    if (command->outcome == OUTCOME_PENDING) {
        const void *params = GAME_AT(sim->game, char, command->def.params);
        command_type(sim->game, command->def.type)->update(sim, params, command->state);
    } else {
        count_down(&command->linger);
    }
    /* A press meant for the prompt must not also act in whatever comes after it. */
    sim->pressed = 0;
    Outcome outcome = command->linger > 0 ? OUTCOME_PENDING : (Outcome)command->outcome;
    if (outcome != OUTCOME_PENDING) {
        command_clear(command);
    }
    return outcome;
}
