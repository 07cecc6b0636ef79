#include "sim/extensions.h"
#include "sim/sim.h"

enum { AUTOMATIC_TICK = 20, AUTOMATIC_LINGER = 18 };

#define COMMAND_ADDRESS(constant) &(constant),
static const CommandType *const TYPES[] = {COMMAND_TYPES(COMMAND_ADDRESS)};

static const Field ASSISTS_FIELDS[] = {
    {STATE(Assists, mash, INT, INCIDENTAL)},
    {STATE(Assists, wide, BOOL, INCIDENTAL)},
    {STATE(Assists, automatic, BOOL, INCIDENTAL)},
    {STATE(Assists, lag, INT, INCIDENTAL)},
};
static const Record ASSISTS_RECORD = {RECORD(Assists, ASSISTS_FIELDS)};

static const Field FIELDS[] = {
    {STATE(Command, def, COMMAND, INCIDENTAL)}, {STATE(Command, tick, INT, INCIDENTAL)},
    {STATE(Command, outcome, INT, INCIDENTAL)}, {STATE(Command, linger, INT, TIMER)},
    {STATE(Command, demo, BOOL, INCIDENTAL)},   {STATE(Command, state, INT, INCIDENTAL)},
    {NESTED(Command, assists, ASSISTS_RECORD)}, {STATE(Command, timed, BOOL, INCIDENTAL)},
    {STATE(Command, miss, INT, INCIDENTAL)},    {STATE(Command, offset, INT, INCIDENTAL)},
    {STATE(Command, width, INT, INCIDENTAL)},
};
const Record COMMAND_RECORD = {RECORD(Command, FIELDS)};

const CommandType *command_type(const Game *game, int32_t index) {
    return (size_t)index < COUNT(TYPES)
               ? TYPES[index]
               : extension_type(game, EXTENSION_COMMAND, (uint32_t)index - (uint32_t)COUNT(TYPES));
}

void command_clear(Command *command) {
    *command = (Command){.def.type = NONE};
}

void command_start(Sim *sim, CommandDef def) {
    const TfSettings *settings = &sim->input->settings;
    sim->world->command = (Command){.def = def,
                                    .assists = {.mash = settings->mash,
                                                .wide = settings->windows == TF_WINDOWS_WIDE,
                                                .automatic = settings->commands == TF_COMMANDS_AUTO,
                                                .lag = display_lag(sim)}};
}

void command_finish(Sim *sim, Outcome outcome, int32_t linger) {
    Command *command = &sim->world->command;
    command->outcome = (int32_t)outcome;
    command->linger = linger;
    sim->events->finished = *command;
    emit_value(sim, outcome == OUTCOME_SUCCESS ? EVENT_SUCCESS : EVENT_FAIL, command->miss, command->timed);
}

static void run_type(Sim *sim, Command *command) {
    const CommandType *type = command_type(sim->game, command->def.type);
    const void *params = GAME_AT(sim->game, char, command->def.params);
    if (command->tick == 1 && type->start) {
        type->start(sim, params, command->state);
    }
    if (!command->assists.automatic) {
        type->update(sim, params, command->state);
    } else if (command->tick >= AUTOMATIC_TICK) {
        if (type->perfect) {
            type->perfect(sim, params, command->state);
        }
        command_finish(sim, OUTCOME_SUCCESS, AUTOMATIC_LINGER);
    }
}

Outcome command_update(Sim *sim) {
    Command *command = &sim->world->command;
    count_up(&command->tick);
    if (command->outcome == OUTCOME_PENDING) {
        run_type(sim, command);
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

Window command_shown(const Command *command, int32_t first, int32_t last) {
    int32_t extra = command->assists.wide ? last - first + 1 : 0;
    return (Window){first - extra / 2, last + extra - extra / 2};
}

Window command_window(const Command *command, int32_t first, int32_t last) {
    Window shown = command_shown(command, first, last);
    return (Window){shown.first + command->assists.lag, shown.last + command->assists.lag};
}

int32_t command_deadline(const Command *command, int32_t ticks) {
    return (command->assists.wide ? 2 * ticks : ticks) + command->assists.lag;
}

bool command_try(Command *command, Window window, int32_t now) {
    command->timed = true;
    command->width = window.last - window.first + 1;
    command->miss = now - clampi(now, window.first, window.last);
    command->offset = now - (window.first + (window.last - window.first) / 2);
    return command->miss == 0;
}

int32_t display_lag(const Sim *sim) {
    return clampi(sim->input->settings.lag, 0, TF_LAG_MAX);
}
