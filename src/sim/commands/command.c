#include "sim/extensions.h"
#include "sim/input/forced.h"
#include "sim/sim.h"

#include <string.h>

enum { AUTOMATIC_TICK = 20, AUTOMATIC_LINGER = 18 };

#define COMMAND_ADDRESS(constant) &(constant),
static const CommandType *const TYPES[] = {COMMAND_TYPES(COMMAND_ADDRESS)};
const uint32_t BUILT_IN_COMMAND_COUNT = COUNT(TYPES);

static const Field ASSISTS_FIELDS[] = {
    {STATE(Assists, mash, INT, INCIDENTAL)},
    {STATE(Assists, wide, BOOL, INCIDENTAL)},
    {STATE(Assists, automatic, BOOL, INCIDENTAL)},
    {STATE(Assists, lag, INT, INCIDENTAL)},
};
static const Record ASSISTS_RECORD = {RECORD(Assists, ASSISTS_FIELDS)};

static const Field MARKS_FIELDS[] = {
    {STATE(SweepMarks, count, INT, INCIDENTAL)},
    {STATE(SweepMarks, places, INT, INCIDENTAL)},
    {STATE(SweepMarks, intended, INT, INCIDENTAL)},
};
static const Record MARKS_RECORD = {RECORD(SweepMarks, MARKS_FIELDS)};

static const Field RESULT_FIELDS[] = {
    {STATE(CommandResult, score, INT, INCIDENTAL)},
    {STATE(CommandResult, aim, INT, INCIDENTAL)},
    {STATE(CommandResult, mark, INT, INCIDENTAL)},
};
static const Record RESULT_RECORD = {RECORD(CommandResult, RESULT_FIELDS)};

static const Field FIELDS[] = {
    {STATE(Command, def, COMMAND, INCIDENTAL)}, {STATE(Command, tick, INT, INCIDENTAL)},
    {STATE(Command, outcome, INT, INCIDENTAL)}, {STATE(Command, linger, INT, TIMER)},
    {STATE(Command, demo, BOOL, INCIDENTAL)},   {STATE(Command, state, INT, INCIDENTAL)},
    {NESTED(Command, assists, ASSISTS_RECORD)}, {STATE(Command, timed, BOOL, INCIDENTAL)},
    {STATE(Command, miss, INT, INCIDENTAL)},    {STATE(Command, offset, INT, INCIDENTAL)},
    {STATE(Command, width, INT, INCIDENTAL)},   {NESTED(Command, marks, MARKS_RECORD)},
    {NESTED(Command, result, RESULT_RECORD)},
};
const Record COMMAND_RECORD = {RECORD(Command, FIELDS)};

const CommandType *command_type(const Game *game, int32_t index) {
    return (size_t)index < COUNT(TYPES)
               ? TYPES[index]
               : extension_type(game, EXTENSION_COMMAND, (uint32_t)index - (uint32_t)COUNT(TYPES));
}

bool command_type_has_name(const Game *game, int32_t index) {
    const CommandType *type = command_type(game, index);
    const CommandType *own = NULL;
    for (uint32_t i = 0; (own = extension_type(game, EXTENSION_COMMAND, i)); i++) {
        if (own != type && strcmp(own->name, type->name) == 0) {
            return false;
        }
    }
    return true;
}

void command_clear(Command *command) {
    *command = (Command){.def.type = NONE};
}

void command_start(Sim *sim, CommandDef def) {
    const TfSettings *settings = &sim->input->settings;
    sim->world->command = (Command){.def = def,
                                    .result = {.aim = NONE, .mark = NONE},
                                    .assists = {.mash = settings->mash,
                                                .wide = settings->windows == TF_WINDOWS_WIDE,
                                                .automatic = settings->commands == TF_COMMANDS_AUTO,
                                                .lag = display_lag(sim)}};
}

void command_set_marks(Sim *sim, const int32_t *places, int32_t count, int32_t intended) {
    SweepMarks *marks = &sim->world->command.marks;
    *marks = (SweepMarks){.count = clampi(count, 0, SWEEP_MARKS_MAX)};
    marks->intended = intended >= 0 && intended < marks->count ? intended : 0;
    for (int32_t i = 0; i < marks->count; i++) {
        marks->places[i] = clampi(places[i], 0, SWEEP_END);
    }
}

int32_t command_score(const Sim *sim) {
    return sim->world->command.result.score;
}

int32_t command_aim(const Sim *sim) {
    return sim->world->command.result.aim;
}

int32_t command_mark(const Sim *sim) {
    return sim->world->command.result.mark;
}

static int32_t final_score(const Game *game, const Command *command) {
    const CommandType *type = command_type(game, command->def.type);
    if (command->assists.automatic || !type->score) {
        return command->outcome == OUTCOME_SUCCESS ? SCORE_MAX : 0;
    }
    return clampi(type->score(command, GAME_AT(game, char, command->def.params), command->state), 0, SCORE_MAX);
}

void command_finish(Sim *sim, Outcome outcome, int32_t linger) {
    Command *command = &sim->world->command;
    command->outcome = (int32_t)outcome;
    command->linger = linger;
    command->result.score = final_score(sim->game, command);
    sim->events->finished = *command;
    emit_value(sim, outcome == OUTCOME_SUCCESS ? EVENT_SUCCESS : EVENT_FAIL, command->miss, command->timed);
}

static void run_type(Sim *sim, Command *command) {
    const CommandType *type = command_type(sim->game, command->def.type);
    const void *params = GAME_AT(sim->game, char, command->def.params);
    if (command->tick == 1 && type->start) {
        type->start(sim, params, command->state);
    }
    Forced forced = forced_by(sim->input);
    if (forced.kind == FORCED_SUCCESS || forced.kind == FORCED_FAIL) {
        command_finish(sim, forced.kind == FORCED_SUCCESS ? OUTCOME_SUCCESS : OUTCOME_FAIL, AUTOMATIC_LINGER);
        command->result.score = sim->events->finished.result.score = (int32_t)forced.number;
    } else if (!command->assists.automatic) {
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
        *command = (Command){.def.type = NONE, .result = command->result};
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

int32_t score_timing(const Command *command, const void *params, const void *state) {
    (void)params;
    (void)state;
    if (command->outcome != OUTCOME_SUCCESS) {
        return 0;
    }
    /* A window of even width has two middle ticks, at offsets 0 and 1. */
    int32_t away = command->offset > 0 ? command->offset - (command->width + 1) % 2 : -command->offset;
    return away ? SCORE_MAX - away * (SCORE_MAX / 2) / ((command->width - 1) / 2) : SCORE_MAX;
}

int32_t display_lag(const Sim *sim) {
    return clampi(sim->input->settings.lag, 0, TF_LAG_MAX);
}
