#include "sim/commands/block.h"

#include "sim/sim.h"

static const Field FIELDS[] = {
    {STATE(Blocking, left, INT, INCIDENTAL)},
    {STATE(Blocking, lockout, INT, INCIDENTAL)},
    {STATE(Blocking, linger, INT, INCIDENTAL)},
};
const Record BLOCKING_RECORD = {RECORD(Blocking, FIELDS)};

void block_update(Sim *sim, Blocking *block) {
    count_down(&block->left);
    count_down(&block->lockout);
    count_down(&block->linger);
    for (TfKey key = TF_JUMP; key <= TF_HUD; key++) {
        if (!claim(sim, key)) {
            continue;
        }
        if (block->lockout > 0) {
            sim->events->refused[key] = "locked_out";
        } else {
            block->left = sim->tuning->block_ticks;
            block->lockout = sim->tuning->block_lockout;
            emit(sim, EVENT_GUARD);
        }
    }
}

Guard block_hit(Sim *sim, Blocking *block) {
    const Tuning *tuning = sim->tuning;
    if (block->left > 0 && block->left > tuning->block_ticks - tuning->super_block_ticks) {
        block->linger = tuning->super_block_linger + 1;
    }
    return block->linger > 0 ? GUARD_SUPER : block->left > 0 ? GUARD_BLOCK : GUARD_NONE;
}
