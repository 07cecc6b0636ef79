/* What can be asked of a move. */
#include "sim/battle/flow.h"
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

static const Field PERFORM_ARGS[] = {{PROP(Perform, move, MOVE)}};

static int32_t run_perform(Sim *sim, Thread *thread, const void *args) {
    const MoveType *type = code_of(sim->game, game_move(sim->game, ((const Perform *)args)->move));
    return type->run(type, sim, thread);
}

const StepType PERFORM_STEP = {.args = {RECORD(Perform, PERFORM_ARGS)}, .takes_control = true, .run = run_perform};
