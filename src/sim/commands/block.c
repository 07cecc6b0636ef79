#include "sim/commands/block.h"

#include "sim/sim.h"

static const Field FIELDS[] = {
    {STATE(Blocking, left, INT, INCIDENTAL)},   {STATE(Blocking, lockout, INT, INCIDENTAL)},
    {STATE(Blocking, linger, INT, INCIDENTAL)}, {STATE(Blocking, begun, BOOL, INCIDENTAL)},
    {STATE(Blocking, lag, INT, INCIDENTAL)},
};
const Record BLOCKING_RECORD = {RECORD(Blocking, FIELDS)};

static int32_t widened(const Sim *sim, int32_t ticks) {
    return sim->input->settings.windows == TF_WINDOWS_WIDE ? 2 * ticks : ticks;
}

void block_update(Sim *sim, Blocking *block) {
    if (!block->begun) {
        block->begun = true;
        block->lag = display_lag(sim);
    }
    count_down(&block->left);
    count_down(&block->lockout);
    count_down(&block->linger);
    if (sim->world->command.def.type == NONE) {
        block_take_presses(sim, block);
    }
}

void block_take_presses(Sim *sim, Blocking *block) {
    for (TfKey key = TF_JUMP; key <= TF_HUD; key++) {
        if (!claim(sim, key)) {
            continue;
        }
        if (block->lockout > 0) {
            sim->events->refused[key] = "locked_out";
        } else {
            block->left = widened(sim, sim->tuning->block_ticks);
            /* A wider window leaves the same gap before the next. */
            block->lockout = sim->tuning->block_lockout + block->left - sim->tuning->block_ticks;
            emit(sim, EVENT_GUARD);
        }
    }
}

Guard block_within(const Sim *sim, const Blocking *block, int32_t ticks) {
    const Tuning *tuning = sim->tuning;
    int32_t since = tuning->block_lockout + widened(sim, tuning->block_ticks) - tuning->block_ticks - block->lockout;
    bool blocked =
        (block->lockout > 0 && since < widened(sim, ticks)) || sim->input->settings.commands == TF_COMMANDS_AUTO;
    return block->linger > 0 && ticks > 0 ? GUARD_SUPER : blocked ? GUARD_BLOCK : GUARD_NONE;
}

Guard block_hit(Sim *sim, Blocking *block) {
    const Tuning *tuning = sim->tuning;
    if (block->left > 0 && block->left > widened(sim, tuning->block_ticks - tuning->super_block_ticks)) {
        block->linger = tuning->super_block_linger + 1;
    }
    bool blocked = block->left > 0 || sim->input->settings.commands == TF_COMMANDS_AUTO;
    return block->linger > 0 ? GUARD_SUPER : blocked ? GUARD_BLOCK : GUARD_NONE;
}
